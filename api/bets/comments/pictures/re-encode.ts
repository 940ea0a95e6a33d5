import { type ChildProcess, fork } from "node:child_process";
import { extname } from "node:path";
import { type BoundedQueue, boundedQueue } from "../../../platform/bounded-queue.ts";
import { Refusal } from "../../../platform/errors.ts";
import { packageRoot } from "../../../platform/package-root.ts";
import type { Settings } from "../../../platform/settings.ts";
import type { Encoded, Job, Outcome } from "./decoder-process.ts";

/** With the 65 MB that the process starts at, this fits beside the embedded database on a 512 MB server. */
const MAX_DECODING_BYTES = 80e6;
/** Encoding takes about 13 bytes a pixel, so a panorama or a long screenshot may fit only with half its pixels. */
const SHRINK_TO_FIT = 0.7;
/** Long enough for the pictures of one comment to share a process. */
const IDLE_MS = 2000;

function startProcess(): ChildProcess {
  const extension = extname(import.meta.url);
  return fork(new URL(`decoder-process${extension}`, import.meta.url), {
    cwd: packageRoot,
    execArgv: ["--expose-gc", ...(extension === ".ts" ? ["--import=tsx"] : [])],
    // glibc would otherwise keep the large blocks that one picture freed, and count them against the next.
    env: { ...process.env, MALLOC_ARENA_MAX: "1", MALLOC_MMAP_THRESHOLD_: "131072" },
    serialization: "advanced",
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
}

/** Resolves only once a process that ran out of memory has ended, so that the next never runs beside it. */
function ask(child: ChildProcess, job: Job): Promise<Outcome> {
  return new Promise<Outcome>((resolve, reject) => {
    let isOutOfMemory = false;
    child.on("message", (outcome: Outcome) => {
      isOutOfMemory ||= "isOutOfMemory" in outcome;
      if (!isOutOfMemory) resolve(outcome);
    });
    child.on("close", (code, signal) => {
      // The system kills a process in the same way when the machine has no memory left.
      if (isOutOfMemory || signal === "SIGKILL") resolve({ isOutOfMemory: true });
      else reject(new Error(`The picture decoder ended with ${signal ?? `exit code ${code}`}`));
    });
    child.on("error", reject).send(job);
  }).finally(() => child.removeAllListeners("message").removeAllListeners("close").removeAllListeners("error"));
}

interface Decoder {
  queue: BoundedQueue;
  decode(source: Job["source"], shrink?: number): Promise<Outcome>;
}

/**
 * Decodes one picture at a time, in a process that ends when none is waiting. libvips cannot be interrupted, and does
 * not give all of its memory back, so only a process of its own can hold it to a bound.
 */
function createDecoder(maxMemoryBytes: number): Decoder {
  const whenFull = "Many pictures are being prepared just now. Try again in a moment.";
  const queue = boundedQueue({ atOnce: 1, waiting: 64, whenFull });
  let child: ChildProcess | undefined;
  let idle: NodeJS.Timeout | undefined;

  async function run(job: Job): Promise<Outcome> {
    clearTimeout(idle);
    if (!child?.connected) child = startProcess();
    const current = child;
    current.ref();
    try {
      return await ask(current, job);
    } finally {
      // An idle decoder must not keep a command from ending.
      current.unref();
      current.channel?.unref();
      idle = setTimeout(() => current.connected && current.disconnect(), IDLE_MS).unref();
    }
  }

  return { queue, decode: (source, shrink = 1) => queue(() => run({ source, shrink, maxMemoryBytes })) };
}

/** On PostgreSQL, a picture that passes the bound is decoded again without one, where it holds up no ordinary photo. */
export const decoders = {
  bounded: createDecoder(MAX_DECODING_BYTES),
  unbounded: createDecoder(Number.POSITIVE_INFINITY),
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
