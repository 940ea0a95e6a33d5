import { type Caller, OPTIONS } from "./caller.ts";
import type { CallKind, Move } from "./journal.ts";
import type { Random } from "./random.ts";
import { drawPlannedEnd, type SharedBet, type SharedBets } from "./shared-bets.ts";

const ENOUGH_PLAYERS = 3;
const BET_CALLS: CallKind[] = ["join", "leave", "close", "resolve", "unresolve", "accept", "dispute", "vote", "cancel"];

type Choice = [weight: number, move: Move];

/** What this person might sensibly do about a bet, as far as they know it. */
function movesOn({ bet, plannedEnd }: SharedBet, personId: string, random: Random): Choice[] {
  const own = bet.participants.find(({ id }) => id === personId);
  const isCreator = bet.creator.id === personId;
  const choices: Choice[] = [];
  function offer(when: unknown, weight: number, kind: CallKind, option?: number | null): void {
    if (when) choices.push([weight, { kind, betId: bet.id, option }]);
  }
  const anyOption = random.below(OPTIONS.length);
  const ruled = bet.winningOption?.id ?? 0;

  if (bet.status === "active") {
    const hasEnough = bet.participantCount >= ENOUGH_PLAYERS;
    offer(!own, hasEnough ? 0.2 : 1.5, "join", anyOption);
    offer(own, 0.5, "leave");
    offer(isCreator && hasEnough, 60, "close");
    offer(isCreator && hasEnough && plannedEnd === "cancelled", 60, "cancel");
  } else if (bet.status === "pending") {
    offer(isCreator && plannedEnd === "cancelled", 60, "cancel");
    offer(isCreator, 60, "resolve", bet.participants[0]?.option ?? anyOption);
  } else if (bet.status === "resolved") {
    const mayObject = own && own.option !== ruled && !own.accepted;
    offer(isCreator, 4, "unresolve");
    offer(mayObject, plannedEnd === "accepted" ? 30 : 3, "accept");
    offer(mayObject && plannedEnd !== "accepted", 30, "dispute", (ruled + 1) % OPTIONS.length);
  } else if (bet.status === "disputed") {
    const favoured = plannedEnd === "upheld" ? ruled : (ruled + 1) % OPTIONS.length;
    offer(own || isCreator, 15, "vote", random.chance(0.85) ? favoured : random.pick([anyOption, null]));
  }
  return choices;
}

/** Any call about any recent bet, by somebody in it or not. These meet the clocks, and most are refused. */
function randomMove(bets: SharedBets, personId: string, random: Random): Move {
  const known = bets.recent.filter(({ bet }) => [bet.creator, ...bet.participants].some(({ id }) => id === personId));
  const { bet } = random.pick(known.length > 0 && random.chance(0.7) ? known : bets.recent);
  const kind = random.pick(BET_CALLS);
  const takesOption = ["join", "resolve", "dispute", "vote"].includes(kind);
  return { kind, betId: bet.id, option: takesOption ? random.below(OPTIONS.length) : undefined };
}

function chooseMove(bets: SharedBets, personId: string, random: Random): Move {
  if (bets.recent.length > 0 && random.chance(0.08)) return randomMove(bets, personId, random);
  const ownPick = random.chance(0.3) ? random.below(OPTIONS.length) : null;
  const openMs = 2000 + random.below(6000);
  return random.weighted<Move>([
    [bets.hasRoom() ? 2 : 0, { kind: "create", cents: 100 + random.below(1900), option: ownPick, openMs }],
    // Withdrawals outweigh deposits, which keeps wallets near empty, where a race could overdraw them.
    [0.5, { kind: "deposit", cents: 1 + random.below(8000) }],
    [0.5, { kind: "withdraw", cents: 1 + random.below(12_000) }],
    ...bets.inPlay().flatMap((shared) => movesOn(shared, personId, random)),
  ]);
}

/** One call that changes something, and the reads that a screen would make after it. */
export async function playMove(caller: Caller, bets: SharedBets, random: Random): Promise<void> {
  const move = chooseMove(bets, caller.person.id, random);
  const { body } = await caller.make(move);
  const bet = body.bet ?? (move.betId ? await caller.readBet(move.betId) : undefined);
  if (bet && move.kind === "create") bets.add({ bet, plannedEnd: drawPlannedEnd(random) });
  else if (bet) bets.update(bet);
  if (random.chance(0.25)) await caller.readWallet();
}
