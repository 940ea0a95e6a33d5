import { open, unlink } from "node:fs/promises";
import { join } from "node:path";
import { Readable } from "node:stream";
import { type Context, Hono } from "hono";
import { z } from "zod";
import { bearerToken } from "../accounts/sessions/authenticate.ts";
import type { Deps } from "../platform/deps.ts";
import { notFound, Refusal } from "../platform/errors.ts";
import { parseInput, readJson } from "../platform/http/input.ts";
import { randomCode } from "../platform/ids.ts";
import { deriveSecret, sameSecret } from "../platform/secret-key.ts";
import { dump } from "./backup/dump.ts";
import { hostCommands } from "./host-commands.ts";

export const hostToken = (secretKey: string): string => deriveSecret(secretKey, "host commands");

function requireHost(http: Context, secretKey: string): void {
  if (sameSecret(bearerToken(http) ?? "", hostToken(secretKey))) return;
  throw new Refusal(401, "unauthenticated", "The running server has a different SECRET_KEY.");
}

/** The backup goes to the disk first, so that the database's one connection never waits for a slow reader. */
async function sendBackup({ db, settings }: Deps, signal: AbortSignal): Promise<Response> {
  const path = join(settings.dataDir, `backup.${randomCode(6)}.partial`);
  const file = await open(path, "wx+", 0o600);
  try {
    // The system deletes an unlinked file when it is closed, even if the server crashes.
    await unlink(path);
    await dump(db, file);
  } catch (error) {
    await file.close();
    throw error;
  }
  const stream = file.createReadStream({ start: 0, signal });
  return new Response(Readable.toWeb(stream) as ReadableStream, { headers: { "content-type": "application/gzip" } });
}

const commandBody = z.object({ args: z.array(z.string()) });

/** Only one process can open the embedded database, so while a server runs, commands reach it through these routes. */
export function hostRoutes(deps: Deps): Hono {
  return new Hono()
    .post("/host/backup", (http) => {
      requireHost(http, deps.secretKey);
      return sendBackup(deps, http.req.raw.signal);
    })
    .post("/host/:command", async (http) => {
      requireHost(http, deps.secretKey);
      const name = http.req.param("command");
      const command = Object.hasOwn(hostCommands, name) && hostCommands[name];
      if (!command) throw notFound("The running server does not know this command. Restart it.");
      const { args } = parseInput(commandBody, await readJson(http)) as z.output<typeof commandBody>;
      return http.json(await command.run(deps, args));
    });
}
