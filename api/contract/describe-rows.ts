import type { BetPick, BetResult } from "./kinds/kind.ts";
import { optionsIn } from "./kinds/kinds.ts";
import { limits } from "./limits.ts";
import type { Bet } from "./schemas/bets.ts";
import { counted } from "./text.ts";

/** One option of a bet, as a bar draws it. */
export interface OptionRow {
  id: number;
  text: string;
  /** Null while picks are hidden. */
  count: number | null;
  /** The dollars on it, where stakes differ. Null where they are equal. */
  staked: number | null;
  /** This option's part of the pot, from 0 to 1. */
  share: number;
  /** The share in whole percent. Null until somebody has picked, and while picks are hidden. */
  percent: number | null;
  /** Those who picked it and whom the viewer may see, in order of joining. There may be fewer than `count`. */
  backers: Bet["participants"];
  isPicked: boolean;
  isWinner: boolean;
}

interface RowMarks {
  pick?: BetPick | null;
  winners?: number[];
  participants?: Bet["participants"];
  stakes?: number[];
  isHidden?: boolean;
}

export function optionRows(options: Bet["options"], marks: RowMarks = {}): OptionRow[] {
  const { pick, winners = [], participants = [], stakes, isHidden } = marks;
  const weights = stakes ?? options.map(({ voteCount }) => voteCount);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return options.map(({ id, text, voteCount }, place) => {
    const share = (weights[place] ?? 0) / Math.max(total, 1);
    return {
      id,
      text,
      count: isHidden ? null : voteCount,
      staked: stakes?.[place] ?? null,
      share,
      percent: total > 0 ? Math.round(share * 100) : null,
      backers: participants.filter(({ option }) => option === id),
      isPicked: id === pick,
      isWinner: winners.includes(id),
    };
  });
}

/** As many rows as a choice can have, in their own order. Of a long list: the viewer's, the winners, then the leaders. */
export function leadingRows(rows: OptionRow[]): OptionRow[] {
  const weight = ({ isWinner, isPicked, share }: OptionRow): number =>
    Number(isWinner) * 2 + Number(isPicked) * 4 + share;
  const leading = [...rows].sort((one, other) => weight(other) - weight(one)).slice(0, limits.maxOptions);
  return rows.filter((row) => leading.includes(row));
}

/** What `leadingRows` leaves out, if anything. */
export const wordMoreRows = ({ length }: OptionRow[]): string | undefined =>
  length > limits.maxOptions ? `and ${counted(length - limits.maxOptions, "more option")}` : undefined;

/** Stands in for a challenge's opponent, if the viewer may not see who it is or nobody has taken the side. */
export const wordOpponent = ({ isOpenToAll }: { isOpenToAll: boolean }, { count }: OptionRow): string =>
  isOpenToAll && !count ? "Anyone" : "Their opponent";

export const wordSide = ({ isWinner, isPicked, count }: OptionRow, isOnOffer: boolean): string =>
  isWinner ? "Winner" : isPicked ? "Your pick" : count ? "Staked" : isOnOffer ? "Take this side" : "Not taken";

type BetWithOptions = Pick<Bet, "kind" | "options" | "optionStakes" | "maxStake" | "challenge" | "picksHidden"> &
  Partial<Pick<Bet, "participants">>;

/** Empty for a bet without options. */
export const rowsOfBet = (bet: BetWithOptions, pick?: BetPick | null, result: BetResult | null = null): OptionRow[] =>
  optionRows(bet.options, {
    pick,
    winners: optionsIn(bet, result),
    participants: bet.participants,
    stakes: bet.maxStake || bet.challenge ? bet.optionStakes : undefined,
    isHidden: bet.picksHidden,
  });

/** A result is marked only while it stands, and so not during a vote on it. */
export const standingResult = ({ status, result }: Pick<Bet, "status" | "result">): BetResult | null =>
  status === "resolved" ? result : null;

/** A whole bet's rows, with the viewer's pick and the winners marked. */
export const standingRows = (bet: Bet): OptionRow[] => rowsOfBet(bet, bet.viewer?.pick, standingResult(bet));
