import { randomBytes } from "node:crypto";
import { appendFileSync, existsSync, statfsSync, statSync, truncateSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { databaseFault } from "./database/faults.ts";
import { Refusal, SetupError } from "./errors.ts";
import type { Settings } from "./settings.ts";

const MB = 2 ** 20;
/** Kept free for the embedded database, which cannot carry on once a write to its log has failed. */
const RESERVE_BYTES = 16 * MB;
const BALLAST_BYTES = 8 * MB;
/** Even reading and stopping make the database write a little, so nothing else may use this last part. */
const LAST_BYTES = 4 * MB;

export const diskFull = (): Refusal =>
  new Refusal(507, "disk_full", "The server's disk is full, so this was not saved. Ask the host to free some space.");

/** The same cause, worded for the host. */
export const diskFullAt = (place: string): SetupError =>
  new SetupError(`The disk that holds ${place} is full. Free some space on it, and try again.`);

/** Whether the system, or PostgreSQL of either kind, failed for want of space. */
export function isDiskFullError(error: unknown): boolean {
  const code = databaseFault(error)?.code ?? (error as NodeJS.ErrnoException | undefined)?.code;
  return code === "ENOSPC" || code === "EDQUOT" || code === "53100";
}

/** The folder need not exist yet. A file system that reports no size, as some network drives do, counts as endless. */
export function freeBytes(folder: string): number {
  const parent = dirname(resolve(folder));
  if (!existsSync(folder) && parent !== resolve(folder)) return freeBytes(parent);
  const { blocks, bavail, bsize } = statfsSync(folder);
  return blocks === 0 ? Number.POSITIVE_INFINITY : bavail * bsize;
}

export const hasDiskSpace = (folder: string, bytes = 0): boolean => freeBytes(folder) - bytes >= RESERVE_BYTES;

/** Refuses with a 507 unless `bytes` can be written in `folder` and the reserve still remains. */
export function requireDiskSpace(folder: string, bytes: number): void {
  if (!hasDiskSpace(folder, bytes)) throw diskFull();
}

/** Whether the embedded database is down to its reserve. An external PostgreSQL's disk cannot be seen from here. */
export const isDiskFull = ({ databaseUrl, dataDir }: Settings): boolean => !databaseUrl && !hasDiskSpace(dataDir);

/** Another program can take the reserve too, so some space is held in a file and given up when the database needs it. */
const ballastFile = (dataDir: string): string => join(dataDir, "database.ballast");
const ballastBytes = (dataDir: string): number => statSync(ballastFile(dataDir), { throwIfNoEntry: false })?.size ?? 0;

/** The bytes are random, because a file system that compresses would store zeros in no space. */
export function refillBallast(dataDir: string): void {
  while (ballastBytes(dataDir) < BALLAST_BYTES && hasDiskSpace(dataDir, MB)) {
    appendFileSync(ballastFile(dataDir), randomBytes(MB), { mode: 0o600 });
  }
}

/** Frees only a little, since whatever filled the disk may take the rest. Returns false when none is left. */
export function releaseBallast(dataDir: string): boolean {
  const bytes = ballastBytes(dataDir);
  if (bytes > 0) truncateSync(ballastFile(dataDir), Math.max(0, bytes - MB / 8));
  return bytes > 0;
}

/** Deleting, signing in and due work may draw on the reserve and the ballast, until those are nearly gone too. */
export const isReserveSpent = ({ databaseUrl, dataDir }: Settings): boolean =>
  !databaseUrl && freeBytes(dataDir) + ballastBytes(dataDir) < LAST_BYTES;
