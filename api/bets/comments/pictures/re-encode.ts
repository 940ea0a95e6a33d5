import { extname } from "node:path";
import { type BoundedQueue, boundedQueue } from "../../../platform/bounded-queue.ts";
import { Refusal } from "../../../platform/errors.ts";
import type { Settings } from "../../../platform/settings.ts";
import {
  ProcessKilled,
  type SideProcess,
  type SideProgram,
  sharedSideProcess,
  sideProcess,
} from "../../../platform/side-process.ts";
import type { Encoded, Job, Outcome } from "./decoder-process.ts";

/** With the 65 MB that the process starts at, this fits beside the embedded database on a 512 MB server. */
const MAX_DECODING_BYTES = 80e6;
/** Encoding takes about 13 bytes a pixel, so a panorama or a long screenshot may fit only with half its pixels. */
const SHRINK_TO_FIT = 0.7;

const decodingProgram: SideProgram = {
  file: new URL(`decoder-process${extname(import.meta.url)}`, import.meta.url),
  nodeFlags: ["--expose-gc"],
};

interface Decoder {
  queue: BoundedQueue;
  decode(source: Job["source"], shrink?: number): Promise<Outcome>;
}

function createDecoder(run: SideProcess, maxMemoryBytes: number): Decoder {
  const whenFull = "Many pictures are being prepared just now. Try again in a moment.";
  const queue = boundedQueue({ atOnce: 1, waiting: 64, whenFull });
  const outcomeOf = (job: Job): Promise<Outcome> =>
    run<Outcome>(decodingProgram, job).catch((error: unknown) => {
      if (error instanceof ProcessKilled) return { isOutOfMemory: true };
      throw error;
    });
  return { queue, decode: (source, shrink = 1) => queue(() => outcomeOf({ source, shrink, maxMemoryBytes })) };
}

/** On PostgreSQL, a picture that passes the bound is decoded again without one, where it holds up no ordinary photo. */
export const decoders = {
  bounded: createDecoder(sharedSideProcess, MAX_DECODING_BYTES),
  unbounded: createDecoder(sideProcess(), Number.POSITIVE_INFINITY),
};

const tooCostly = (): Refusal =>
  new Refusal(
    413,
    "too_large",
    "That picture takes more memory to open than this server has. Send a smaller copy, or a screenshot of it.",
  );

/** Re-encodes a picture upright, in sRGB and without metadata, and shrinks it until it is small enough to store. */
export async function reEncode({ databaseUrl }: Settings, source: Job["source"]): Promise<Encoded> {
  let outcome = await decoders.bounded.decode(source);
  if ("isOutOfMemory" in outcome) {
    outcome = await (databaseUrl ? decoders.unbounded.decode(source) : decoders.bounded.decode(source, SHRINK_TO_FIT));
  }
  if ("encoded" in outcome) return outcome.encoded;
  if ("isOutOfMemory" in outcome) throw tooCostly();
  throw new Refusal(outcome.refusal.status, outcome.refusal.code, outcome.refusal.message);
}
