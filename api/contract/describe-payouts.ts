import { pickGroups } from "./describe-picks.ts";
import { ownStake, whoAccepts } from "./describe-status.ts";
import type { BetPick, BetResult } from "./kinds/kind.ts";
import { hasOptions, isSameResult, scoreOf, wordPick } from "./kinds/kinds.ts";
import { limits } from "./limits.ts";
import { type Cents, formatCents, toCents } from "./money.ts";
import { doWinnersAnswer, isRulingHeld, type Payout, payoutsFor, shareOfPot } from "./payout.ts";
import type { Person } from "./schemas/accounts.ts";
import type { Bet } from "./schemas/bets.ts";
import type { PoolTable } from "./schemas/pools.ts";
import { counted } from "./text.ts";

// Every preview runs the rule that settlement runs, so it is right to the cent. Only where over a hundred players
// chose their own stakes are some of those unknown, and a leftover cent may then go to someone else.

export interface RulingPreview {
  winnerCount: number;
  loserCount: number;
  /** The winners whom the bet names, in order of joining. */
  named: { person: Person; payoutCents: Cents }[];
  /** The winners whom it does not name, and what they get between them. */
  others: { count: number; totalCents: Cents };
  /** How many win and what each gets, in one line. */
  summary: string;
  /** Whether the payouts would be held for the other players to accept or dispute. If not, the result is final at once. */
  isHeld: boolean;
  /** Says which of the two. */
  holdNote: string;
}

interface Player {
  pick: BetPick;
  stakeCents: Cents;
  person?: Person;
}

/** The players whom the bet names, in order of joining, and then the rest of each pick's backers. */
function playersOf(bet: Bet): Player[] {
  // A viewer who joined late is listed after the first hundred, so their place is unknown.
  const named = bet.entries
    .slice(0, limits.namedParticipants)
    .flatMap(({ pick, stake, ...person }) => (pick === null ? [] : [{ pick, stakeCents: toCents(stake), person }]));
  if (named.length === bet.participantCount) return named;
  const unnamed = pickGroups(bet).flatMap(({ pick, count, staked }) => {
    const known = named.filter((player) => isSameResult(player.pick, pick));
    const cents = known.reduce((rest, { stakeCents }) => rest - stakeCents, Math.round(staked * 100));
    const length = count - known.length;
    return Array.from({ length }, (_, place) => ({ pick, stakeCents: Math.floor((cents + place) / length) }));
  });
  return [...named, ...unnamed];
}

function paidIf(bet: Bet, result: BetResult, players: Player[]) {
  const payouts = payoutsFor(
    players.map(({ pick, stakeCents }) => ({ stakeCents, score: scoreOf(bet, pick, result) })),
  );
  return payouts.map((payout, place) => ({ ...(players[place] as Player), ...payout }));
}

export interface JoinPreview {
  payoutCents: Cents;
  /** Nobody has picked anything else. */
  isUnopposed: boolean;
  /** It is the whole pot, which they get by winning alone: who would share it cannot be known yet. */
  isAtMost: boolean;
}

/** What someone who joins now would be paid if their pick won and nobody else joined. */
export function previewJoin(
  bet: Bet,
  pick: BetPick,
  stakeCents = toCents(bet.challenge?.stake ?? bet.stake),
): JoinPreview {
  const potCents = toCents(bet.totalPot) + stakeCents;
  if (bet.picksHidden) return { payoutCents: potCents, isUnopposed: potCents === stakeCents, isAtMost: true };
  const sameCents = Math.round((pickGroups(bet).find((group) => isSameResult(group.pick, pick))?.staked ?? 0) * 100);
  const payoutCents = shareOfPot(potCents, stakeCents, sameCents + stakeCents);
  return { payoutCents, isUnopposed: sameCents + stakeCents === potCents, isAtMost: false };
}

function summaryOf(bet: Bet, payouts: Cents[]): string {
  if (payouts.length === 0) return `Nobody ${hasOptions(bet) ? "picked this" : "wins"} · everyone is refunded`;
  const [least, most] = [Math.min(...payouts), Math.max(...payouts)];
  const payout =
    least === most ? formatCents(most) : [least, most].map(formatCents).join(most - least > 1 ? " to " : " or ");
  return `${counted(payouts.length, "participant")} · ${payouts.length === 1 ? `gets ${payout}` : `${payout} each`}`;
}

function holdNoteFor(isHeld: boolean, hasWinners: boolean, winnersAnswer: boolean): string {
  if (!isHeld) return "This result is final at once and cannot be taken back.";
  const hold = hasWinners
    ? `Winnings are held for a while, and released sooner if ${whoAccepts({ winnersAnswer })} accepts.`
    : "Because you are playing, the refunds are held for a while, and released sooner if the other players accept.";
  return `${hold} Any of them can dispute your ruling instead.`;
}

/** Who would get what if the viewer ruled this result. It needs the picks, so a hidden bet must be closed first. */
export function previewRuling(bet: Bet, result: BetResult): RulingPreview {
  const all = paidIf(bet, result, playersOf(bet));
  return previewOf(
    bet,
    all,
    all.find(({ pick }) => isSameResult(pick, bet.viewer?.pick)),
  );
}

/** The same for a pool, from the first page of its overall table, which lists equal points in order of joining. */
export function previewPoolRuling(bet: Bet, { rows, you }: PoolTable): RulingPreview {
  const leaders = bet.pool?.leaders ?? 0;
  const stakeCents = toCents(bet.stake);
  const stakes = Array.from({ length: bet.participantCount }, (_, place) => ({
    stakeCents,
    score: place < leaders ? 1 : null,
  }));
  // Each player's sheet counts as a pick of its own.
  const all = payoutsFor(stakes).map((payout, place) => ({ ...payout, stakeCents, pick: place, person: rows[place] }));
  return previewOf(bet, all, you ? all[you.rank - 1] : undefined);
}

function previewOf(bet: Bet, all: (Player & Payout)[], own: (Player & Payout) | undefined): RulingPreview {
  const winners = all.filter(({ outcome }) => outcome === "won");
  const rest = winners.filter(({ person }) => !person);
  const isHeld = isRulingHeld(all, own);
  return {
    winnerCount: winners.length,
    loserCount: bet.participantCount - winners.length,
    named: winners.flatMap(({ person, payoutCents }) => (person ? [{ person, payoutCents }] : [])),
    others: { count: rest.length, totalCents: rest.reduce((sum, { payoutCents }) => sum + payoutCents, 0) },
    summary: summaryOf(
      bet,
      winners.map(({ payoutCents }) => payoutCents),
    ),
    isHeld,
    holdNote: holdNoteFor(isHeld, winners.length > 0, doWinnersAnswer(all, own)),
  };
}

interface OutcomeWording {
  icon: "trophy" | "pot" | "undo" | "flag";
  title: string;
  text: string;
}

/** What a resolved bet paid the viewer, for the top of its result page. */
export function describeOutcome(bet: Bet): OutcomeWording {
  const { viewer, final } = bet;
  const staked = ownStake(bet);
  switch (viewer?.outcome) {
    case "won": {
      const gainCents = toCents(viewer.payout ?? 0) - toCents(viewer.stake ?? 0);
      const text =
        gainCents > 0
          ? `That’s your ${staked} back, and ${formatCents(gainCents)} on top.`
          : `Everyone ${hasOptions(bet) && !Array.isArray(bet.result) ? "was right" : "won"}, so everyone gets their stake back.`;
      return { icon: "trophy", title: "You Won!", text };
    }
    case "lost": {
      const cause = bet.pool ? "Someone had more points" : `You picked “${wordPick(bet, viewer.pick ?? -1)}”`;
      const text = `${cause}, so your ${staked} goes to the winners.`;
      return { icon: "pot", title: "Not this time", text };
    }
    case "refunded":
      return {
        icon: "undo",
        title: final ? "You were refunded" : "Your refund is held",
        text: hasOptions(bet) ? "Nobody picked the winning option." : bet.pool ? "Nobody scored." : "No guess won.",
      };
    default:
      return { icon: "flag", title: "The result is in", text: "You had no stake in this one." };
  }
}

/** The words for what a held result holds: winnings or, when nobody won, everyone's refunds. */
export function describeHold(bet: Bet): Record<"title" | "what" | "who" | "effect", string> {
  const { winners, viewer } = bet;
  if (winners.length === 0) {
    return {
      title: "Refunds are held",
      what: "Refunds",
      who: "every other player",
      effect: "releases the refunds sooner",
    };
  }
  return {
    title: viewer?.outcome === "won" ? "Your winnings are held" : "Winnings are held",
    what: "Winnings",
    who: whoAccepts(bet),
    effect: "lets the winners spend their winnings sooner",
  };
}
