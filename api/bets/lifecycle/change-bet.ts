import type { Bet } from "../../contract/schemas/bets.ts";
import type { Action } from "../../platform/http/call.ts";
import { claimKey } from "../../platform/idempotency.ts";
import { readBet } from "../queries/read.ts";
import { applyDueSteps } from "./clocks.ts";
import { type LockedBet, lockBetAs } from "./locked-bet.ts";

/**
 * Runs a change that a person asks for: claims its idempotency key, locks the bet, applies whatever time has made
 * due, and then lets `decide` refuse or act. A repeated call changes nothing, and gets the bet as it now stands.
 */
export async function changeBet(
  { deps, caller, idempotency }: Action,
  idOrCode: string,
  decide: (locked: LockedBet) => Promise<void>,
): Promise<Bet> {
  await deps.db.transaction(async (tx) => {
    if (await claimKey(tx, idempotency, idOrCode)) return;
    const locked = await lockBetAs(tx, deps, caller.userId, idOrCode);
    await applyDueSteps(locked);
    await decide(locked);
  });
  // Undoing a pick across a block ends the caller's access, and must still be answered as the success that it is.
  return readBet(deps, idOrCode, caller.userId, { isAdmitted: true });
}
