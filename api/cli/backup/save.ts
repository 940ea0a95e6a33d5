import { existsSync } from "node:fs";
import { link, mkdir, open, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { hasDiskSpace } from "../../platform/disk-space.ts";
import { Refusal, SetupError } from "../../platform/errors.ts";
import { randomCode } from "../../platform/ids.ts";
import { syncFolder } from "../../platform/sync-folder.ts";
import { type Contents, verifyBackup } from "./format.ts";

export const alreadyThere = (path: string): SetupError =>
  new SetupError(`${path} already exists. Choose another name, or add --replace to overwrite it.`);

/** A backup stops this far short of the point at which the site itself would refuse writes. */
const HEADROOM_BYTES = 32 * 2 ** 20;

/** It asks the same of every folder, since a path does not show which disk the database shares. */
export function requireRoom(folder: string, bytes: number): void {
  if (hasDiskSpace(folder, bytes + HEADROOM_BYTES)) return;
  const cause = `No backup was made, because it would fill the disk that holds ${folder}. Free some space there.`;
  throw new Refusal(507, "disk_full", cause);
}

/** A path in `folder` that no file has, such as `manual-2027-01-31-093000.potluck`. Times are UTC. */
export async function newBackupPath(folder: string, label: string): Promise<string> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const time = new Date().toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "");
  const path = join(folder, `${label}-${time}.potluck`);
  return existsSync(path) ? join(folder, `${label}-${time}-${randomCode(4)}.potluck`) : path;
}

/** A link fails where a rename would overwrite. FAT drives and some shares have no links. */
async function moveWithoutOverwriting(draft: string, path: string): Promise<void> {
  try {
    await link(draft, path);
  } catch {
    if (existsSync(path)) throw alreadyThere(path);
    await rename(draft, path);
  }
}

/** The file gets its name only once it is on the disk and has been read back whole. */
export async function saveBackup(
  path: string,
  chunks: AsyncIterable<Buffer>,
  { replace = false } = {},
): Promise<Contents> {
  const draft = `${path}.${randomCode(6)}.partial`;
  try {
    const file = await open(draft, "wx", 0o600);
    try {
      for await (const chunk of chunks) {
        requireRoom(dirname(path), chunk.length);
        await file.appendFile(chunk);
      }
      await file.sync();
    } finally {
      await file.close();
    }
    const contents = await verifyBackup(draft);
    await (replace ? rename(draft, path) : moveWithoutOverwriting(draft, path));
    await syncFolder(dirname(path));
    return contents;
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    // An error about another file, such as a picture that cannot be read, already names it.
    if ("path" in error && error.path !== draft) throw error;
    throw new SetupError(`Could not write ${path}: ${error.message.replace(/, \w+(?: '.*)?$/, "")}.`);
  } finally {
    await rm(draft, { force: true }).catch(() => {});
  }
}
