import type { BetResult } from "../../api/contract/kinds/kind.ts";
import type { Caller } from "./caller.ts";
import { type Club, drawPick, drawResult, drawSetup } from "./games.ts";
import { betCallKinds, type CallKind, type Move } from "./journal.ts";
import { drawClaim, drawEntry, drawPicks, poolQuestions } from "./pool.ts";
import type { Random } from "./random.ts";
import { drawPlannedEnd, type SharedBet, type SharedBets } from "./shared-bets.ts";

const ENOUGH_PLAYERS = 3;

/** The other players, and the club if this one is in it. */
interface Company {
  others: string[];
  club?: Club;
}

type Choice = [weight: number, move: Move];

const drawOpenMs = (random: Random): number => 2000 + random.below(6000);

/** A call with whatever it needs. Without an `answer`, it gives any that the bet's kind takes. */
function moveOn(
  { bet, setup }: SharedBet,
  personId: string,
  kind: CallKind,
  random: Random,
  answer?: BetResult | null,
): Move {
  const move = { kind, betId: bet.id, setup, answer };
  if (kind === "reopen") return { ...move, openMs: drawOpenMs(random) };
  if (answer !== undefined) return move;
  // Leaving a pool would drop picks, which the checks could not place in time. So it saves some instead.
  if (kind === "picks" || (kind === "leave" && bet.pool))
    return { ...move, kind: "picks", answer: drawPicks(setup, personId, random) };
  if (kind === "results") return { ...move, answer: drawEntry(random) };
  if (bet.pool && (kind === "dispute" || kind === "vote")) return { ...move, answer: drawClaim(random) };
  if (kind === "join" || kind === "pick") return { ...move, answer: drawPick(setup, random) };
  return ["resolve", "dispute", "vote"].includes(kind) ? { ...move, answer: drawResult(setup, random) } : move;
}

/** What this person might sensibly do about a bet, as far as they know it. */
function movesOn(shared: SharedBet, personId: string, random: Random): Choice[] {
  const { bet, setup, plannedEnd } = shared;
  const own = bet.entries.find(({ id }) => id === personId);
  const isJudge = bet.judge?.id === personId;
  const isRuler = (bet.judge ?? bet.creator).id === personId;
  const choices: Choice[] = [];
  function offer(when: unknown, weight: number, kind: CallKind, answer?: BetResult | null): void {
    if (when) choices.push([weight, moveOn(shared, personId, kind, random, answer)]);
  }

  const { pool } = bet;
  if (pool && bet.status === "active") {
    offer(!own, bet.participantCount >= ENOUGH_PLAYERS ? 0.5 : 3, "join");
    offer(own, pool.locked > 0 ? 3 : 30, "picks");
    offer(isRuler && bet.participantCount >= ENOUGH_PLAYERS, 20, "results");
    offer(isRuler && bet.participantCount >= ENOUGH_PLAYERS, 10, "close");
  } else if (pool && bet.status === "pending") {
    // Results entered while it was open may be for any question, so this goes round them all.
    const isDecided = pool.decided === pool.questions;
    offer(isRuler, isDecided ? 20 : 200, "results", drawEntry(random, bet.version % poolQuestions.length));
    offer(isRuler && isDecided, 200, "resolve");
    offer(own, 2, "picks");
  } else if (bet.status === "active" && setup.challenge) {
    const isChallenged = setup.challenge.opponentId === personId;
    offer(isChallenged || !setup.challenge.opponentId, isChallenged ? 40 : 3, "join", 1);
    offer(isChallenged, 10, "decline");
  } else if (bet.status === "active") {
    const hasEnough = bet.participantCount >= ENOUGH_PLAYERS;
    offer(!own, hasEnough ? 0.2 : 1.5, "join");
    offer(own, 0.5, "leave");
    offer(own && setup.hidden, 3, "pick");
    offer(isRuler && hasEnough, 60, "close");
    offer(isRuler && hasEnough && plannedEnd === "cancelled", 60, "cancel");
  } else if (bet.status === "pending") {
    offer(isRuler && plannedEnd === "cancelled", 60, "cancel");
    offer(isRuler, 30, "resolve", bet.entries[0]?.pick ?? undefined);
    offer(isRuler, 30, "resolve");
    offer(isRuler && !setup.hidden && !setup.challenge, 10, "reopen");
    offer(isJudge, 10, "decline");
  } else if (bet.status === "resolved") {
    const mayObject = own && !own.accepted && (bet.winnersAnswer || !bet.winners.some(({ id }) => id === personId));
    offer(isRuler, 4, "unresolve");
    offer(mayObject, plannedEnd === "accepted" ? 30 : 3, "accept");
    offer(mayObject && plannedEnd !== "accepted", 30, "dispute");
  } else if (bet.status === "disputed" && (own || isRuler)) {
    offer(true, 13, "vote", plannedEnd === "upheld" ? bet.dispute?.ruling : bet.dispute?.claim);
    offer(true, 1, "vote", null);
    offer(true, 1, "vote");
  }
  return choices;
}

/** Any call about any recent bet, by somebody in it or not. These meet the clocks, and most are refused. */
function randomMove(bets: SharedBets, personId: string, random: Random): Move {
  const known = bets.recent.filter(({ bet }) =>
    [bet.creator, bet.judge, ...bet.entries].some((person) => person?.id === personId),
  );
  const shared = random.pick(known.length > 0 && random.chance(0.7) ? known : bets.recent);
  return moveOn(shared, personId, random.pick(betCallKinds), random);
}

function newBet({ others, club }: Company, random: Random): Move {
  const setup = drawSetup(others, club, random);
  const ownPick = random.chance(0.4) ? drawPick(setup, random) : null;
  // A pool takes two calls to play, and its first question closes halfway.
  const openMs = drawOpenMs(random) * (setup.game === "pool" ? 2 : 1);
  return { kind: "create", setup, answer: setup.challenge ? 0 : ownPick, openMs };
}

function chooseMove(bets: SharedBets, personId: string, company: Company, random: Random): Move {
  if (bets.recent.length > 0 && random.chance(0.08)) return randomMove(bets, personId, random);
  return random.weighted<Move>([
    [bets.hasRoom() ? 2 : 0, newBet(company, random)],
    // Withdrawals outweigh deposits, which keeps wallets near empty, where a race could overdraw them.
    [0.5, { kind: "deposit", cents: 1 + random.below(8000) }],
    [0.5, { kind: "withdraw", cents: 1 + random.below(12_000) }],
    ...bets.inPlay().flatMap((shared) => movesOn(shared, personId, random)),
  ]);
}

/** One call that changes something, and the reads that a screen would make after it. */
export async function playMove(caller: Caller, company: Company, bets: SharedBets, random: Random): Promise<void> {
  const move = chooseMove(bets, caller.person.id, company, random);
  const { body } = await caller.make(move);
  const bet = body.bet ?? (move.betId ? await caller.readBet(move.betId) : undefined);
  if (bet && move.kind === "create" && move.setup)
    bets.add({ bet, setup: move.setup, plannedEnd: drawPlannedEnd(random) });
  else if (bet) bets.update(bet);
  if (random.chance(0.25)) await caller.readWallet();
}
