import { type ChildProcess, fork } from "node:child_process";
import { extname } from "node:path";
import type { Bet } from "../../contract/schemas/bets.ts";
import { packageRoot } from "../../platform/package-root.ts";

type Png = Uint8Array<ArrayBuffer>;

/** Long enough for the apps that preview one pasted link to share a process. */
const IDLE_MS = 3000;

function startProcess(): ChildProcess {
  const extension = extname(import.meta.url);
  return fork(new URL(`drawing-process${extension}`, import.meta.url), {
    cwd: packageRoot,
    execArgv: ["--max-semi-space-size=1", "--no-wasm-dynamic-tiering", "--no-wasm-tier-up"].concat(
      extension === ".ts" ? ["--import=tsx"] : [],
    ),
    env: { ...process.env, MALLOC_ARENA_MAX: "1" },
    serialization: "advanced",
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
}

/**
 * Draws in a process that ends when no picture is wanted. The renderers take 85 MB and never give it back, which a
 * small server cannot spare beside the embedded database. Ask for one picture at a time.
 */
export function drawApart(): (bet: Bet) => Promise<Png> {
  let child: ChildProcess | undefined;
  let idle: NodeJS.Timeout | undefined;
  return (bet) => {
    clearTimeout(idle);
    if (!child?.connected) child = startProcess();
    const current = child;
    current.ref();
    return new Promise<Png>((resolve, reject) => {
      current.on("close", (code, signal) => reject(new Error(`Drawing ended with ${signal ?? `exit code ${code}`}`)));
      current.on("message", resolve).on("error", reject).send(bet);
    }).finally(() => {
      for (const event of ["message", "error", "close"]) current.removeAllListeners(event);
      // An idle process must not keep the server from ending.
      current.unref();
      current.channel?.unref();
      idle = setTimeout(() => current.connected && current.disconnect(), IDLE_MS).unref();
    });
  };
}
