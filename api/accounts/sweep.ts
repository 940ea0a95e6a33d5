import { lt } from "drizzle-orm";
import { dbNow } from "../platform/database/clock.ts";
import { SWEEP_EVERY_MS, sweep } from "../platform/database/sweep.ts";
import type { DueJob } from "../platform/due-work.ts";
import {
  chatSignInLinks,
  emailLinks,
  knownAddresses,
  linkCodes,
  passwordResets,
  sessions,
  signInAttempts,
  signInLinks,
} from "./tables.ts";

/** This only frees space, since every reader of these tables checks the expiry itself. */
export const sweepSessions: DueJob = {
  name: "sweep sessions, links and attempts",
  everyMs: SWEEP_EVERY_MS,
  async run({ db }) {
    for (const table of [
      sessions,
      passwordResets,
      emailLinks,
      chatSignInLinks,
      signInLinks,
      linkCodes,
      knownAddresses,
    ]) {
      await sweep(db, table, lt(table.expiresAt, dbNow));
    }
    await sweep(db, signInAttempts, lt(signInAttempts.resetsAt, dbNow));
  },
};
