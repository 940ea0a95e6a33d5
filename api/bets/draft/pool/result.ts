import { DateTime } from "luxon";
import { sidesOf, winningOption } from "../../../contract/games.ts";
import type { BetPick, PickReading } from "../../../contract/kinds/kind.ts";
import type { Asked } from "../../../contract/kinds/kinds.ts";
import { VOID } from "../../../contract/kinds/pool.ts";
import { readDate } from "../../../contract/kinds/typed/read-date.ts";
import { readNumber } from "../../../contract/kinds/typed/read-number.ts";
import { readScore } from "../../../contract/kinds/typed/read-score.ts";
import { limits } from "../../../contract/limits.ts";
import type { ParseContext } from "../date-time.ts";
import { cite, ParseError } from "../errors.ts";
import { splitOptions } from "../options.ts";

/** Names with the same key differ only in case, accents, spacing or punctuation. */
export const nameKey = (name: string): string =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("&", "and")
    .replace(/[\u0300-\u036f]|[\s\p{P}]/gu, "");

function pickOf<Pick extends BetPick>(reading: PickReading<Pick>): Pick {
  if (reading.ok) return reading.pick;
  throw new ParseError(reading.error);
}

/** What follows a score in brackets is the half-time score or a shoot-out. */
function scoreIn(text: string, sides: string[], isReversed: boolean): number[] {
  const bare = text.replace(/^ft:? |(?<=\d) ?(?:\(.*\)|ft|a\.?e\.?t\.?|ot)$/gi, "");
  const score = pickOf(readScore({ sides: isReversed ? sides.toReversed() : sides }, bare));
  return isReversed ? score.reverse() : score;
}

/** Reads one question's result. `isReversed` says that its row names the two sides the other way round. */
export function readResult({ kind, terms }: Asked, text: string, context: ParseContext, isReversed = false): BetPick {
  if (text.length > limits.questionLength) throw new ParseError(`${cite(text)} is too long for a result.`);
  if (text.toLowerCase() === VOID) return VOID;
  if (kind === "score") return scoreIn(text, terms.sides ?? [], isReversed);
  if (kind === "number") return pickOf(readNumber(terms, text));
  if (kind === "date") {
    const today = DateTime.fromJSDate(context.now, { zone: context.timeZone }).toISODate() ?? "";
    return pickOf(readDate(text, { today, expect: "behind" }));
  }
  const { outcomes = [] } = terms;
  const keys = outcomes.map(nameKey);
  const placeOf = (name: string): number =>
    outcomes.includes(name) ? outcomes.indexOf(name) : keys.indexOf(nameKey(name));
  if (placeOf(text) >= 0) return placeOf(text);
  const tied = /^tie:/i.test(text) ? splitOptions(text.slice(4)).map(placeOf) : [];
  if (tied.length > 1 && !tied.includes(-1)) return tied;
  const sides = sidesOf(terms);
  if (!sides || !/\d\D+\d/.test(text)) throw new ParseError(`${cite(text)} is not one of its options.`);
  const winner = winningOption(outcomes, scoreIn(text, sides, isReversed));
  if (winner === undefined)
    throw new ParseError("That is a draw, which nobody could pick. Name the winner, or write “void”.");
  return winner;
}
