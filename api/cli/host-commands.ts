import type { Deps } from "../platform/deps.ts";
import type { Report } from "./report.ts";

export interface HostCommand {
  summary: string;
  /** The names of its arguments, optional ones in brackets. */
  takes: string[];
  run(deps: Deps, args: string[]): Promise<Report>;
}

/**
 * Commands that need the database. They run in the server when it holds the embedded one. Each loads its code when it
 * runs, because every command reads this table.
 */
export const hostCommands: Record<string, HostCommand> = {
  audit: {
    summary: "Recompute every balance and escrow from the transfers",
    takes: [],
    run: async ({ db }) => (await import("./audit.ts")).audit(db),
  },
  host: {
    summary: "Choose who may use the host's page",
    takes: ["add|remove|list", "[WHO]"],
    run: async (deps, [verb = "", typed]) => (await import("./moderation.ts")).hostCommand(deps, verb, typed),
  },
  people: {
    summary: "List accounts, last seen first. SEARCH is part of a name or an email",
    takes: ["[SEARCH]"],
    run: async (deps, [search]) => (await import("./moderation.ts")).peopleCommand(deps, search),
  },
  "reset-password": {
    summary: "Print a link with which that person chooses a new password",
    takes: ["EMAIL"],
    async run(deps, [email = ""]) {
      const { RESET_MINUTES, resetLinkFor } = await import("../accounts/passwords/reset-and-change.ts");
      const link = await resetLinkFor(deps, email);
      if (!link) return { ok: false, lines: [`No account has the email ${email}.`] };
      return { ok: true, lines: [`Give them this link. It works once, within ${RESET_MINUTES} minutes.`, link] };
    },
  },
  "sign-in-link": {
    summary: "Print a link that signs that person in, with no email or password",
    takes: ["WHO"],
    run: async (deps, [typed = ""]) => (await import("./moderation.ts")).signInLinkCommand(deps, typed),
  },
  "take-down": {
    summary: "Erase a bet's words and pictures, and refund it unless it is final",
    takes: ["BET"],
    run: async (deps, [typed = ""]) => (await import("./moderation.ts")).takeDownCommand(deps, typed),
  },
  suspend: {
    summary: "Sign a person out, keep them out, and refund the bets they have not ruled",
    takes: ["WHO"],
    run: async (deps, [typed = ""]) => (await import("./moderation.ts")).suspendCommand(deps, typed),
  },
  unsuspend: {
    summary: "Let a suspended person sign in again",
    takes: ["WHO"],
    run: async (deps, [typed = ""]) => (await import("./moderation.ts")).unsuspendCommand(deps, typed),
  },
};
