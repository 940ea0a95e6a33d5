import { type ChildProcess, execFileSync, type SpawnOptions, spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import postgres from "postgres";
import { freePort } from "./free-port.ts";

const OLDEST_MAJOR = 15;
const START_TIMEOUT_MS = 60_000;

export interface TestPostgres {
  /** A superuser's address, with which tests make databases of their own. */
  url: string;
  stop: () => Promise<void>;
}

/** After a crash nothing more is written, and the next start replays the log. */
const HALT_SIGNALS = { clean: "SIGINT", crash: "SIGQUIT" } as const;

export interface OwnPostgres extends TestPostgres {
  output: () => string;
  /** Ends the server and keeps its data. */
  halt: (how?: keyof typeof HALT_SIGNALS) => Promise<void>;
  /** Starts it again after `halt`, on the same port. */
  resume: () => Promise<void>;
}

export interface PostgresOptions {
  /** PostgreSQL's own defaults, which sync every commit, in place of settings that make tests quick. */
  durable?: boolean;
  /** Files for its data folder, by name, such as `pg_hba.conf`. */
  files?: Record<string, string>;
}

function majorVersion(bin: string): number {
  const { stdout } = spawnSync(join(bin, "postgres"), ["--version"], { encoding: "utf8" });
  return Number(stdout?.match(/\d+/)?.[0] ?? 0);
}

/** The folder of a PostgreSQL server's programs. Debian, Homebrew and the installers keep it off the PATH. */
export function findPostgres(): string | undefined {
  const homes = [
    "/usr/lib/postgresql",
    "/usr",
    "/opt/homebrew/opt",
    "/usr/local/opt",
    "/Applications/Postgres.app/Contents/Versions",
    "C:\\Program Files\\PostgreSQL",
  ];
  const installed = homes
    .filter((home) => existsSync(home))
    .flatMap((home) => readdirSync(home).map((name) => join(home, name, "bin")));
  // An initdb on the PATH may be a lone link, so its real folder is the one with the other programs.
  return [...(process.env.PATH ?? "").split(delimiter), ...installed]
    .map((folder) => join(folder, process.platform === "win32" ? "initdb.exe" : "initdb"))
    .filter((initdb) => existsSync(initdb))
    .map((initdb) => dirname(realpathSync(initdb)))
    .find((bin) => majorVersion(bin) >= OLDEST_MAJOR);
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

/** Starts a throw-away server on loopback, from the programs in `bin`. */
export async function startPostgres(
  bin: string,
  { durable = false, files = {} }: PostgresOptions = {},
): Promise<OwnPostgres> {
  const folder = mkdtempSync(join(tmpdir(), "potluck-postgres-"));
  const user = unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const options: SpawnOptions = { ...user, cwd: folder, env: { ...process.env, LC_ALL: "C" } };
  const init = ["-D", "data", "-U", "postgres", "--auth=trust", "--encoding=UTF8", "--no-sync"];
  const locale = process.platform === "linux" ? ["--locale=C.UTF-8"] : [];
  execFileSync(join(bin, "initdb"), [...init, ...locale], { ...options, stdio: "pipe" });
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(folder, "data", name), text, { mode: 0o600 });
    if (user) chownSync(join(folder, "data", name), user.uid, user.gid);
  }

  const address = ["-h", "127.0.0.1", "-p", String(await freePort())];
  const settings = ["unix_socket_directories=", ...(durable ? [] : ["fsync=off", "max_connections=300"])];
  const args = ["-D", "data", ...address, ...settings.flatMap((text) => ["-c", text])];
  let running: { server: ChildProcess; exited: Promise<unknown> } | undefined;
  let output = "";

  async function halt(how: keyof typeof HALT_SIGNALS = "clean"): Promise<void> {
    running?.server.kill(HALT_SIGNALS[how]);
    await running?.exited;
    running = undefined;
  }

  async function stop(): Promise<void> {
    await halt();
    rmSync(folder, { recursive: true, force: true });
  }

  async function resume(): Promise<void> {
    const server = spawn(join(bin, "postgres"), args, { ...options, stdio: ["ignore", "ignore", "pipe"] });
    server.stderr?.on("data", (chunk) => (output += chunk));
    running = { server, exited: once(server, "exit") };
    const deadline = Date.now() + START_TIMEOUT_MS;
    while ((await once(spawn(join(bin, "pg_isready"), address, { stdio: "ignore" }), "exit"))[0] !== 0) {
      if (server.exitCode !== null || Date.now() > deadline) {
        await stop();
        throw new Error(`The PostgreSQL in ${bin} did not start. It said:\n${output}`);
      }
      await sleep(100);
    }
  }

  await resume();
  return { url: `postgres://postgres@127.0.0.1:${address[3]}/postgres`, output: () => output, halt, resume, stop };
}

/** The server that TEST_DATABASE_URL names, else a throw-away one, else none. */
export async function obtainPostgres(): Promise<TestPostgres | undefined> {
  const url = process.env.TEST_DATABASE_URL;
  if (url) return { url, stop: async () => {} };
  const bin = findPostgres();
  return bin ? startPostgres(bin) : undefined;
}

/** An empty database on that server, which `stop` drops. */
export async function obtainPostgresDatabase(): Promise<TestPostgres | undefined> {
  const server = await obtainPostgres();
  if (!server) return undefined;
  const admin = postgres(server.url, { max: 1 });
  const name = `potluck_test_${randomUUID().slice(0, 8)}`;
  await admin`create database ${admin(name)}`;
  return {
    url: Object.assign(new URL(server.url), { pathname: name }).href,
    async stop() {
      await admin`drop database ${admin(name)} with (force)`;
      await admin.end();
      await server.stop();
    },
  };
}
