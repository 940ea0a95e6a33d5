import type { Bet } from "../../api/contract/schemas/bets.ts";
import type { Setup } from "./games.ts";
import type { Random } from "./random.ts";

/** Few enough that several clients are at each bet at any moment. */
const BETS_IN_PLAY = 10;
const BETS_REMEMBERED = 40;

/** At which point people lose interest in a bet and leave it to its clocks, or else how they end it. */
export type PlannedEnd =
  "ignored" | "unruled" | "held" | "unvoted" | "cancelled" | "accepted" | "upheld" | "overturned";

const LEFT_AT: Partial<Record<PlannedEnd, Bet["status"]>> = {
  ignored: "active",
  unruled: "pending",
  held: "resolved",
  unvoted: "disputed",
};

export const drawPlannedEnd = (random: Random): PlannedEnd =>
  random.weighted<PlannedEnd>([
    [1, "ignored"],
    [1, "unruled"],
    [1, "held"],
    [1, "unvoted"],
    [1, "cancelled"],
    [1, "accepted"],
    [2, "upheld"],
    [2, "overturned"],
  ]);

export interface SharedBet {
  /** The newest that any client has seen, and so often out of date. */
  bet: Bet;
  setup: Setup;
  plannedEnd: PlannedEnd;
}

/** The bets that the clients tell each other about. */
export interface SharedBets {
  inPlay(): SharedBet[];
  /** With those that were left to their clocks, or are over. */
  recent: SharedBet[];
  hasRoom(): boolean;
  add(shared: SharedBet): void;
  update(bet: Bet): void;
}

export function createSharedBets(): SharedBets {
  const inPlay = new Map<string, SharedBet>();
  const recent: SharedBet[] = [];

  function update(bet: Bet): void {
    const shared = inPlay.get(bet.id);
    if (!shared || bet.version < shared.bet.version) return;
    shared.bet = bet;
    if (bet.final || LEFT_AT[shared.plannedEnd] === bet.status) inPlay.delete(bet.id);
  }

  return {
    inPlay: () => [...inPlay.values()],
    recent,
    hasRoom: () => inPlay.size < BETS_IN_PLAY,
    add(shared) {
      inPlay.set(shared.bet.id, shared);
      if (recent.push(shared) > BETS_REMEMBERED) recent.shift();
      update(shared.bet);
    },
    update,
  };
}
