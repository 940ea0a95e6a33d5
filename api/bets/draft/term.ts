import { readAmount } from "../../contract/money.ts";
import { DEADLINE_WORDS, MAX_TIME_LENGTH, type ParseContext, readDateTime } from "./date-time.ts";
import { catchParseError, cite, NotATimeError, ParseError } from "./errors.ts";

/** A stake in cents, or a moment in milliseconds, with the words that it was read from. */
export interface Term {
  kind: "stake" | "deadline" | "resolveBy";
  words: string;
  value: number | ParseError;
  /** The word that announces a time, such as “by”. Empty for a time that stands alone. */
  keyword: string;
  /** The second amount of a stake: the highest in “$5-20”, or the opponent's in “my $30 to your $10”. */
  second?: { rule: "maxStake" | "challenge"; cents: number };
}

const spelled: Record<string, number> = {
  ...{ a: 1, one: 1, two: 2, three: 3, four: 4, five: 5, ten: 10, fifteen: 15, twenty: 20, thirty: 30, fifty: 50 },
  ...{ fiver: 5, tenner: 10 },
};
const FIGURE = String.raw`[.,]?\d(?:[\d.,']{0,20}\d)?k?`;
const CURRENCY = String.raw`(?:usd|eur|gbp|doll[ae]rs?|bucks?|bux|euros?|quid|pounds?)\b`;
const AMOUNT = [
  `[-−]?(?:(?:us)?[$＄€£¥₹]|usd|eur|gbp) ?-?${FIGURE}(?: ${CURRENCY})?`,
  String.raw`[-−]?${FIGURE} ?(?:[$＄€£¥₹]|${CURRENCY}|cents\b|(?<=[2-9][05])p\b)`,
  `(?:${Object.keys(spelled).join("|")}) ${CURRENCY}`,
  String.raw`(?:a )?(?:fiver|tenner)\b`,
].join("|");
export const HAS_AMOUNT = new RegExp(`(?<![\\w.,])(?:${AMOUNT})`, "i");
const EACH = "(?:each|stake|per person|pp|a head|a piece)";
const STAKE = new RegExp(
  `^(?:(?:for|stakes?:?|wager:?|bet:?) )?(${AMOUNT})(?: ${EACH})?$|^(${FIGURE}) ${EACH}$|^(?:stake|wager):? (${FIGURE})$`,
  "i",
);
const SIDE = `(${AMOUNT}|${FIGURE})`;
const TWO_AMOUNTS = {
  maxStake: new RegExp(`^(?:(?:for|stakes?:?) )?(?:from )?${SIDE}(?: ?[-–—] ?| to )${SIDE}(?: ${EACH})?$`, "i"),
  challenge: new RegExp(`^my ${SIDE} (?:to|against|for|vs?\\.?) (?:your|ur) ${SIDE}$`, "i"),
};
/** Euros and pounds are play dollars too. */
const CURRENCY_MARKS = new RegExp(`[€£]|eur(?!o)|gbp|${CURRENCY}|^a (?=fiver|tenner)`, "g");
const RESULT = /^(?:results?|resolves?|resolved|resolution)(?: expected| due)?:? (?=\S)/i;
const DEADLINE = new RegExp(`^(?:${DEADLINE_WORDS}|in|within|on|at)(?= )`, "i");

function readStake(amount: string): number | ParseError {
  const figure = amount.toLowerCase().replace(CURRENCY_MARKS, "").trim();
  const reading = readAmount(String(spelled[figure] ?? figure));
  return reading.ok ? reading.cents : new ParseError(reading.error);
}

function readTwoAmounts(words: string): Term | undefined {
  for (const rule of ["maxStake", "challenge"] as const) {
    const [, first, second] = TWO_AMOUNTS[rule].exec(words) ?? [];
    // Without a currency, “5-20” is as likely a score or a date.
    if (!first || !second || (rule === "maxStake" && !HAS_AMOUNT.test(words))) continue;
    const cents = readStake(second);
    const term = { kind: "stake", words, keyword: "$" } as const;
    return cents instanceof ParseError
      ? { ...term, value: cents }
      : { ...term, value: readStake(first), second: { rule, cents } };
  }
  return undefined;
}

/** Reads the words as one term. Words that are no term come back as a deadline whose value is a `NotATimeError`. */
export function readTerm(words: string, context: ParseContext): Term {
  const stake = STAKE.exec(words);
  if (stake) return { kind: "stake", words, value: readStake(stake[1] ?? stake[2] ?? stake[3] ?? ""), keyword: "$" };
  const twoAmounts = readTwoAmounts(words);
  if (twoAmounts) return twoAmounts;
  const result = RESULT.exec(words)?.[0] ?? "";
  const value = catchParseError(() => readDateTime(words.slice(result.length), context).getTime());
  const keyword = (result || DEADLINE.exec(words)?.[0] || "").trim().toLowerCase();
  return { kind: result ? "resolveBy" : "deadline", words, value, keyword };
}

export const isRecognised = (term: Term): boolean => !(term.value instanceof NotATimeError);

/** The terms that the text could end with, longest first. */
export function termsAtEnd(text: string, context: ParseContext): Term[] {
  const starts = [...text.matchAll(/(?<=^|[ ("]|\D,)[^ (]/g)].filter(
    ({ index }) => text.length - index <= MAX_TIME_LENGTH,
  );
  return starts.slice(-14).map(({ index }) => readTerm(text.slice(index), context));
}

/** The terms that the text could begin with, longest first. */
export function termsAtStart(text: string, context: ParseContext): Term[] {
  const ends = [...text.slice(0, MAX_TIME_LENGTH).matchAll(/[^ ,:;](?=[,:;]? |[,:;]?$)/g)];
  return ends
    .slice(0, 12)
    .map(({ index }) => readTerm(text.slice(0, index + 1), context))
    .reverse();
}

export function asAmbiguous(term: Term): Term {
  const name = term.kind === "stake" ? "stake" : "deadline";
  const cause = `${cite(term.words)} could be the ${name} or part of an option. Put the options in quotes.`;
  return { ...term, value: new ParseError(cause) };
}
