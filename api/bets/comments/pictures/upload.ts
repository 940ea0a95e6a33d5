import { appendFile, mkdir, readdir, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Context } from "hono";
import { HOUR_MS } from "../../../contract/durations.ts";
import { limits } from "../../../contract/limits.ts";
import { pictureTooLarge } from "../../../contract/pictures.ts";
import type { Picture } from "../../../contract/schemas/comments.ts";
import { type BoundedQueue, boundedQueue } from "../../../platform/bounded-queue.ts";
import { collectBuffers } from "../../../platform/collect-buffers.ts";
import type { Deps } from "../../../platform/deps.ts";
import { requireDiskSpace } from "../../../platform/disk-space.ts";
import type { DueJob } from "../../../platform/due-work.ts";
import { Refusal } from "../../../platform/errors.ts";
import { readBody, readBytes } from "../../../platform/http/input.ts";
import { newId } from "../../../platform/ids.ts";
import type { Settings } from "../../../platform/settings.ts";
import { keepsPicturesInFiles } from "./files.ts";
import { addPicture, MAX_UNPOSTED } from "./store.ts";

const whenFull = "Many pictures are arriving just now. Try again in a moment.";
const FILE_PREFIX = "potluck_upload";

/** The system's temporary folder is often in memory, which a server with the embedded database cannot spare. */
const uploadsFolder = (settings: Settings): string =>
  keepsPicturesInFiles(settings) ? join(settings.dataDir, "uploads") : tmpdir();

/** All uploads together, counted as their bytes arrive, so that a slow one takes up only what it has sent. */
export const temporaryBytes = { used: 0, max: 25 * limits.pictureBytes };

/** Resolves to undefined where nothing can be written, as in a read-only container. */
async function createFile(folder: string): Promise<string | undefined> {
  const file = join(folder, newId(FILE_PREFIX));
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFile(file, "", { mode: 0o600, flag: "wx" });
    return file;
  } catch {
    return undefined;
  }
}

async function receiveInFile(deps: Deps, userId: string, http: Context, file: string): Promise<Picture> {
  let size = 0;
  let failure: unknown;

  async function save(chunk: Uint8Array): Promise<void> {
    if (temporaryBytes.used + chunk.length > temporaryBytes.max) {
      throw new Refusal(503, "busy", whenFull, { retryAfterSeconds: 5 });
    }
    requireDiskSpace(uploadsFolder(deps.settings), chunk.length);
    size += chunk.length;
    temporaryBytes.used += chunk.length;
    await appendFile(file, chunk);
  }

  try {
    // After a failure the rest is read and dropped, because a browser shows no answer that comes while it is sending.
    await readBody(http, limits.pictureBytes, pictureTooLarge, async (chunk) => {
      if (!failure) await save(chunk).catch((error: unknown) => (failure = error));
      collectBuffers(chunk.length);
    });
    if (failure) throw failure;
    return await addPicture(deps, userId, file);
  } finally {
    temporaryBytes.used -= size;
    await rm(file, { force: true });
  }
}

/** A body is not read until it leaves this queue, so waiting uploads use no memory. */
const inMemoryQueue = boundedQueue({ atOnce: 6, waiting: 32, whenFull });

const receiveInMemory = (deps: Deps, userId: string, http: Context): Promise<Picture> =>
  inMemoryQueue(async () => addPicture(deps, userId, await readBytes(http, limits.pictureBytes, pictureTooLarge)));

/** Each user uploads one picture at a time, so that nobody can fill the disk or the decoder's queue alone. */
const queuesByUser = new Map<string, { run: BoundedQueue; length: number }>();

async function inUserQueue(userId: string, work: () => Promise<Picture>): Promise<Picture> {
  const queue = queuesByUser.get(userId) ?? {
    run: boundedQueue({ atOnce: 1, waiting: MAX_UNPOSTED - 1, whenFull }),
    length: 0,
  };
  queuesByUser.set(userId, queue);
  queue.length += 1;
  try {
    return await queue.run(work);
  } finally {
    queue.length -= 1;
    if (queue.length === 0) queuesByUser.delete(userId);
  }
}

export async function receivePicture(deps: Deps, userId: string, http: Context): Promise<Picture> {
  if (Number(http.req.header("content-length")) > limits.pictureBytes) {
    throw new Refusal(413, "too_large", pictureTooLarge);
  }
  return inUserQueue(userId, async () => {
    const file = await createFile(uploadsFolder(deps.settings));
    return file ? receiveInFile(deps, userId, http, file) : receiveInMemory(deps, userId, http);
  });
}

export const sweepAbandonedUploads: DueJob = {
  name: "sweep uploads that a crash left behind",
  everyMs: HOUR_MS,
  async run({ settings }) {
    const folder = uploadsFolder(settings);
    for (const name of await readdir(folder).catch(() => [])) {
      if (!name.startsWith(FILE_PREFIX)) continue;
      // Other servers may share the folder, so a file can vanish meanwhile, or belong to another user.
      await stat(join(folder, name))
        .then(({ mtimeMs }) => (mtimeMs < Date.now() - HOUR_MS ? rm(join(folder, name)) : undefined))
        .catch(() => {});
    }
  },
};
