import { and, desc, eq, inArray, isNull, lt, or, sql } from "drizzle-orm";
import { lockPerson } from "../../../accounts/people.ts";
import { users } from "../../../accounts/tables.ts";
import { DAY_MS, HOUR_MS } from "../../../contract/durations.ts";
import type { Picture } from "../../../contract/schemas/comments.ts";
import { dbNow } from "../../../platform/database/clock.ts";
import type { Db } from "../../../platform/database/database.ts";
import type { Deps } from "../../../platform/deps.ts";
import type { DueJob } from "../../../platform/due-work.ts";
import { invalid, notFound } from "../../../platform/errors.ts";
import type { Call } from "../../../platform/http/call.ts";
import { newId } from "../../../platform/ids.ts";
import { canRead } from "../../access.ts";
import { enforceRateLimit } from "../rate-limit.ts";
import { toPicture } from "../read.ts";
import { pictures } from "../tables.ts";
import { type PictureSize, readPictureFile } from "./files.ts";

/** Enough for drafts on several bets. Beyond it the oldest is deleted, since its owner may be unable to remove it. */
export const MAX_UNPOSTED = 16;
export const pictureRateLimit = { max: 100, withinMs: DAY_MS, what: "pictures in one day" };

const unposted = isNull(pictures.commentId);

export async function addPicture({ db, settings }: Deps, ownerId: string, file: Buffer): Promise<Picture> {
  const own = eq(pictures.ownerId, ownerId);
  if (settings.rateLimit) await enforceRateLimit(db, pictures, own, pictureRateLimit);
  // The module is loaded on first use, so that a server without pictures never loads libvips.
  const encoded = await (await import("./re-encode.ts")).reEncode(file);
  const id = newId("pic");
  const storedBytes = encoded.image.length + encoded.thumbnail.length;
  await db.transaction(async (tx) => {
    // Locking the user stops this from racing with their account's deletion and leaving a row behind.
    await lockPerson(tx, ownerId);
    const oldest = tx
      .select({ id: pictures.id })
      .from(pictures)
      .where(and(own, unposted))
      .orderBy(desc(pictures.createdAt))
      .offset(MAX_UNPOSTED - 1);
    await tx.delete(pictures).where(and(unposted, inArray(pictures.id, oldest)));
    await tx.insert(pictures).values({ id, ownerId, storedBytes, ...encoded });
  });
  return toPicture({ id, ...encoded });
}

export async function attachPictures(tx: Db, ownerId: string, commentId: string, ids: string[]): Promise<void> {
  for (const [position, id] of ids.entries()) {
    const [attached] = await tx
      .update(pictures)
      .set({ commentId, position })
      .where(and(eq(pictures.id, id), eq(pictures.ownerId, ownerId), unposted))
      .returning({ id: pictures.id });
    if (attached) continue;
    throw invalid("pictures", `Picture ${position + 1} has expired or is already posted. Remove it, and add it again.`);
  }
}

export const sweepUnpostedPictures: DueJob = {
  name: "sweep pictures that were never posted",
  everyMs: HOUR_MS,
  async run({ db }) {
    await db.delete(pictures).where(and(unposted, lt(pictures.createdAt, sql`${dbNow} - interval '24 hours'`)));
  },
};

const headers = {
  "content-type": "image/webp",
  // An id's bytes never change. No shared cache may keep them, since they need a session and can be deleted.
  "cache-control": "private, max-age=86400, immutable",
  "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox",
  "cross-origin-resource-policy": "same-origin",
  "x-robots-tag": "noindex",
};

/** A posted picture is for those who may read its bet. Until it is posted, it is its owner's alone. */
export async function servePicture(
  { deps, caller, params, http }: Call<"GET /pictures/{id}">,
  size: PictureSize,
): Promise<Response> {
  const isOnReadableBet = sql`exists (select from comments c join bets on bets.id = c.bet_id
    where c.id = ${pictures.commentId} and ${canRead(caller.userId)})`;
  const maySee = or(isOnReadableBet, eq(pictures.ownerId, caller.userId));
  const [found] = await deps.db
    .select({ bytes: pictures[size] })
    .from(pictures)
    .innerJoin(users, eq(users.id, pictures.ownerId))
    .where(and(eq(pictures.id, params.id), maySee, isNull(users.suspendedAt)));
  if (!found) throw notFound("There is no such picture. It may have been deleted.");
  const bytes = found.bytes ?? (await readPictureFile(deps.settings, params.id, size));
  return http.body(new Uint8Array(bytes), 200, headers);
}
