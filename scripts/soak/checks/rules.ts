import type { BetPick, BetResult, PoolAnswers } from "../../../api/contract/kinds/kind.ts";
import type { GameName } from "../games.ts";
import { fact } from "./differences.ts";

/* Who wins, who is paid what and how a vote ends, written a second time. Nothing here may import the product's code. */

export interface Stake {
  personId: string;
  /** In a pool, all of their picks. */
  pick: BetPick | PoolAnswers;
  cents: number;
}

/** How far a pick is from a result. The least wins, and Infinity cannot. */
type Miss = (pick: never, result: never) => number;

const offOption = (pick: number, result: number | number[]): number => ([result].flat().includes(pick) ? 0 : Infinity);

const tenThousandths = (value: number): number => Number(value.toFixed(4).replace(".", ""));
const offNumber = (pick: number, result: number): number => Math.abs(tenThousandths(pick) - tenThousandths(result));

function offScore([home, away]: [number, number], [realHome, realAway]: [number, number]): number {
  if (home === realHome && away === realAway) return 0;
  if (realHome === realAway) return home === away ? 2 : Infinity;
  if (home - away === realHome - realAway) return 1;
  return (home - away) * (realHome - realAway) > 0 ? 2 : Infinity;
}

const misses: Record<GameName, Miss> = {
  choice: offOption,
  "yes or no": offOption,
  list: offOption,
  number: offNumber,
  "number without going over": (pick: number, result: number) => (pick <= result ? offNumber(pick, result) : Infinity),
  date: (pick: string, result: string) => Math.abs(new Date(pick).getTime() - new Date(result).getTime()),
  score: offScore,
};

export function winnersOf(game: GameName, stakes: Stake[], result: BetResult | null): Stake[] {
  if (result === null) return [];
  const missOf = ({ pick }: Stake): number => misses[game](pick as never, result as never);
  const least = Math.min(...stakes.map(missOf));
  return least === Infinity ? [] : stakes.filter((stake) => missOf(stake) === least);
}

/** Each player's points, in the order of `sheets`. `questions` are in the order of their ids. */
export function poolPointsOf(
  questions: { game: GameName; points: number }[],
  sheets: PoolAnswers[],
  results: PoolAnswers,
): number[] {
  const earnings = questions.map(({ game, points }, id) => {
    const result = results[id] ?? "void";
    const all = sheets.map((sheet) =>
      id in sheet && result !== "void" ? misses[game](sheet[id] as never, result as never) : Infinity,
    );
    const least = Math.min(...all);
    return all.map((miss) => (miss === Infinity ? 0 : points * (game === "score" ? 3 - miss : Number(miss === least))));
  });
  return sheets.map((_, place) => earnings.reduce((sum, earned) => sum + (earned[place] ?? 0), 0));
}

const total = (stakes: Pick<Stake, "cents">[]): number => stakes.reduce((sum, { cents }) => sum + cents, 0);

/** What each winner is paid. Both lists are in order of joining. */
export function sharesOf(stakes: Stake[], winners: Stake[]): Map<string, number> {
  const shares = winners.map(({ personId, cents }) => ({
    personId,
    cents: Number((BigInt(total(stakes)) * BigInt(cents)) / BigInt(total(winners))),
  }));
  for (const share of shares.slice(0, total(stakes) - total(shares))) share.cents += 1;
  return new Map(shares.map(({ personId, cents }) => [personId, cents]));
}

/** The result that a vote settles on, or null for a refund. `votes` are by person, with null for none. */
export function carriedBy(
  votes: Map<string, BetResult | null>,
  {
    winnersBy,
    stakes,
    ruling,
  }: { winnersBy(result: BetResult | null): Stake[]; stakes: Stake[]; ruling: BetResult | null },
): BetResult | null {
  function carries(result: BetResult | null): boolean {
    const backers = [...votes.keys()].filter((personId) => fact(votes.get(personId)) === fact(result));
    const others = [...votes.keys()].filter((personId) => !backers.includes(personId));
    if (backers.length < others.length + (fact(result) === fact(ruling) ? 0 : 1)) return false;
    const isAmong = (some: Stake[]) => (id: string) => some.some(({ personId }) => personId === id);
    if (!backers.every(isAmong(winnersBy(result)))) return true;
    return backers.length >= 2 && others.length <= 1 && others.every(isAmong(stakes));
  }
  return [...votes.values()].find(carries) ?? null;
}
