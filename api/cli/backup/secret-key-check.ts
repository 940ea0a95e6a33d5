import { existsSync } from "node:fs";
import { undecryptableInstallations } from "../../chat/installations.ts";
import type { Db } from "../../platform/database/database.ts";
import { loadSecretKey, secretKeyFile } from "../../platform/secret-key.ts";
import type { Settings } from "../../platform/settings.ts";

/** Says so if the restored Slack tokens were sealed with another key. It generates none, which would be a wrong one. */
export async function secretKeyProblems(tx: Db, settings: Settings): Promise<string[]> {
  const hasKey = settings.secretKey !== undefined || existsSync(secretKeyFile(settings));
  const locked = await undecryptableInstallations(tx, hasKey ? loadSecretKey(settings) : "");
  if (locked.length === 0) return [];
  return [
    `The Slack tokens of ${locked.join(", ")} were sealed with a secret key that this Potluck does not have. ` +
      "Set SECRET_KEY to the old one, which is in the old DATA_DIR's secret.key unless you chose it yourself. " +
      "Without it, those workspaces must install Potluck again.",
  ];
}

/** Whoever moves to PostgreSQL may take the data folder for spent, while their key is still in it. */
export function secretKeyReminder(settings: Settings): string[] {
  if (!settings.databaseUrl || settings.secretKey) return [];
  const file = secretKeyFile(settings);
  if (!existsSync(file)) return ["SECRET_KEY is not set. Give every server on this database the same one."];
  return [`The secret key is still in ${file}. Keep that file, or set SECRET_KEY to its text on every server.`];
}
