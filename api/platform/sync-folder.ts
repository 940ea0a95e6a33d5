import { open } from "node:fs/promises";

/** Windows, and some network drives, refuse to sync a folder, and need no such step. */
export const isSyncRefused = (error: unknown): boolean =>
  ["EPERM", "EISDIR", "EINVAL", "EBADF", "EACCES", "ENOTSUP"].includes((error as NodeJS.ErrnoException).code ?? "");

/** Makes the names in a folder outlast a power cut. */
export async function syncFolder(folder: string): Promise<void> {
  try {
    const handle = await open(folder, "r");
    await handle.sync().finally(() => handle.close());
  } catch (error) {
    if (!isSyncRefused(error)) throw error;
  }
}
