import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { boundedQueue } from "./bounded-queue.ts";
import { packageRoot } from "./package-root.ts";

/** A program that calls `answerJobs`. Native code cannot be interrupted, and only a process gives all memory back. */
export interface SideProgram {
  file: URL;
  nodeFlags: string[];
}

interface Reply<Answer> {
  answer: Answer;
  /** The process ends after this. */
  isLast: boolean;
}

/** As the system does to a process when the machine has no memory left. */
export class ProcessKilled extends Error {}

/** Long enough for the pictures of one comment, or the apps that preview one link, to share a process. */
const IDLE_MS = 2000;
const JOB_TIMEOUT_MS = 120_000;

function start({ file, nodeFlags }: SideProgram): ChildProcess {
  return fork(file, {
    cwd: packageRoot,
    execArgv: [...nodeFlags, ...(file.pathname.endsWith(".ts") ? ["--import=tsx"] : [])],
    // glibc would otherwise keep the large blocks that one job freed, and count them against the next.
    env: { ...process.env, MALLOC_ARENA_MAX: "1", MALLOC_MMAP_THRESHOLD_: "131072" },
    serialization: "advanced",
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
}

/** A last answer is held until its process has ended, so that the next process never runs beside it. */
function ask<Answer>(child: ChildProcess, job: object): Promise<Answer> {
  const timeout = setTimeout(() => child.kill("SIGKILL"), JOB_TIMEOUT_MS);
  return new Promise<Answer>((resolve, reject) => {
    let last: Reply<Answer> | undefined;
    child.on("message", (reply: Reply<Answer>) => {
      if (reply.isLast) last = reply;
      else if (!last) resolve(reply.answer);
    });
    child.on("close", (code, signal) => {
      if (last) return resolve(last.answer);
      const cause = child.killed ? "took too long" : `ended with ${signal ?? `exit code ${code}`}`;
      const Failure = signal === "SIGKILL" && !child.killed ? ProcessKilled : Error;
      reject(new Failure(`${child.spawnargs.at(-1)} ${cause}`));
    });
    child.on("error", reject).send(job);
  }).finally(() => {
    clearTimeout(timeout);
    for (const event of ["message", "close", "error"]) child.removeAllListeners(event);
    // A process that could not be started reports that late, which would otherwise end the server.
    child.on("error", () => {});
  });
}

export type SideProcess = <Answer>(program: SideProgram, job: object) => Promise<Answer>;

/** Room for one process, which takes one job at a time, and ends when it is idle or another program is wanted. */
export function sideProcess(): SideProcess {
  // Each caller has a queue of its own, with a limit.
  const inTurn = boundedQueue({ atOnce: 1, waiting: Number.POSITIVE_INFINITY, whenFull: "" });
  let running: { program: SideProgram; child: ChildProcess } | undefined;
  let idle: NodeJS.Timeout | undefined;

  async function end(): Promise<void> {
    const child = running?.child;
    running = undefined;
    child?.ref();
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }

  return (program, job) =>
    inTurn(async () => {
      clearTimeout(idle);
      if (running?.program !== program || !running.child.connected) await end();
      running ??= { program, child: start(program) };
      const { child } = running;
      try {
        return await ask(child, job);
      } finally {
        // An idle process must not keep a command from ending. During a job, its timeout does.
        child.unref();
        child.channel?.unref();
        idle = setTimeout(() => inTurn(end), IDLE_MS).unref();
      }
    });
}

/** Decoding uploads and drawing link pictures take turns here, since a small server has memory for only one of them. */
export const sharedSideProcess = sideProcess();

/** The program's side. `work` may call `giveUp` at any moment, to answer and end the process. */
export function answerJobs<Job, Answer>(work: (job: Job, giveUp: (answer: Answer) => void) => Promise<Answer>): void {
  // `process.exit` would wait for native code to finish.
  const endAtOnce = (): unknown => process.kill(process.pid, "SIGKILL");
  const send = (reply: Reply<Answer>): unknown =>
    process.send?.(reply, undefined, {}, () => (reply.isLast ? endAtOnce() : globalThis.gc?.()));

  process.on("message", async (job: Job) => {
    send({ answer: await work(job, (answer) => send({ answer, isLast: true })), isLast: false });
  });
  process.on("disconnect", endAtOnce);
  // Ctrl-C and service managers signal this process too, while the server is still finishing its calls.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
  // If memory runs out, Linux should kill this process and not the server, which is larger.
  writeFile("/proc/self/oom_score_adj", "1000").catch(() => {});
}
