import { Refusal } from "./errors.ts";

interface QueueLimits {
  atOnce: number;
  /** How many jobs may wait, besides those that are running. */
  waiting: number;
  /** The error message when the queue is full. */
  whenFull: string;
}

export type BoundedQueue = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** Runs costly work a few at a time, in order of arrival. A full queue refuses at once, so a flood holds no memory. */
export function boundedQueue({ atOnce, waiting, whenFull }: QueueLimits): BoundedQueue {
  const queue: (() => void)[] = [];
  let running = 0;

  return async (work) => {
    if (running < atOnce) running += 1;
    else if (queue.length < waiting) await new Promise<void>((start) => queue.push(start));
    else throw new Refusal(503, "busy", whenFull, { retryAfterSeconds: 5 });
    try {
      return await work();
    } finally {
      // The place is handed over rather than freed, so that a newcomer cannot jump the queue.
      const startNext = queue.shift();
      if (startNext) startNext();
      else running -= 1;
    }
  };
}
