import { RESET_MINUTES, resetLinkFor } from "../accounts/passwords/reset-and-change.ts";
import type { Deps } from "../platform/deps.ts";
import { audit } from "./audit.ts";
import { suspendPerson, takeDownBet, unsuspendPerson } from "./moderation.ts";
import type { Report } from "./report.ts";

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
  "take-down": {
    summary: "Erase a bet's words and pictures, and refund it unless it is final",
    takes: ["BET"],
    run: (deps, [typed = ""]) => takeDownBet(deps, typed),
  },
  suspend: {
    summary: "Sign a person out, keep them out, and refund the bets they have not ruled",
    takes: ["WHO"],
    run: (deps, [typed = ""]) => suspendPerson(deps, typed),
  },
  unsuspend: {
    summary: "Let a suspended person sign in again",
    takes: ["WHO"],
    run: (deps, [typed = ""]) => unsuspendPerson(deps, typed),
  },
};
