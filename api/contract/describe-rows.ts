import type { Bet } from "./schemas/bets.ts";

/** One option of a bet, as a bar draws it. */
export interface OptionRow {
  id: number;
  text: string;
  count: number;
  /** This option's part of all the picks, from 0 to 1. */
  share: number;
  /** The share in whole percent. Null until somebody has picked. */
  percent: number | null;
  /** Those who picked it and whom the viewer may see, in order of joining. There may be fewer than `count`. */
  backers: Bet["participants"];
  isPicked: boolean;
  isWinner: boolean;
}

interface RowMarks {
  pick?: number | null;
  winner?: number | null;
  participants?: Bet["participants"];
}

export function optionRows(options: Bet["options"], { pick, winner, participants = [] }: RowMarks = {}): OptionRow[] {
  const total = options.reduce((sum, { voteCount }) => sum + voteCount, 0);
  return options.map(({ id, text, voteCount }) => {
    const share = voteCount / Math.max(total, 1);
    return {
      id,
      text,
      count: voteCount,
      share,
      percent: total > 0 ? Math.round(share * 100) : null,
      backers: participants.filter(({ option }) => option === id),
      isPicked: id === pick,
      isWinner: id === winner,
    };
  });
}
