import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { templateDataDir } from "./embedded-template.ts";
import { freePort } from "./free-port.ts";
import { isQuickRun, nodeFlags } from "./quick-run.ts";

/** Browsers in the tests find this name at the loopback address. Unlike localhost, it is not a secure context. */
export const TEST_HOST = "potluck.test";

const START_TIMEOUT_MS = 180_000;
const root = resolve(import.meta.dirname, "../..");

export interface ServerOptions {
  /** Settings, as in `.env`. */
  env?: Record<string, string>;
  /** What to run instead of this checkout's built `potluck start`. It always starts with no data folder. */
  command?: [string, ...string[]];
  cwd?: string;
}

export interface TestServer {
  /** The origin for a browser. */
  url: string;
  /** The same server for Node, which does not know the test host's name. */
  localUrl: string;
  dataDir: string;
  output: () => string;
  pid: () => number | undefined;
  /** False once the process has ended, by itself or by `stop`. */
  isRunning: () => boolean;
  /** Ends the process and keeps its data. */
  stop: (signal?: NodeJS.Signals) => Promise<void>;
  /** Starts it again, on the same port and data, stopping it first if it runs. */
  restart: (env?: Record<string, string>) => Promise<void>;
  /** Stops it and deletes its data. */
  close: () => Promise<void>;
}

/** The developer's own settings must not reach a test: `DATABASE_URL` might be their real database. */
function environmentWithoutSettings(): NodeJS.ProcessEnv {
  const example = readFileSync(join(root, ".env.example"), "utf8");
  const settings = Array.from(example.matchAll(/^#? ?([A-Z][A-Z_]+)=/gm), (match) => match[1]);
  const kept = Object.entries(process.env).filter(([name]) => ![...settings, "NODE_ENV"].includes(name));
  return Object.fromEntries(kept);
}

async function answers(origin: string): Promise<boolean> {
  const response = await fetch(`${origin}/api/auth/session`).catch(() => undefined);
  await response?.body?.cancel();
  return response?.ok ?? false;
}

/** Starts the built product as a process of its own, on a free port, with an empty database. */
export async function startServer(options: ServerOptions = {}): Promise<TestServer> {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), "potluck-server-"));
  const [url, localUrl, dataDir] = [`http://${TEST_HOST}:${port}`, `http://127.0.0.1:${port}`, join(folder, "data")];
  const settings = {
    HOST: "127.0.0.1",
    PORT: `${port}`,
    PUBLIC_URL: url,
    DATA_DIR: dataDir,
    RATE_LIMIT: "off",
    MESSAGE_DELAY_SECONDS: "0",
  };
  const [program, ...args] = options.command ?? [process.execPath, ...nodeFlags, join(root, "bin/potluck.js"), "start"];
  if (isQuickRun && !options.command && !options.env?.DATABASE_URL) {
    cpSync(await templateDataDir(), dataDir, { recursive: true });
  }
  let running: { child: ChildProcess; closed: Promise<unknown> } | undefined;
  let output = "";

  const isRunning = (): boolean => running?.child.exitCode === null && running.child.signalCode === null;

  async function stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    running?.child.kill(signal);
    await running?.closed;
    running = undefined;
  }

  async function restart(changes: Record<string, string> = {}): Promise<void> {
    await stop();
    const env = { ...environmentWithoutSettings(), ...settings, ...options.env, ...changes };
    const child = spawn(program, args, { cwd: options.cwd ?? folder, env, stdio: ["ignore", "pipe", "pipe"] });
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
    // "close" waits for the pipes, and so for the server itself when npm stands between.
    running = { child, closed: once(child, "close") };
    const deadline = Date.now() + START_TIMEOUT_MS;
    while (!(await answers(localUrl))) {
      if (!isRunning() || Date.now() > deadline) throw new Error(`The server did not start. It said:\n${output}`);
      await sleep(25);
    }
  }

  async function close(): Promise<void> {
    await stop();
    rmSync(folder, { recursive: true, force: true });
  }

  await restart().catch(async (error: unknown) => {
    // A frozen server ignores a request to stop, and the test would time out without showing what it said.
    await stop("SIGKILL");
    await close();
    throw error;
  });
  return {
    url,
    localUrl,
    dataDir,
    output: () => output,
    pid: () => running?.child.pid,
    isRunning,
    stop,
    restart,
    close,
  };
}
