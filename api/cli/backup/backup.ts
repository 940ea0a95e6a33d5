import { statSync } from "node:fs";
import type { FileHandle } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { SetupError } from "../../platform/errors.ts";
import { secretKeyFile } from "../../platform/secret-key.ts";
import type { Settings } from "../../platform/settings.ts";
import type { Report } from "../report.ts";
import { callServer, openUnlessLocked } from "../run-on-host.ts";
import { readCatalogue } from "./catalogue.ts";
import { dump } from "./dump.ts";
import { describeContents } from "./format.ts";
import { alreadyThere, newBackupPath, saveBackup } from "./save.ts";

interface BackupOptions {
  /** A file, or a folder to put one in. */
  target?: string;
  replace?: boolean;
}

async function choosePath(settings: Settings, { target, replace }: BackupOptions): Promise<string> {
  if (target === undefined) return newBackupPath(settings.backupDir, "manual");
  if (target === "" || target.startsWith("-")) {
    throw new SetupError(`A backup goes to a file, and “${target}” is not the name of one.`);
  }
  const path = resolve(target);
  const found = statSync(path, { throwIfNoEntry: false });
  if (found?.isDirectory()) return newBackupPath(path, "manual");
  if (found && !found.isFile()) throw new SetupError(`A backup goes to a file, and ${path} is not one.`);
  if (found && !replace) throw alreadyThere(path);
  const folder = /[\\/]$/.test(target) ? path : dirname(path);
  if (!statSync(folder, { throwIfNoEntry: false })) throw new SetupError(`There is no folder ${folder}.`);
  return path;
}

async function copyFromServer(settings: Settings, file: FileHandle): Promise<void> {
  try {
    for await (const chunk of await callServer(settings, "backup", [])) await file.appendFile(chunk);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ECONNRESET") throw error;
    throw new SetupError("The server stopped before the backup was whole, so none was written. Try again.");
  }
}

/** It never migrates, so a backup made just before an upgrade is one that the old release can still restore. */
export async function backup(settings: Settings, options: BackupOptions = {}): Promise<Report> {
  const database = await openUnlessLocked(settings);
  try {
    const path = await choosePath(settings, options);
    const contents = await saveBackup(
      path,
      (file) => (database ? dump(database.db, file) : copyFromServer(settings, file)),
      options,
    );
    const lines = [`Wrote ${path}: ${describeContents(contents)}.`];
    const otherTables = database ? (await readCatalogue(database.db)).otherTables : [];
    if (otherTables.length > 0)
      lines.push(`These tables are not Potluck's, and were left out: ${otherTables.join(", ")}.`);
    if (contents.rowCounts.chat_installations) {
      const key = settings.secretKey ? "SECRET_KEY" : secretKeyFile(settings);
      lines.push(`Keep a copy of ${key} too. It is not in the backup, and opens the Slack tokens that are.`);
    }
    return { ok: true, lines };
  } finally {
    await database?.close();
  }
}
