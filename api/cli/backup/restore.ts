import { rmSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { Db } from "../../platform/database/database.ts";
import { databaseFault, isDatabaseAway } from "../../platform/database/faults.ts";
import { applyMigrations, hasHash, lockSchema, readMigrations } from "../../platform/database/migrate.ts";
import { SetupError } from "../../platform/errors.ts";
import type { Settings } from "../../platform/settings.ts";
import { auditSnapshot } from "../audit.ts";
import type { Report } from "../report.ts";
import { settleSession } from "./catalogue.ts";
import { clearTarget } from "./clear-target.ts";
import { describeContents } from "./describe.ts";
import { type Contents, fromNewerRelease, verifyBackup } from "./format.ts";
import { load } from "./load.ts";
import { openTarget, requireNoServer } from "./open-target.ts";
import { secretKeyProblems, secretKeyReminder } from "./secret-key-check.ts";

interface RestoreOptions {
  /** Allows a database that holds data, which is saved first. */
  replace?: boolean;
  /** Allows books that do not add up, and Slack tokens that the key does not open. */
  anyway?: boolean;
}

export interface CheckedBackup extends Contents {
  path: string;
}

/** A whole file that this release can restore, or a refusal that says why not. */
export async function checkBackup(file: string): Promise<CheckedBackup> {
  const path = resolve(file);
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new SetupError(`There is no file ${path}.`);
  if (!found.isFile()) throw new SetupError(`${path} is not a file. Name the backup itself.`);
  if (found.size === 0) throw new SetupError(`${path} is empty.`);

  const contents = await verifyBackup(path);
  const ours = readMigrations();
  for (const [number, hash] of contents.migrations.entries()) {
    const migration = ours[number];
    if (!migration) throw fromNewerRelease(path);
    if (!hasHash(migration, hash)) {
      throw new SetupError(
        `${path} comes from a build of Potluck ${contents.release} whose migration ${number} differs from this one's. ` +
          "Restore it with that build.",
      );
    }
  }
  return { ...contents, path };
}

/** Fills a database that holds nothing of Potluck's, and judges the result. */
async function rebuild(tx: Db, settings: Settings, backup: CheckedBackup, anyway: boolean): Promise<Report> {
  await applyMigrations(tx, backup.migrations.length);
  await load(tx, backup.path);
  await applyMigrations(tx);

  const books = await auditSnapshot(tx);
  const keyProblems = await secretKeyProblems(tx, settings);
  const problems = [...(books.ok ? [] : books.lines), ...keyProblems];
  if (problems.length > 0 && !anyway) {
    throw new SetupError([...problems, "Nothing was changed. Add --anyway to restore it regardless."].join("\n"));
  }
  const made = backup.createdAt.slice(0, 16).replace("T", " ");
  const place = settings.databaseUrl ? "PostgreSQL" : settings.dataDir;
  const summary = `Restored the backup of ${made} UTC into ${place}: ${describeContents(backup)}.`;
  return { ok: books.ok, lines: [summary, ...books.lines, ...keyProblems, ...secretKeyReminder(settings)] };
}

/** One transaction, the tables' shapes included: all of it happens, or nothing. */
export function restoreInto(
  db: Db,
  settings: Settings,
  backup: CheckedBackup,
  { replace = false, anyway = false }: RestoreOptions = {},
): Promise<Report> {
  return db.transaction(async (tx) => {
    await settleSession(tx);
    await lockSchema(tx);
    await requireNoServer(tx, settings);
    const saved = await clearTarget(tx, settings.backupDir, replace);
    try {
      const { ok, lines } = await rebuild(tx, settings, backup, anyway);
      return { ok, lines: saved ? [`Saved what was there to ${saved}.`, ...lines] : lines };
    } catch (error) {
      // Only here is the old data sure to stay. A commit whose answer is lost may have replaced it.
      if (saved) rmSync(saved);
      throw error;
    }
  });
}

export async function restore(settings: Settings, file: string, options?: RestoreOptions): Promise<Report> {
  const backup = await checkBackup(file);
  const database = await openTarget(settings);
  try {
    return await restoreInto(database.db, settings, backup, options);
  } catch (error) {
    const fault = databaseFault(error);
    if (!fault || isDatabaseAway(error)) throw error;
    throw new SetupError(`The database refused the restore, and nothing was changed: ${fault.message}.`);
  } finally {
    await database.close();
  }
}
