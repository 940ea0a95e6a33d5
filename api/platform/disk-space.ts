import { existsSync, statfsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { Refusal } from "./errors.ts";

/** Kept free for the embedded database, which cannot carry on once a write to its log has failed. */
const RESERVE_BYTES = 16 * 2 ** 20;

export const diskFull = (): Refusal =>
  new Refusal(507, "disk_full", "The server's disk is full, so this was not saved. Ask the host to free some space.");

/** The folder need not exist yet. A file system that reports no size, as some network drives do, counts as endless. */
function freeBytes(folder: string): number {
  const parent = dirname(resolve(folder));
  if (!existsSync(folder) && parent !== resolve(folder)) return freeBytes(parent);
  const { blocks, bavail, bsize } = statfsSync(folder);
  return blocks === 0 ? Number.POSITIVE_INFINITY : bavail * bsize;
}

/** Refuses with a 507 unless `bytes` can be written in `folder` and the reserve still remains. */
export function requireDiskSpace(folder: string, bytes: number): void {
  if (freeBytes(folder) - bytes < RESERVE_BYTES) throw diskFull();
}
