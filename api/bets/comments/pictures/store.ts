import { and, desc, eq, inArray, isNull, lt, or, type SQL, sql, sum } from "drizzle-orm";
import { countAttempt, uncountAttempt } from "../../../accounts/attempts.ts";
import { lockPerson } from "../../../accounts/people.ts";
import { users } from "../../../accounts/tables.ts";
import { HOUR_MS } from "../../../contract/durations.ts";
import type { Picture } from "../../../contract/schemas/comments.ts";
import { collectBuffers } from "../../../platform/collect-buffers.ts";
import { dbNow } from "../../../platform/database/clock.ts";
import { type Db, onlyRow } from "../../../platform/database/database.ts";
import type { Deps } from "../../../platform/deps.ts";
import { requireDiskSpace } from "../../../platform/disk-space.ts";
import type { DueJob } from "../../../platform/due-work.ts";
import { conflict, invalid, notFound, Refusal } from "../../../platform/errors.ts";
import type { Call } from "../../../platform/http/call.ts";
import { newId } from "../../../platform/ids.ts";
import type { Settings } from "../../../platform/settings.ts";
import { canRead } from "../../access.ts";
import { toPicture } from "../read.ts";
import { pictures } from "../tables.ts";
import type { Encoded } from "./decoder-process.ts";
import {
  idsWithFiles,
  keepsPicturesInFiles,
  type PictureSize,
  readPictureFile,
  removePictureFiles,
  writePictureFiles,
} from "./files.ts";
import { reEncode } from "./re-encode.ts";

/** Enough for drafts on several bets. Beyond it the oldest is deleted, since its owner may be unable to remove it. */
export const MAX_UNPOSTED = 16;

const unposted = isNull(pictures.commentId);

/** Returns the ids, for `removePictureFiles` once the deletion is committed. */
export async function deletePictures(db: Db, which: SQL | undefined): Promise<string[]> {
  return (await db.delete(pictures).where(which).returning({ id: pictures.id })).map(({ id }) => id);
}

async function passesLimit(tx: Db, limitMb: number, which?: SQL): Promise<boolean> {
  const { bytes } = onlyRow(
    await tx
      .select({ bytes: sum(pictures.storedBytes) })
      .from(pictures)
      .where(which),
  );
  return Number(bytes) > limitMb * 2 ** 20;
}

/** Call it after the insert, with the owner locked. */
async function enforceStorageLimits(tx: Db, settings: Settings, ownerId: string): Promise<void> {
  const { accountStorageLimitMb, storageLimitMb } = settings;
  if (storageLimitMb !== undefined) {
    // Held until the commit, so that each upload counts all of those before it.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('potluck picture storage'))`);
    if (await passesLimit(tx, storageLimitMb)) {
      const message = `This site has used up its ${storageLimitMb} MB for pictures. Add a link instead, or ask the host for more room.`;
      throw new Refusal(507, "storage_full", message);
    }
  }
  if (await passesLimit(tx, accountStorageLimitMb, eq(pictures.ownerId, ownerId))) {
    const message = `You have used up your ${accountStorageLimitMb} MB for pictures. Delete some of your comments that have pictures, or add a link instead.`;
    throw conflict("account_storage_full", message);
  }
}

async function insertPicture({ db, settings }: Deps, row: typeof pictures.$inferInsert): Promise<void> {
  const pruned = await db.transaction(async (tx) => {
    // Locking the user stops this from racing with their other uploads, and with their account's deletion.
    await lockPerson(tx, row.ownerId);
    const oldest = tx
      .select({ id: pictures.id })
      .from(pictures)
      .where(and(eq(pictures.ownerId, row.ownerId), unposted))
      .orderBy(desc(pictures.createdAt))
      .offset(MAX_UNPOSTED - 1);
    const ids = await deletePictures(tx, and(unposted, inArray(pictures.id, oldest)));
    await tx.insert(pictures).values(row);
    await enforceStorageLimits(tx, settings, row.ownerId);
    return ids;
  });
  await removePictureFiles(settings, pruned);
}

/** Pictures whose files are written before their rows, and which the sweep must therefore leave alone. */
const awaitingRows = new Set<string>();

async function storePicture(deps: Deps, ownerId: string, { width, height, ...bytes }: Encoded): Promise<Picture> {
  const { settings } = deps;
  const row = { id: newId("pic"), ownerId, width, height, storedBytes: bytes.image.length + bytes.thumbnail.length };
  collectBuffers(row.storedBytes);
  if (!keepsPicturesInFiles(settings)) {
    await insertPicture(deps, { ...row, ...bytes });
    return toPicture(row);
  }
  requireDiskSpace(settings.dataDir, row.storedBytes);
  awaitingRows.add(row.id);
  try {
    await writePictureFiles(settings, row.id, bytes);
    await insertPicture(deps, row);
    return toPicture(row);
  } catch (error) {
    // After any other error the row may have been committed, so the sweep decides.
    if (error instanceof Refusal) await removePictureFiles(settings, [row.id]);
    throw error;
  } finally {
    awaitingRows.delete(row.id);
  }
}

/** `source` is the picture, or the path of a file that holds it. It counts for the day even if it is deleted. */
export async function addPicture(deps: Deps, ownerId: string, source: string | Buffer): Promise<Picture> {
  await countAttempt(deps, "uploadPicture", ownerId);
  try {
    return await storePicture(deps, ownerId, await reEncode(deps.settings, source));
  } catch (error) {
    await uncountAttempt(deps.db, "uploadPicture", ownerId);
    throw error;
  }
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

/** Call it after committing anything that deletes pictures along with their comments. */
export async function removeFilesWithoutRows({ db, settings }: Deps): Promise<void> {
  if (!keepsPicturesInFiles(settings)) return;
  // The rows are read last, so a picture that is stored meanwhile is either still awaited or among them.
  const ids = new Set((await idsWithFiles(settings)).filter((id) => !awaitingRows.has(id)));
  if (ids.size === 0) return;
  for (const { id } of await db.select({ id: pictures.id }).from(pictures)) ids.delete(id);
  await removePictureFiles(settings, ids);
}

export const sweepPictures: DueJob = {
  name: "sweep pictures that were never posted, and files that a crash left behind",
  everyMs: HOUR_MS,
  async run(deps) {
    await deletePictures(deps.db, and(unposted, lt(pictures.createdAt, sql`${dbNow} - interval '24 hours'`)));
    await removeFilesWithoutRows(deps);
  },
};

const noSuchPicture = (): Refusal => notFound("There is no such picture. It may have been deleted.");

const headers = {
  "content-type": "image/webp",
  // An id's bytes never change. No shared cache may keep them, since they need a session and can be deleted.
  "cache-control": "private, max-age=86400, immutable",
  "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox",
  "cross-origin-resource-policy": "same-origin",
  "x-robots-tag": "noindex",
};

/** A posted picture is for those who may read its bet. Until it is posted, it is its owner's alone. */
export function servePicture(call: Call<"GET /pictures/{id}">, size: PictureSize): Promise<Response> {
  const { userId } = call.caller;
  const isOnReadableBet = sql`exists (select from comments c join bets on bets.id = c.bet_id
    where c.id = ${pictures.commentId} and ${canRead(userId)})`;
  return sendPicture(call, size, and(or(isOnReadableBet, eq(pictures.ownerId, userId)), isNull(users.suspendedAt)));
}

/** `maySee` is a condition on the picture's row and its owner's. */
export async function sendPicture(
  { deps, params, http }: Call<"GET /pictures/{id}">,
  size: PictureSize,
  maySee: SQL | undefined,
): Promise<Response> {
  const [found] = await deps.db
    .select({ bytes: pictures[size] })
    .from(pictures)
    .innerJoin(users, eq(users.id, pictures.ownerId))
    .where(and(eq(pictures.id, params.id), maySee));
  if (!found) throw noSuchPicture();
  const bytes =
    found.bytes ??
    (await readPictureFile(deps.settings, params.id, size).catch((error: NodeJS.ErrnoException) => {
      throw error.code === "ENOENT" ? noSuchPicture() : error;
    }));
  collectBuffers(bytes.length);
  return http.body(bytes as Uint8Array<ArrayBuffer>, 200, headers);
}
