import type { BetTerms } from "../../contract/kinds/kind.ts";
import { limits } from "../../contract/limits.ts";
import type { KindName } from "../../contract/vocabulary.ts";
import { NoOptionsError, ParseError } from "./errors.ts";
import { optionsFor } from "./implied-options.ts";
import { masked, unquoted } from "./quotes.ts";
import { HAS_AMOUNT } from "./term.ts";

const UNIT =
  "kg|kilos|kilograms|grams|lbs?|pounds|oz|ounces|km|miles|cm|mm|met(?:er|re)s|inches|feet|minutes|mins|hours|seconds|°[cf]|%";
const UNIT_IN_QUESTION = new RegExp(String.raw`(?:\bin |how many |\()(${UNIT})(?!\p{L})`, "iu");
const ASKS_NUMBER = /\bhow (?:many|much|long|far|old|tall|heavy|high|big|late|fast|often|hot|cold)\b|\bnumber of\b/i;
const ASKS_DATE = /^(?:\W|(?:ok|so|guess) )*(?:when(?:['’]?s)?|(?:on )?(?:what|which) (?:day|date))\b/i;
const ASKS_SCORE =
  /(?:(?:what(?:['’]?s| is| will)|guess|predict) )?(?:the )?(?:(?:final|exact) )?score(?:line)?(?: be)?(?: (?:of|in|for))?(?!\p{L})/iu;
const VERSUS = / (?:vs?\.?|versus) /i;

/** Words that say how the bet is played, wherever among its terms they stand. */
const SWITCHES = {
  withoutGoingOver: /(?:(?:closest|nearest)(?: guess)?(?: wins)?,? )?without going over(?: wins)?/,
  isClosest: /(?:closest|nearest)(?: (?:guess|one|number|day))? wins/,
  hidden: /(?:hidden|secret) (?:picks|guesses)|(?:picks|guesses) (?:are )?hidden|hidden/,
  unit: new RegExp(`in (${UNIT})`),
};
type Switches = Partial<Record<keyof typeof SWITCHES, string>>;

/** Where the terms may begin: after the question mark or, with none, at the first amount or pause. */
const endOfQuestion = (mask: string): number =>
  (/[?？]/.exec(mask) ?? HAS_AMOUNT.exec(mask) ?? /[,;(]/.exec(mask))?.index ?? mask.length;

/** Takes the switches out of a line. Words inside the question, or among the options, stay. */
export function takeSwitches(line: string): { switches: Switches; rest: string } {
  const switches: Switches = {};
  let rest = line;
  for (const [name, { source }] of Object.entries(SWITCHES)) {
    const mask = masked(rest);
    const isGuessRule = name === "isClosest" || name === "withoutGoingOver";
    const pattern = new RegExp(`(?:^|[,;]? |[,;]|(?<=[?？]))\\(?(?:${source})\\)?(?:[.:](?= |$))?(?=[\\s,;?]|$)`, "gi");
    const found = [...mask.matchAll(pattern)].findLast(({ index }) => isGuessRule || index >= endOfQuestion(mask));
    if (!found) continue;
    const [before, after] = [rest.slice(0, found.index), rest.slice(found.index + found[0].length)];
    if (/(?:[/|]| or)$/i.test(before) || /^ ?(?:[/|]|or )/i.test(after)) continue;
    if (/^, ?hidden$/i.test(found[0]) && /[?？][^?？/|\d]+,[^?？/|\d]+$/.test(masked(before))) {
      throw new ParseError(
        "“hidden” could be an option, or hide the picks. Put it in quotes, or write “hidden picks”.",
      );
    }
    switches[name as keyof Switches] = found[1] ?? name;
    rest = before ? before + after : after.replace(/^[,;]? ?/, "");
  }
  return { switches, rest };
}

/** The sides in “Score: Lions v Bears”, “Lions v Bears, final score?” or “What's the score? Lions v Bears”. */
function sidesIn(text: string): string[] | undefined {
  const mask = masked(text);
  const asked = ASKS_SCORE.exec(mask);
  if (!asked || /(?:\bto|\bwill \S+|\bwho\S*) ?$|\w$/i.test(mask.slice(0, asked.index))) return undefined;
  const parts = [text.slice(0, asked.index), text.slice(asked.index + asked[0].length)];
  const [match, ...others] = parts
    .map((part) => part.replace(/^[\s,:?–—-]+|(?: be)?[\s,:?–—-]*$/g, ""))
    .filter(Boolean);
  const sides = match?.replace(/ (?:today|tonight|tomorrow|on \w+day)$/i, "").split(VERSUS);
  return sides?.length === 2 && others.length === 0 ? sides.map(unquoted) : undefined;
}

/** What a question and the words after it ask for. A question with no options may ask for a guess. */
export function kindAndTermsOf(
  question: string,
  listed: string,
  switches: Switches,
): { kind: KindName; terms: BetTerms } {
  const sides = sidesIn(`${question} ${listed}`.trim());
  if (sides) return { kind: "score", terms: { sides } };
  const mask = masked(question);
  const isGuess = !!(switches.isClosest || switches.withoutGoingOver);
  try {
    if (listed || !isGuess) {
      const outcomes = optionsFor(question, listed);
      if (switches.unit || switches.withoutGoingOver) {
        throw new ParseError("A unit, or “without going over”, is for guessing a number. Leave out the options.");
      }
      return { kind: outcomes.length > limits.maxOptions ? "list" : "choice", terms: { outcomes } };
    }
  } catch (error) {
    if (!(error instanceof NoOptionsError && (ASKS_NUMBER.test(mask) || ASKS_DATE.test(mask)))) throw error;
  }
  if (ASKS_DATE.test(mask) && !switches.withoutGoingOver) return { kind: "date", terms: {} };
  const unit = switches.unit ?? UNIT_IN_QUESTION.exec(mask)?.[1];
  return {
    kind: "number",
    terms: { ...(unit && { unit }), ...(switches.withoutGoingOver && { withoutGoingOver: true }) },
  };
}
