import fs from "node:fs";
import { dirname } from "node:path";
import { setFlagsFromString } from "node:v8";
import { type Extension, PGlite } from "@electric-sql/pglite";
import { diskFullAt, hasDiskSpace, isDiskFullError, releaseBallast } from "../../disk-space.ts";
import { SetupError } from "../../errors.ts";
import { isSyncRefused } from "../../sync-folder.ts";
import { noteProgress } from "./watchdog.ts";

/** Optimising the WebAssembly costs 50 MB and speeds up only large queries, by about a quarter. */
const V8_FLAGS = [
  "--no-wasm-tier-up",
  "--no-wasm-dynamic-tiering",
  "--semi-space-growth-factor=1",
  "--optimize-for-size",
];

const POSTGRES_SETTINGS = [
  // WebAssembly never gives memory back, and the system caches the files anyway.
  "shared_buffers=16MB",
  "maintenance_work_mem=16MB",
  "default_statistics_target=30",
  // PGlite's fdatasync does nothing.
  "wal_sync_method=fsync",
  // No replica reads the log. Its files take space only as they fill, and a checkpoint deletes them.
  "wal_level=minimal",
  "max_wal_senders=0",
  "wal_init_zero=off",
  "wal_recycle=off",
  // A table takes its space when it grows, where a full disk is an ordinary error, and not when it is flushed.
  "file_extend_method=write_zeros",
  // The ready-made database would otherwise keep the zone of the machine that built it.
  "timezone=UTC",
];

type Transfer = (file: { nfd: number }, bytes: Int8Array, offset: number, length: number, position: number) => number;

/** The part of Emscripten through which PostgreSQL reaches real files. */
interface NodeFileSystem {
  tryFSOperation<Result>(operation: () => Result): Result;
  stream_ops: { read: Transfer; write: Transfer; fsync(file: { nfd?: number }): number };
}

function syncFile(descriptor: number): void {
  try {
    fs.fsyncSync(descriptor);
  } catch (error) {
    if (!isSyncRefused(error) || !fs.fstatSync(descriptor).isDirectory()) throw error;
  }
}

/**
 * PGlite has no fsync, so a power cut would lose commits. This adds one, lets writes draw on the ballast, and shows
 * the watchdog that a long statement is getting on.
 */
function patchFileSystem({ stream_ops: files, tryFSOperation }: NodeFileSystem, dataDir: string): void {
  const { read } = files;
  files.read = (...args) => {
    noteProgress();
    return read(...args);
  };
  files.write = ({ nfd }, bytes, offset, length, position) =>
    tryFSOperation(() => {
      for (let done = 0; done < length; ) {
        try {
          done += fs.writeSync(nfd, bytes, offset + done, length - done, position + done);
        } catch (error) {
          if (!isDiskFullError(error) || !releaseBallast(dataDir)) throw error;
        }
      }
      noteProgress();
      return length;
    });
  files.fsync = ({ nfd }) => {
    if (nfd !== undefined) tryFSOperation(() => syncFile(nfd));
    return 0;
  };
}

/** Release 0.1.0 kept up to a gigabyte of empty log files for later use, which no checkpoint removes. */
async function removeSpareLogFiles(pglite: PGlite): Promise<void> {
  const { rows } = await pglite.query<{ name: string }>(
    "select name from pg_ls_waldir() where name ~ '^[0-9A-F]{24}$' and name > pg_walfile_name(pg_current_wal_insert_lsn())",
  );
  for (const { name } of rows) pglite.Module.FS.unlink(`${PGlite.paths.PGDATA}/pg_wal/${name}`);
}

/** PGlite swallows whatever PostgreSQL dies of, and then calls it again for ever. This hears of the death first. */
function onDeath(pglite: PGlite, die: (error: unknown) => never): void {
  const ORDINARY_SQL_ERROR = 100;
  const runOnce = pglite.Module._PostgresMainLoopOnce;
  pglite.Module._PostgresMainLoopOnce = () => {
    try {
      runOnce();
      noteProgress();
    } catch (error) {
      if ((error as { status?: number }).status !== ORDINARY_SQL_ERROR) die(error);
      throw error;
    }
  };
}

/** Runs PostgreSQL on a folder. This reaches into PGlite's internals, which is why its version is pinned. */
export async function startEngine(folder: string): Promise<PGlite> {
  for (const flag of V8_FLAGS) setFlagsFromString(flag);
  const dataDir = dirname(folder);
  let lastWords: string | undefined;
  const causeOf = (error: unknown): string => lastWords ?? (error as Error | undefined)?.message ?? "no cause given";
  const isOutOfSpace = (error: unknown): boolean => /No space left|quota exceeded/i.test(causeOf(error));

  const files: Extension = {
    name: "files",
    async setup(_, options) {
      const patch = (module: { NODEFS: NodeFileSystem }): void => patchFileSystem(module.NODEFS, dataDir);
      return { emscriptenOpts: { ...options, preRun: [...options.preRun, patch] } };
    },
  };
  const pglite = await PGlite.create(folder, {
    startParams: [
      ...PGlite.defaultStartParams.filter((flag) => flag !== "-F"),
      ...POSTGRES_SETTINGS.flatMap((setting) => ["-c", setting]),
    ],
    extensions: { files },
    onStderr(line) {
      lastWords ??= /\] (?:FATAL|PANIC): +(.*)/.exec(line)?.[1];
      return false;
    },
  }).catch((error: unknown) => {
    if (isOutOfSpace(error) || !hasDiskSpace(dataDir)) throw diskFullAt(dataDir);
    throw new SetupError(
      `The database in ${folder} does not open (${causeOf(error)}). ` +
        "If it is damaged, or is of another PostgreSQL version, move that folder aside and run: potluck restore FILE",
    );
  });

  onDeath(pglite, (error) => {
    const advice = isOutOfSpace(error) ? diskFullAt(dataDir).message : "Start Potluck again.";
    console.error(`The embedded database has stopped (${causeOf(error)}). ${advice}`);
    process.exit(1);
  });
  await removeSpareLogFiles(pglite);
  return pglite;
}
