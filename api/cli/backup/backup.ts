import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Db } from "../../platform/database/database.ts";
import { SetupError } from "../../platform/errors.ts";
import { secretKeyFile } from "../../platform/secret-key.ts";
import type { Settings } from "../../platform/settings.ts";
import type { Report } from "../report.ts";
import { callServer, openUnlessLocked } from "../run-on-host.ts";
import { type Contents, describeContents, describeLostPictures, listing } from "./format.ts";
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

async function* streamFromServer(settings: Settings): AsyncGenerator<Buffer> {
  try {
    yield* await callServer(settings, "backup", []);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ECONNRESET") throw error;
    throw new SetupError(
      "The server stopped before the backup was whole, so none was written. Look at its log, and try again.",
    );
  }
}

function describe(settings: Settings, path: string, contents: Contents): string[] {
  const lines = [`Wrote ${path}: ${describeContents(contents)}.`, ...describeLostPictures(contents)];
  if (contents.rowCounts.chat_installations) {
    const key = settings.secretKey ? "SECRET_KEY" : secretKeyFile(settings);
    lines.push(`Keep a copy of ${key} too. It is not in the backup, and opens the Slack tokens that are.`);
  }
  return lines;
}

/** Its modules are loaded only here, because beside a running server the command must stay small. */
async function backUpDirectly(db: Db, settings: Settings, path: string, options: BackupOptions): Promise<string[]> {
  const [{ dump }, { readCatalogue }] = await Promise.all([import("./dump.ts"), import("./catalogue.ts")]);
  return [
    ...describe(settings, path, await dump(db, settings, path, options)),
    ...listing("These tables are not Potluck's, and were left out", (await readCatalogue(db)).otherTables),
  ];
}

/** It never migrates, so a backup made just before an upgrade is one that the old release can still restore. */
export async function backup(settings: Settings, options: BackupOptions = {}): Promise<Report> {
  const database = await openUnlessLocked(settings);
  try {
    const path = await choosePath(settings, options);
    const lines = database
      ? await backUpDirectly(database.db, settings, path, options)
      : describe(settings, path, await saveBackup(path, streamFromServer(settings), options));
    return { ok: true, lines };
  } finally {
    await database?.close();
  }
}
