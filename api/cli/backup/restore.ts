import { existsSync, rmSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { undecryptableInstallations } from "../../chat/installations.ts";
import type { Db } from "../../platform/database/database.ts";
import { databaseFault, isDatabaseUnavailable } from "../../platform/database/faults.ts";
import { applyMigrations, hasHash, lockSchema, readMigrations } from "../../platform/database/migrate.ts";
import { SetupError } from "../../platform/errors.ts";
import { loadSecretKey, secretKeyFile } from "../../platform/secret-key.ts";
import type { Settings } from "../../platform/settings.ts";
import { auditSnapshot } from "../audit.ts";
import type { Report } from "../report.ts";
import { configureSession } from "./catalogue.ts";
import { type Contents, describeContents, describeLostPictures, fromNewerRelease, verifyBackup } from "./format.ts";
import { load } from "./load.ts";
import { type PictureRestore, pictureRestore } from "./restore-pictures.ts";
import { clearTarget, openTarget, requireNoServer } from "./restore-target.ts";

interface RestoreOptions {
  /** Allows a database that holds data, which is saved first. */
  replace?: boolean;
  /** Allows a ledger that fails its audit, Slack tokens that the key does not open, and missing pictures. */
  anyway?: boolean;
}

export interface CheckedBackup extends Contents {
  path: string;
}

/** Checks that the file is whole and that this release can restore it, or throws an error that says why not. */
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

/** Reports Slack tokens that were encrypted with another key. It never generates a key, which would be a wrong one. */
async function secretKeyProblems(tx: Db, settings: Settings): Promise<string[]> {
  const hasKey = settings.secretKey !== undefined || existsSync(secretKeyFile(settings));
  const locked = await undecryptableInstallations(tx, hasKey ? loadSecretKey(settings) : "");
  if (locked.length === 0) return [];
  return [
    `The Slack tokens of ${locked.join(", ")} were sealed with a secret key that this Potluck does not have. ` +
      "Set SECRET_KEY to the old one, which is in the old DATA_DIR's secret.key unless you chose it yourself. " +
      "Without it, those workspaces must install Potluck again.",
  ];
}

/** Whoever moves to PostgreSQL might delete the data folder while their key is still in it. */
function secretKeyReminder(settings: Settings): string[] {
  if (!settings.databaseUrl || settings.secretKey) return [];
  const file = secretKeyFile(settings);
  if (!existsSync(file)) return ["SECRET_KEY is not set. Give every server on this database the same one."];
  return [`The secret key is still in ${file}. Keep that file, or set SECRET_KEY to its text on every server.`];
}

/** Fills a database that holds nothing of Potluck's, and audits the result. */
async function rebuild(
  tx: Db,
  settings: Settings,
  backup: CheckedBackup,
  pictures: PictureRestore,
  anyway: boolean,
): Promise<Report> {
  await applyMigrations(tx, backup.migrations.length);
  await load(tx, pictures.entries());
  await applyMigrations(tx);
  await pictures.finishRows(tx);

  const audit = await auditSnapshot(tx);
  const losses = [...(await secretKeyProblems(tx, settings)), ...pictures.problems()];
  const problems = [...(audit.ok ? [] : audit.lines), ...losses];
  if (problems.length > 0 && !anyway) {
    throw new SetupError([...problems, "Nothing was changed. Add --anyway to restore it regardless."].join("\n"));
  }
  const made = backup.createdAt.slice(0, 16).replace("T", " ");
  const place = settings.databaseUrl ? "PostgreSQL" : settings.dataDir;
  const summary = `Restored the backup of ${made} UTC into ${place}: ${describeContents(backup)}.`;
  const notes = [...losses, ...describeLostPictures(backup), ...secretKeyReminder(settings)];
  return { ok: audit.ok, lines: [summary, ...audit.lines, ...notes] };
}

/** Runs in one transaction, migrations included, so a failed restore changes nothing. */
export async function restoreInto(
  db: Db,
  settings: Settings,
  backup: CheckedBackup,
  { replace = false, anyway = false }: RestoreOptions = {},
): Promise<Report> {
  const pictures = pictureRestore(settings, backup);
  const { ok, lines, saved } = await db.transaction(async (tx) => {
    await configureSession(tx);
    await lockSchema(tx);
    await requireNoServer(tx, settings);
    const saved = await clearTarget(tx, settings, replace);
    try {
      return { ...(await rebuild(tx, settings, backup, pictures, anyway)), saved };
    } catch (error) {
      // Only here is the old data sure to stay. A commit whose answer is lost may have replaced it.
      if (saved) rmSync(saved);
      await pictures.undo();
      throw error;
    }
  });
  const before = saved ? [`Saved what was there to ${saved}.`] : [];
  return { ok, lines: [...before, ...lines, ...(await pictures.clearOthers(saved !== undefined))] };
}

export async function restore(settings: Settings, file: string, options?: RestoreOptions): Promise<Report> {
  const backup = await checkBackup(file);
  const database = await openTarget(settings);
  try {
    return await restoreInto(database.db, settings, backup, options);
  } catch (error) {
    const fault = databaseFault(error);
    if (!fault || isDatabaseUnavailable(error)) throw error;
    throw new SetupError(`The database refused the restore, and nothing was changed: ${fault.message}.`);
  } finally {
    await database.close();
  }
}
