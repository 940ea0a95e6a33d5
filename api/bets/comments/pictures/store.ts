import { and, desc, eq, inArray, isNull, lt, sql } from "drizzle-orm";
import { lockPerson } from "../../../accounts/people.ts";
import { DAY_MS, HOUR_MS } from "../../../contract/durations.ts";
import type { Picture } from "../../../contract/schemas/comments.ts";
import { dbNow } from "../../../platform/database/clock.ts";
import type { Db } from "../../../platform/database/database.ts";
import type { Deps } from "../../../platform/deps.ts";
import type { DueJob } from "../../../platform/due-work.ts";
import { invalid } from "../../../platform/errors.ts";
import { newId } from "../../../platform/ids.ts";
import { requirePace } from "../pace.ts";
import { toPicture } from "../present.ts";
import { pictures } from "../tables.ts";

/** Room for drafts on several bets. Past it the oldest goes, since its owner may have no way left to remove it. */
export const MAX_UNPOSTED = 16;
export const picturePace = { most: 100, withinMs: DAY_MS, what: "pictures in one day" };

const unposted = isNull(pictures.commentId);

export async function addPicture({ db, settings }: Deps, ownerId: string, file: Buffer): Promise<Picture> {
  const own = eq(pictures.ownerId, ownerId);
  if (settings.rateLimit) await requirePace(db, pictures, own, picturePace);
  // Loaded on first use, so that a server without pictures never pays for libvips.
  const encoded = await (await import("./re-encode.ts")).reEncode(file);
  const id = newId("pic");
  await db.transaction(async (tx) => {
    // Takes turns with the account's deletion, so that nothing is stored after its talk was erased.
    await lockPerson(tx, ownerId);
    const oldest = tx
      .select({ id: pictures.id })
      .from(pictures)
      .where(and(own, unposted))
      .orderBy(desc(pictures.createdAt))
      .offset(MAX_UNPOSTED - 1);
    await tx.delete(pictures).where(and(unposted, inArray(pictures.id, oldest)));
    await tx.insert(pictures).values({ id, ownerId, ...encoded });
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
