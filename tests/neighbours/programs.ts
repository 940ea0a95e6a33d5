import { spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { packageRoot } from "../../api/platform/package-root.ts";
import { findPostgres, unprivilegedUser } from "../support/postgres.ts";

const programs = ["postgres", "pgbouncer", "nginx", "caddy", "openssl", "systemd-analyze"] as const;
/** Only the full run needs these. */
export const browserPrograms = ["firefox-esr", "geckodriver", "WebKitWebDriver", "Xvfb"] as const;
export const blogPrograms = ["php", "mariadbd", "mariadb-install-db"] as const;
type Program = (typeof programs | typeof browserPrograms | typeof blogPrograms)[number];

/** Where Debian's package puts it. */
export const WORDPRESS_FOLDER = "/usr/share/wordpress";

const START_TIMEOUT_MS = 30_000;

/** Debian keeps servers in /usr/sbin, which is not on an ordinary user's PATH. */
export function findProgram(name: Program): string | undefined {
  const folders =
    name === "postgres" ? [findPostgres() ?? ""] : [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  return folders
    .filter(Boolean)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

/** The tests that need these are skipped, and the summary of `npm test` says so. */
export const missingPrograms = (needed: readonly Program[] = programs): Program[] =>
  needed.filter((name) => !findProgram(name));

export const lacks = (...needed: Program[]): boolean => missingPrograms(needed).length > 0;

/** A fenced block of a page in docs/, so that the tests run what hosts are told to write. */
export function documented(page: string, language: string): string {
  const text = readFileSync(join(packageRoot, "docs", page), "utf8");
  const block = text.split(`\`\`\`${language}\n`)[1]?.split("```")[0];
  if (!block) throw new Error(`docs/${page} has no ${language} block.`);
  return block;
}

async function accepts(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  const [outcome] = await Promise.allSettled([once(socket, "connect")]);
  socket.destroy();
  return outcome.status === "fulfilled";
}

interface Launch {
  args: string[];
  /** They are written to a new folder, which the program runs in and has as its home. */
  files?: Record<string, string>;
  port: number;
  env?: Record<string, string>;
  /** Fills the folder further, before the program starts. */
  prepare?: (folder: string) => unknown;
}

/** Resolves, once the program listens on that port of loopback, to a function that stops it. */
export async function startProgram(name: Program, launch: Launch): Promise<() => Promise<void>> {
  const { args, files = {}, port, env, prepare } = launch;
  const folder = mkdtempSync(join(tmpdir(), `potluck-${name}-`));
  const user = unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  await prepare?.(folder);
  const child = spawn(findProgram(name) ?? name, args, { ...user, cwd: folder, env: { HOME: folder, ...env } });
  const closed = once(child, "close");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));

  async function stop(): Promise<void> {
    // PgBouncer and Caddy would wait for their clients, but nginx must live to end its workers.
    child.kill(name === "nginx" ? "SIGTERM" : "SIGKILL");
    await closed;
    rmSync(folder, { recursive: true, force: true });
  }

  const deadline = Date.now() + START_TIMEOUT_MS;
  while (!(await accepts(port))) {
    if (child.exitCode !== null || Date.now() > deadline) {
      await stop();
      throw new Error(`${name} did not start. It said:\n${output}`);
    }
    await sleep(50);
  }
  return stop;
}
