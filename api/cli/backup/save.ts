import { existsSync } from "node:fs";
import { type FileHandle, link, mkdir, open, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { SetupError } from "../../platform/errors.ts";
import { randomCode } from "../../platform/ids.ts";
import { type Contents, verifyBackup } from "./format.ts";

export const alreadyThere = (path: string): SetupError =>
  new SetupError(`${path} already exists. Choose another name, or add --replace to overwrite it.`);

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

/** Makes a new name outlast a power cut, where the system can: Windows cannot sync a folder. */
async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder).catch(() => undefined);
  await handle?.sync().catch(() => {});
  await handle?.close();
}

/** The file gets its name only once it is on the disk and has been read back whole. */
export async function saveBackup(
  path: string,
  write: (file: FileHandle) => Promise<void>,
  { replace = false } = {},
): Promise<Contents> {
  const draft = `${path}.${randomCode(6)}.partial`;
  try {
    const file = await open(draft, "wx", 0o600);
    try {
      await write(file);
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
    throw new SetupError(`Could not write ${path}: ${error.message.replace(/, \w+(?: '.*)?$/, "")}.`);
  } finally {
    await rm(draft, { force: true }).catch(() => {});
  }
}
