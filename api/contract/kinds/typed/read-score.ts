import type { BetTerms, PickReading } from "../kind.ts";
import { score } from "../score.ts";

/** The text with the sides' names replaced by `<` and `>`, the longer name first, since either may hold the other. */
function markSides(text: string, sides: string[]): string {
  const marks = sides.map((name, place) => ({ name: name.normalize("NFKC").toLowerCase(), mark: place ? ">" : "<" }));
  return marks
    .filter(({ name }) => /\p{L}/u.test(name))
    .sort((one, other) => other.name.length - one.name.length)
    .reduce((marked, { name, mark }) => marked.replace(name, mark), text);
}

/** Reads a score as people type it: `2-1`, `2:1`, `2 – 1`, `Bears 2, Lions 1`, or `2-1 Bears` for a win by the Bears. */
export function readScore(terms: BetTerms, typed: string): PickReading<number[]> {
  const refuse = (error: string): PickReading<number[]> => ({ ok: false, error });
  const text = typed.normalize("NFKC").trim().toLowerCase();
  if (text === "") return refuse("Enter a score.");
  const shape = /^([<>]?)[\s:]*(?:win\s*)?(\d+)(?:[\s,:/x\p{Pd}−]|to|([<>]))+(\d+)\s*(?:to |for )?([<>]?)$/u;
  const [, before, one, between, other, after] =
    shape.exec(text) ?? shape.exec(markSides(text, terms.sides ?? [])) ?? [];
  if (!one) {
    return refuse(`“${typed.trim().slice(0, 30)}” is not a score. Write it like 2-1, with ${terms.sides?.[0]} first.`);
  }
  const pick = [Number(one), Number(other)];
  if (!before && !between && after) pick.sort((first, second) => second - first);
  if ((before || (!between && after)) === ">") pick.reverse();
  const problem = score.pickProblem(terms, pick);
  return problem ? refuse(problem) : { ok: true, pick };
}
