import type { Context } from "hono";
import { limits } from "../../../contract/limits.ts";
import { pictureTooLarge } from "../../../contract/pictures.ts";
import type { Picture } from "../../../contract/schemas/comments.ts";
import { type BoundedQueue, boundedQueue } from "../../../platform/bounded-queue.ts";
import type { Deps } from "../../../platform/deps.ts";
import { Refusal } from "../../../platform/errors.ts";
import { readBytes } from "../../../platform/http/input.ts";
import { addPicture } from "./store.ts";

const whenFull = "Many pictures are arriving just now. Try again in a moment.";

/** An upload's body is not read until it leaves this queue, so waiting uploads use no memory. */
const sharedQueue = boundedQueue({ atOnce: 6, waiting: 32, whenFull });

/** Each user uploads one picture at a time, so that one slow phone cannot fill the shared queue. */
const queuesByUser = new Map<string, { run: BoundedQueue; length: number }>();

async function inUserQueue(userId: string, work: () => Promise<Picture>): Promise<Picture> {
  const queue = queuesByUser.get(userId) ?? { run: boundedQueue({ atOnce: 1, waiting: 8, whenFull }), length: 0 };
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
  const receive = async (): Promise<Picture> =>
    addPicture(deps, userId, await readBytes(http, limits.pictureBytes, pictureTooLarge));
  return inUserQueue(userId, () => sharedQueue(receive));
}
