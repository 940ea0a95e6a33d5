import { existsSync, readFileSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { isIPv6 } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import type { Database } from "../platform/database/database.ts";
import { FolderInUse, lockFolder } from "../platform/database/folder-lock.ts";
import { SetupError } from "../platform/errors.ts";
import { deriveSecret, loadSecretKey } from "../platform/secret-key.ts";
import type { Settings } from "../platform/settings.ts";
import type { HostCommand } from "./host-commands.ts";
import type { Report } from "./report.ts";

/** Tells host commands where the server that holds the embedded database listens. */
export const addressFile = (settings: Settings): string => join(settings.dataDir, "server.address");

/** The server's address from its own machine, whatever `PUBLIC_URL` says. */
export function localUrl({ host, port }: Settings): string {
  const reachable = host === "0.0.0.0" ? "127.0.0.1" : host === "::" ? "::1" : host;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`;
}

export const hostToken = (secretKey: string): string => deriveSecret(secretKey, "host commands");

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

/**
 * Opens the database without migrating it. Resolves to undefined when a server has it locked, and then has loaded no
 * database code, since the command shares a small machine's memory with that server.
 */
export async function openUnlessLocked(settings: Settings): Promise<Database | undefined> {
  try {
    if (!settings.databaseUrl && existsSync(addressFile(settings))) {
      const unlock = lockFolder(settings.dataDir);
      unlock();
    }
    const { openExistingDatabase } = await import("../platform/database/open.ts");
    return await openExistingDatabase(settings);
  } catch (error) {
    if (error instanceof FolderInUse) return undefined;
    throw error;
  }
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
    const { migrate } = await import("../platform/database/migrate.ts");
    const { createDeps } = await import("../app.ts");
    await migrate(database.db);
    return await command.run(createDeps(settings, database), args);
  } finally {
    await database.close();
  }
}
