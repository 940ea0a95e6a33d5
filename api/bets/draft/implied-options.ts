import { NoOptionsError } from "./errors.ts";
import { OPEN_END, OVER_UNDER, readOptions, splitOptions } from "./options.ts";
import { EMOJI, masked, unquoted } from "./quotes.ts";

const CLAUSE = String.raw`(?:^\W*|[,:;.!] | [-–—] )(?:(?:ok|okay|so|but|and|yo|hey|guys) )*`;
const YES_OR_NO = new RegExp(
  String.raw`${CLAUSE}(?:will?|won['’]?t|(?:is|are|was|were|do|does|did|has|have|would|could|should)(?:n['’]?t)?|am|can|shall) (?!(?:you|u|we) (?:think|reckon)\W*$)`,
  "i",
);
/** A question word, or a heading that asks for a name or a number, such as “First to leave” or “Derby winner”. */
const OPEN = new RegExp(
  [
    String.raw`\b(?:who(?:s|se|m|ll)?|wh?ats?|which|hows?|winners?|losers?|scorer|mvp|best|worst|number of)\b`,
    String.raw`${CLAUSE}(?:the )?(?:wh?ens?|wheres?|why|guess|pick|name|first|last|next|most|top|total|final|favou?rite|\w{3,}est)\b`,
    String.raw`\b(?:(?<!to )score|champ(?:ion)?s?|result|count|total|guesses|predictions?)\W*$`,
  ].join("|"),
  "i",
);
const NO_ALTERNATIVE = new RegExp(
  String.raw`\byes or no\b| or (?:not|nah?|no|what|so)\W*$|(?<=\d\S*(?: \w+)?)${OPEN_END}`,
  "gi",
);
const DAY = "(?:tonight|tonite|today|tomorrow|tmrw?|(?:mon|tues|wednes|thurs|fri|satur|sun)day)";
const WHO_WINS = `who(?:['’]?s| is| will)?(?: gonna| going to)? win(?:s|ning)?(?: ${DAY})?`;
const AROUND_ALTERNATIVES = new RegExp(`^(?:${WHO_WINS}|will it be|is it),? |,? ${WHO_WINS}$`, "gi");
/** Words after the alternatives that apply to them all, as in “pizza or tacos for lunch”. */
const OCCASION = new RegExp(String.raw`(?:^| )(?:${DAY}\b|(?:for|at|on|in|this|next) \S|to win\b).*$`, "i");
const NAME = String.raw`[\p{Lu}@][^\s,]*`;
const ENDS_IN_NAMES = new RegExp(String.raw`(?<=(?:^\S+| \p{Ll}+) )${NAME}(?:, ${NAME})*,? or ${NAME}$`, "u");
const ENDS_IN_EMOJI = new RegExp(` ${EMOJI}+$`, "u");
const ONLY_EMOJI = new RegExp(`^${EMOJI}+$`, "u");

const wordsOf = (option: string): string[] =>
  masked(option)
    .split(" ")
    .filter((word) => !/^(?:an?|the)$/i.test(word) && !ONLY_EMOJI.test(word));

/** Nothing marks where the first alternative starts or the last ends, so they count only if they are alike. */
function alternativesIn(text: string): string[] | undefined {
  const [introduction = ""] = /^.*(?::| [-–—]) |^(?:wh|how)[^,]*, /i.exec(masked(text)) ?? [];
  // “How many goals: Arsenal v Spurs” names a match, and offers nothing.
  if (OPEN.test(introduction) && !/\b(?:who|which|winner)/i.test(introduction) && !/ or /i.test(text)) return undefined;
  const list = text.slice(introduction.length).replace(AROUND_ALTERNATIVES, "");
  if (OPEN.test(list) || YES_OR_NO.test(list.replace(/^will (?:or|vs?) /i, ""))) {
    const names = ENDS_IN_NAMES.exec(list)?.[0];
    return names && !/^will /i.test(list.slice(-names.length - 5)) ? splitOptions(names) : undefined;
  }
  const options = splitOptions(list);
  const hasEmoji = options.slice(0, -1).some((option) => ENDS_IN_EMOJI.test(` ${option}`));
  const last = (options.pop() ?? "").replace(ENDS_IN_EMOJI, hasEmoji ? "$&" : "");
  const isOwnOccasion = options.some((option) => OCCASION.test(option));
  options.push((isOwnOccasion ? "" : last.slice(0, OCCASION.exec(masked(last))?.index)) || last);
  const words = options.map(wordsOf);
  const areAlike =
    words.every(({ length }) => length === words[0]?.length) || words.flat().every((word) => /^[\p{Lu}@"]/u.test(word));
  return options.length > 1 && areAlike ? options.map(unquoted) : undefined;
}

/** The options of a question that is followed by none: its own alternatives, or Yes and No where those answer it. */
function impliedOptions(question: string): string[] {
  const text = question.replace(/(?<=[?？!]) \(.*\)$/, "").replace(/[ ?？؟!.]{1,9}$/, "");
  const line = OVER_UNDER.exec(masked(text))?.[1];
  if (line) return [`Over ${line}`, `Under ${line}`];
  const mask = masked(text).replace(NO_ALTERNATIVE, "");
  const isYesOrNo = YES_OR_NO.test(mask);
  if (/ or | \/ |\|/i.test(mask) || (!isYesOrNo && / (?:vs?\.?|versus) |\D\/\D|\bover.under\b/i.test(mask))) {
    const alternatives = /\bo\/u\b/i.test(mask) ? undefined : alternativesIn(text);
    if (alternatives) return alternatives;
  } else if (isYesOrNo || !OPEN.test(mask)) return ["Yes", "No"];
  throw new NoOptionsError("Add the options after the question, like: Who wins? Ana or Bo");
}

/** Emoji and mentions side by side answer a question such as “Who?”. After one such as “Will…?”, emoji are decoration. */
export function optionsFor(question: string, listed: string): string[] {
  const words = listed.split(" ").filter(Boolean);
  const mask = masked(question);
  const couldBeOptions = new Set(words).size > 1 && !YES_OR_NO.test(mask) && !/ (?:or|vs?\.?) /i.test(mask);
  if (couldBeOptions && OPEN.test(mask) && words.every((word) => /^<?@[^,|/]+$/.test(word) || ONLY_EMOJI.test(word)))
    return words;
  const isDecoration = !couldBeOptions && words.every((word) => ONLY_EMOJI.test(word));
  return isDecoration ? impliedOptions(question) : readOptions(listed);
}
