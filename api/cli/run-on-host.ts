import { readFileSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { json } from "node:stream/consumers";
import { createDeps } from "../app.ts";
import type { Database } from "../platform/database/database.ts";
import { FolderInUse } from "../platform/database/folder-lock.ts";
import { migrate } from "../platform/database/migrate.ts";
import { openExistingDatabase } from "../platform/database/open.ts";
import { SetupError } from "../platform/errors.ts";
import { loadSecretKey } from "../platform/secret-key.ts";
import type { Settings } from "../platform/settings.ts";
import type { HostCommand } from "./host-commands.ts";
import { hostToken } from "./host-routes.ts";
import type { Report } from "./report.ts";
import { addressFile } from "./serve.ts";

/** Runs a command in the server that holds the embedded database. `fetch` would time out on a long command. */
export async function callServer(settings: Settings, name: string, args: string[]): Promise<IncomingMessage> {
  const answer = await new Promise<IncomingMessage>((resolve, reject) => {
    const url = `${readFileSync(addressFile(settings), "utf8")}/host/${name}`;
    const headers = { authorization: `Bearer ${hostToken(loadSecretKey(settings))}` };
    request(url, { method: "POST", headers, agent: false }, resolve).on("error", reject).end(JSON.stringify({ args }));
  }).catch(() => {
    throw new SetupError(
      `Another Potluck is using ${settings.dataDir} but does not answer. If it is starting, try again.`,
    );
  });
  if (answer.statusCode === 200) return answer;
  const { error } = (await json(answer)) as { error: string };
  throw new SetupError(answer.statusCode === 500 ? "The running server failed. Its log has the cause." : error);
}

/** Opens the database without migrating it. Resolves to undefined when a server has it locked. */
export function openUnlessLocked(settings: Settings): Promise<Database | undefined> {
  return openExistingDatabase(settings).catch((error: unknown) => {
    if (error instanceof FolderInUse) return undefined;
    throw error;
  });
}

/** Opens the database itself, or goes through the server that has it locked. */
export async function runOnHost(
  settings: Settings,
  name: string,
  command: HostCommand,
  args: string[],
): Promise<Report> {
  const database = await openUnlessLocked(settings);
  if (!database) return (await json(await callServer(settings, name, args))) as Report;
  try {
    await migrate(database.db);
    return await command.run(createDeps(settings, database), args);
  } finally {
    await database.close();
  }
}
