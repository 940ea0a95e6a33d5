import type { Bet } from "../../contract/schemas/bets.ts";
import type { Action } from "../../platform/http/call.ts";
import { claimKey } from "../../platform/idempotency.ts";
import { readBet } from "../queries/read.ts";
import { catchUp } from "./clocks.ts";
import { type LockedBet, lockBet } from "./locked-bet.ts";

/**
 * The frame of every change that a person asks for: claim the key, lock the bet, let its clocks catch up, decide.
 * A repeat skips to the end, and gets the bet as it now stands.
 */
export async function changeBet(
  { deps, caller, idempotency }: Action,
  idOrCode: string,
  decide: (locked: LockedBet) => Promise<void>,
): Promise<Bet> {
  await deps.db.transaction(async (tx) => {
    if (await claimKey(tx, idempotency, idOrCode)) return;
    const locked = await lockBet(tx, deps, idOrCode);
    await catchUp(locked);
    await decide(locked);
  });
  return readBet(deps, idOrCode, caller.userId);
}
