import type { BetPick, BetResult } from "../../api/contract/kinds/kind.ts";
import { type Random, seededRandom } from "./random.ts";

/** One way of asking a question. A new kind needs an entry here, and its rule in `checks/rules.ts`. */
interface Game {
  /** Its part of `POST /bets`. */
  fields: { kind: string; outcomes?: string[]; [term: string]: unknown };
  /** Few, so that people often agree. Each of the first two beats the other when it is the result. */
  picks: [BetPick, BetPick, ...BetPick[]];
  /** Besides the picks themselves: results that several picks share, or that nobody wins by. */
  results: BetResult[];
}

/** In floating point, 3.3 is nearer to 3.2 than to 3.4. */
const numbers: Omit<Game, "fields"> = { picks: [3.2, 3.4, 0, -1.5, 99_999_999_999.9999], results: [3.3, 3.3001, -2] };

export const games = {
  choice: {
    fields: { kind: "choice", outcomes: ["Red", "Green", "Blue"] },
    picks: [0, 1, 2],
    results: [
      [0, 1],
      [0, 1, 2],
    ],
  },
  "yes or no": { fields: { kind: "choice", outcomes: ["Yes", "No"] }, picks: [0, 1], results: [[0, 1]] },
  list: {
    fields: { kind: "list", outcomes: Array.from({ length: 64 }, (_, index) => `Runner ${index + 1}`) },
    picks: [63, 0, 7, 31],
    results: [[0, 63], [5, 7, 31], 5],
  },
  number: { fields: { kind: "number", unit: "kg" }, ...numbers },
  "number without going over": { fields: { kind: "number", withoutGoingOver: true }, ...numbers },
  date: {
    fields: { kind: "date" },
    picks: ["2028-02-28", "2028-03-01", "2027-12-31"],
    results: ["2028-02-29", "2028-01-01"],
  },
  score: {
    fields: { kind: "score", sides: ["Lions", "Bears"] },
    picks: [
      [2, 1],
      [1, 0],
      [3, 0],
      [1, 1],
      [0, 0],
    ],
    results: [
      [3, 2],
      [9, 0],
      [2, 2],
      [0, 1],
    ],
  },
} satisfies Record<string, Game>;
export type GameName = keyof typeof games;
export const gameNames = Object.keys(games) as GameName[];

/** All that a client chose for a new bet. The checks take a bet's rules from here, and not from the database. */
export interface Setup {
  game: GameName | "pool";
  /** Everyone's stake, or the least, or the creator's in a challenge. */
  cents: number;
  maxCents?: number;
  /** The creator's side is always the first option. */
  challenge?: { cents: number; opponentId?: string };
  hidden?: boolean;
  judgeId?: string;
  group?: Club;
}

/** The one group of a run. Its members never change. */
export interface Club {
  id: string;
  memberIds: string[];
}

export const drawPick = ({ game }: Setup, random: Random): BetPick =>
  game === "pool" ? [] : random.pick<BetPick>(games[game].picks);

export const drawResult = ({ game }: Setup, random: Random): BetResult =>
  game === "pool" ? {} : random.pick<BetResult>([...games[game].picks, ...games[game].results]);

/** `others` are the people who can be named as the judge or the opponent. A `club` is one that the creator is in. */
export function drawSetup(others: string[], club: Club | undefined, random: Random): Setup {
  const game = random.chance(0.2) ? "pool" : random.pick(gameNames);
  const cents = 100 + random.below(1900);
  const judgeId = random.chance(0.25) ? random.pick(others) : undefined;
  const setup: Setup = { game, cents, judgeId, group: random.chance(0.5) ? club : undefined };
  if (game === "yes or no" && random.chance(0.8)) {
    const opponentId = random.chance(0.6) ? random.pick(others.filter((id) => id !== setup.judgeId)) : undefined;
    return { ...setup, challenge: { cents: 100 + random.below(1900), opponentId } };
  }
  if (game !== "pool" && "outcomes" in games[game].fields && random.chance(0.4))
    return { ...setup, maxCents: cents + random.below(3000) };
  return { ...setup, hidden: random.chance(0.5) };
}

/** An own stake follows from the person and the pick, because a bet's events name only those. */
export function stakeOn({ cents, maxCents = cents, challenge }: Setup, personId: string, pick: unknown): number {
  if (challenge) return pick === 0 ? cents : challenge.cents;
  return cents + seededRandom(cents, `${personId} ${pick}`).below(maxCents - cents + 1);
}

const switches: Record<string, keyof Setup> = {
  "own stakes": "maxCents",
  challenge: "challenge",
  "hidden picks": "hidden",
  judge: "judgeId",
  "in a group": "group",
};

/** Every sort of bet that a run must see both paid and disputed. */
export const allTraits = [...gameNames, "pool", ...Object.keys(switches)];

export const traitsOf = (setup: Setup): string[] => [
  setup.game,
  ...Object.entries(switches).flatMap(([name, field]) => (setup[field] ? name : [])),
];
