import { PassThrough } from "node:stream";
import { pipeline } from "node:stream/promises";
import { ReadableStream } from "node:stream/web";
import { type Context, Hono } from "hono";
import { z } from "zod";
import { bearerToken } from "../accounts/sessions/authenticate.ts";
import type { Deps } from "../platform/deps.ts";
import { notFound, Refusal } from "../platform/errors.ts";
import { parseInput, readJson } from "../platform/http/input.ts";
import { sameSecret } from "../platform/secret-key.ts";
import { entriesOf } from "./backup/dump.ts";
import { zipEntries } from "./backup/format.ts";
import { withServerSnapshot } from "./backup/snapshot.ts";
import { hostCommands } from "./host-commands.ts";
import { hostToken } from "./run-on-host.ts";

function requireHost(http: Context, secretKey: string): void {
  if (sameSecret(bearerToken(http) ?? "", hostToken(secretKey))) return;
  throw new Refusal(401, "unauthenticated", "The running server has a different SECRET_KEY.");
}

/** Answers once the snapshot is taken, so that a refusal has its own status, and then goes at the reader's pace. */
function sendBackup({ db, settings, log }: Deps, signal: AbortSignal): Promise<Response> {
  return new Promise((answer, refuse) => {
    withServerSnapshot(db, settings, (snapshot) => {
      const body = new PassThrough();
      // `Readable.toWeb` would read thousands of chunks ahead of a slow reader.
      answer(new Response(ReadableStream.from(body) as BodyInit, { headers: { "content-type": "application/gzip" } }));
      return pipeline(zipEntries(entriesOf(snapshot, settings)), body, { signal });
    }).catch((err: unknown) => {
      log.warn({ err }, "a backup was not finished");
      refuse(err);
    });
  });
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
