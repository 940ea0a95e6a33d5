import { type Context, Hono } from "hono";
import { z } from "zod";
import { RESET_MINUTES, resetLinkFor } from "../accounts/passwords/reset-and-change.ts";
import { bearerToken } from "../accounts/sessions/authenticate.ts";
import type { Deps } from "../platform/deps.ts";
import { notFound, Refusal } from "../platform/errors.ts";
import { parseInput, readJson } from "../platform/http/input.ts";
import { deriveSecret, sameSecret } from "../platform/secret-key.ts";
import { audit } from "./audit.ts";
import { moderationCommands } from "./moderation.ts";

export interface Report {
  ok: boolean;
  lines: string[];
}

export interface HostCommand {
  summary: string;
  /** The names of its arguments, optional ones in brackets. */
  takes: string[];
  run(deps: Deps, args: string[]): Promise<Report>;
}

/** Commands that need the database. They run in the server when it holds the embedded one. */
export const hostCommands: Record<string, HostCommand> = {
  audit: { summary: "Recompute every balance and escrow from the transfers", takes: [], run: ({ db }) => audit(db) },
  "reset-password": {
    summary: "Print a link with which that person chooses a new password",
    takes: ["EMAIL"],
    async run(deps, [email = ""]) {
      const link = await resetLinkFor(deps, email);
      if (!link) return { ok: false, lines: [`No account has the email ${email}.`] };
      return { ok: true, lines: [`Give them this link. It works once, within ${RESET_MINUTES} minutes.`, link] };
    },
  },
  ...moderationCommands,
};

export const hostToken = (secretKey: string): string => deriveSecret(secretKey, "host commands");

export function requireHost(http: Context, secretKey: string): void {
  if (sameSecret(bearerToken(http) ?? "", hostToken(secretKey))) return;
  throw new Refusal(401, "unauthenticated", "The running server has a different SECRET_KEY.");
}

const request = z.object({ args: z.array(z.string()) });

export function hostRoutes(deps: Deps): Hono {
  return new Hono().post("/:command", async (http) => {
    requireHost(http, deps.secretKey);
    const name = http.req.param("command");
    const command = Object.hasOwn(hostCommands, name) && hostCommands[name];
    if (!command) throw notFound("The running server does not know this command. Restart it.");
    const { args } = parseInput(request, await readJson(http)) as z.output<typeof request>;
    return http.json(await command.run(deps, args));
  });
}
