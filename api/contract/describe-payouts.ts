import { kindOf } from "./kinds/kinds.ts";
import { limits } from "./limits.ts";
import { type Cents, formatCents, formatDollars, toCents } from "./money.ts";
import { isRulingHeld, type Payout, payoutsFor, type ScoredStake } from "./payout.ts";
import type { Person } from "./schemas/accounts.ts";
import type { Bet } from "./schemas/bets.ts";
import { counted } from "./text.ts";

// Every preview runs the rule that settlement runs, so it is right to the cent.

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

/** Every payout if `result` won, option by option in order of joining. `lastPick` adds a player, who joins last. */
function payoutsIf(bet: Bet, result: number, lastPick?: number): Payout[] {
  const terms = { options: bet.options.map(({ text }) => text) };
  const stakeOn = (pick: number): ScoredStake => ({
    stakeCents: toCents(bet.stake),
    score: kindOf(bet).score(terms, pick, result),
  });
  const stakes = bet.options.flatMap(({ id, voteCount }) => Array<ScoredStake>(voteCount).fill(stakeOn(id)));
  if (lastPick !== undefined) stakes.push(stakeOn(lastPick));
  return payoutsFor(stakes);
}

const winningsIn = (payouts: Payout[]): Cents[] =>
  payouts.flatMap(({ outcome, payoutCents }) => (outcome === "won" ? [payoutCents] : []));

/** What someone who joins now would be paid if their pick won and nobody else joined. */
export function previewJoin(bet: Bet, pick: number): { payoutCents: Cents; isUnopposed: boolean } {
  const payouts = winningsIn(payoutsIf(bet, pick, pick));
  return { payoutCents: payouts.at(-1) ?? 0, isUnopposed: payouts.length > bet.participantCount };
}

function summaryOf(payouts: Cents[]): string {
  if (payouts.length === 0) return "Nobody picked this · everyone is refunded";
  const [least, most] = [payouts.at(-1), payouts[0]].map((cents) => formatCents(cents ?? 0));
  const payout = least === most ? most : `${least} or ${most}`;
  return `${counted(payouts.length, "participant")} · ${payouts.length === 1 ? `gets ${payout}` : `${payout} each`}`;
}

function holdNoteFor(isHeld: boolean, hasWinners: boolean): string {
  if (!isHeld) return "This result is final at once and cannot be taken back.";
  const hold = hasWinners
    ? "Winnings are held for a while, and released sooner if everyone who lost accepts."
    : "Because you are playing, the refunds are held for a while, and released sooner if the other players accept.";
  return `${hold} Any of them can dispute your ruling instead.`;
}

/** Who would get what if the viewer ruled that `result` won. */
export function previewRuling(bet: Bet, result: number): RulingPreview {
  const all = payoutsIf(bet, result);
  const payouts = winningsIn(all);
  // A viewer who joined late is listed after the first hundred, so their place among the winners is unknown.
  const named = bet.participants
    .slice(0, limits.namedParticipants)
    .filter(({ option }) => option === result)
    .map((person, place) => ({ person, payoutCents: payouts[place] ?? 0 }));
  const rest = payouts.slice(named.length);
  const loserCount = bet.participantCount - payouts.length;
  const ownPick = bet.viewer?.option ?? null;
  const ownPayout = all.find(({ outcome }) => (outcome === "won") === (ownPick === result));
  const isHeld = isRulingHeld(all, ownPick === null ? undefined : ownPayout);
  return {
    winnerCount: payouts.length,
    loserCount,
    named,
    others: { count: rest.length, totalCents: rest.reduce((sum, cents) => sum + cents, 0) },
    summary: summaryOf(payouts),
    isHeld,
    holdNote: holdNoteFor(isHeld, payouts.length > 0),
  };
}

interface OutcomeWording {
  icon: "trophy" | "pot" | "undo" | "flag";
  title: string;
  text: string;
}

/** What a resolved bet paid the viewer, for the top of its result page. */
export function describeOutcome({ viewer, stake, options, final }: Bet): OutcomeWording {
  const staked = formatDollars(stake);
  switch (viewer?.outcome) {
    case "won": {
      const gainCents = toCents(viewer.payout ?? 0) - toCents(stake);
      const text =
        gainCents > 0
          ? `That’s your ${staked} back, and ${formatCents(gainCents)} on top.`
          : "Everyone was right, so everyone gets their stake back.";
      return { icon: "trophy", title: "You Won!", text };
    }
    case "lost": {
      const text = `You picked “${options[viewer.option ?? -1]?.text}”, so your ${staked} goes to the winners.`;
      return { icon: "pot", title: "Not this time", text };
    }
    case "refunded":
      return {
        icon: "undo",
        title: final ? "You were refunded" : "Your refund is held",
        text: "Nobody picked the winning option.",
      };
    default:
      return { icon: "flag", title: "The result is in", text: "You had no stake in this one." };
  }
}

/** The words for what a held result holds: winnings or, when nobody won, everyone's refunds. */
export function describeHold({ winners, viewer }: Bet): Record<"title" | "what" | "who" | "effect", string> {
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
    who: "everyone who lost",
    effect: "lets the winners spend their winnings sooner",
  };
}
