import type { ParseContext } from "./date-time.ts";
import { OVER_UNDER_WORDS, splitOptions } from "./options.ts";
import { EMOJI, masked } from "./quotes.ts";
import { asAmbiguous, HAS_AMOUNT, isRecognised, readTerm, type Term, termsAtEnd, termsAtStart } from "./term.ts";

const ENDS_IN_AMOUNT = new RegExp(`${HAS_AMOUNT.source}$`, "i");
const ENDS_IN_SEPARATOR = /(?:[/|]|(?:^|[ ,])(?:or|vs?\.?|versus))$/i;
const SEPARATOR = /[|"]| \/|\/ |\p{L}\/| (?:or|vs\.?|versus) /iu;
/** Matches a last word that expects an amount or a day after it, such as “over” or “before”. */
export const EXPECTS_VALUE =
  /(?:\b(?:under|over|above|below|than|least|most|exactly|about|around|to|of|and|before|after|from|be|is|costs?|hits?|reach|worth|pays?|spends?|owes?(?: \w+)?|tips?|tops?|exceeds?|raises?)|[<>=~])$/i;
/** Text that ends like this has certainly finished listing options. */
const ENDS_OPTIONS = /(?:^|"|\)|\byes ?(?:\/|\||,|or) ?no)$/i;
/** Keywords that are as likely to be part of an option. */
export const WEAK_KEYWORD = /^(?:|in|within|on|at|before|b4)$/;
const ENDS_IN_OVER_UNDER = new RegExp(`${OVER_UNDER_WORDS}$`, "i");
const CHATTER = /(?:^| )(?:lol|lmf?ao|(?:ha){2,}h?|pls|plz|please|tbh|imo|btw)[.!]*$/i;
const TRAILING_DECORATION = new RegExp(`(?:${EMOJI}|[ .!]){1,40}$`, "u");

/** Takes off punctuation, and a word such as “lol” unless it is the last option. */
function trimEnd(text: string): string {
  const trimmed = text.replace(/(?:[ ,;:?]| [-–—]){1,8}$/, "");
  const before = trimmed.replace(CHATTER, "");
  return before === trimmed || ENDS_IN_SEPARATOR.test(before) ? trimmed : trimEnd(before);
}

/** The longest ending that reads as a term, or else the one that announces a term and cannot be read. */
function candidate(text: string, context: ParseContext): Term | undefined {
  const all = termsAtEnd(text, context);
  const announced = all.filter(({ keyword, words }) => keyword && !SEPARATOR.test(words) && !HAS_AMOUNT.test(words));
  const read = all.find(isRecognised);
  const unread = announced.findLast(({ keyword }) => !WEAK_KEYWORD.test(keyword));
  if (!read) return unread ?? announced[0];
  // In “Monday or Friday by 6pm” the Friday is an option.
  const opensOption = !read.keyword && /(?:[/|,]| or| vs\.?) $/i.test(text.slice(0, -read.words.length));
  if (opensOption && unread && isRecognised(unread)) return unread;
  // In “by easter 6pm” the 6pm is not the deadline, and in “stand by me by 6pm” it is.
  return !read.keyword && unread && unread.words.length > read.words.length ? unread : read;
}

/** Whether an option holds something of the same sort as the term. */
function isAlike(option: string, term: Term, context: ParseContext): boolean {
  if (term.kind === "stake") return HAS_AMOUNT.test(option);
  const isTime = ({ value }: Term): boolean => typeof value === "number";
  return termsAtEnd(option, context).some((other) =>
    term.keyword ? other.keyword === term.keyword && isTime(other) === isTime(term) : isTime(other),
  );
}

/** Decides whether a time straight after an option, with a weak keyword or none, is a term. */
function termWithWeakKeyword(term: Term): Term | undefined {
  if (!isRecognised(term)) return /^(?:in|within) (?:\d|an? (?:few|while|bit))/i.test(term.words) ? term : undefined;
  if (term.keyword || /to(?:day|night|morrow)|\d ?[ap]m|\d:\d|\d{4}/i.test(term.words)) return term;
  return typeof term.value === "number" ? asAmbiguous(term) : undefined;
}

/** The last words as a term, unless they belong to the last option. Options tend to be alike, which tells the two apart. */
function lastTerm(text: string, found: Term[], context: ParseContext): Term | undefined {
  const term = candidate(text, context);
  if (!term) return undefined;
  const lead = text.slice(0, -term.words.length).replace(/ ?\(? ?$/, "");
  const before = trimEnd(lead);
  const isRepeat = found.some(({ kind }) => kind === term.kind);
  const isStake = term.kind === "stake";
  const followsAmount = ENDS_IN_AMOUNT.test(before);

  if (ENDS_IN_SEPARATOR.test(lead)) {
    // Some put bars between all the parts: A | B | $5
    const others = splitOptions(lead);
    const standsOut = others.length > 1 && !others.some((option) => isAlike(option, term, context));
    return standsOut && lead.endsWith("|") && term.keyword && isRecognised(term) && !isRepeat
      ? asAmbiguous(term)
      : undefined;
  }
  if (!term.keyword && ENDS_IN_OVER_UNDER.test(before)) return undefined;
  if (term.kind === "resolveBy") return isRecognised(term) || / by /i.test(term.words) ? term : undefined;
  const couldBeScores = /^[\d/.-]+$/.test(term.words) && !/\d{4}/.test(term.words) && !followsAmount;
  if (!term.keyword && (isRepeat || couldBeScores)) return undefined;
  if (ENDS_OPTIONS.test(before)) return term;

  const options = splitOptions(before);
  const [last = "", previous = ""] = options.toReversed();
  const [isLastAlike, isPreviousAlike] = [last, previous].map((option) => isAlike(option, term, context));
  if (!isStake && !isRepeat && followsAmount && !HAS_AMOUNT.test(previous)) return term;
  const isListed = lead.endsWith(",") && !SEPARATOR.test(before) && isLastAlike && (isPreviousAlike || !previous);
  if (isListed) return undefined;

  const isAwaited = (isStake || !term.keyword) && EXPECTS_VALUE.test(last);
  if (isAwaited && (isRepeat || isPreviousAlike)) return undefined;
  if (isAwaited && previous && !EXPECTS_VALUE.test(previous)) return asAmbiguous(term);
  if (isPreviousAlike && !isLastAlike) {
    const isInOption = isRepeat || !term.keyword || typeof term.value !== "number" || previous.startsWith(`${last} `);
    return isInOption ? undefined : asAmbiguous(term);
  }
  if (isStake) return term;
  if (isRepeat)
    return isRecognised(term) && !WEAK_KEYWORD.test(term.keyword) && found.at(-1)?.kind === "deadline"
      ? term
      : undefined;
  return WEAK_KEYWORD.test(term.keyword) ? termWithWeakKeyword(term) : term;
}

const MAX_TERMS = 4;

const trimStart = (text: string): string => text.replace(/^(?:[ ,;:]|[-–—] )+/, "");

/** The first words as a term, for those who put the stake or the deadline before the options. */
function firstTerm(text: string, context: ParseContext): Term | undefined {
  const term = termsAtStart(text, context).find((one) => one.keyword && isRecognised(one));
  if (!term) return undefined;
  const after = text.slice(term.words.length);
  if (/^ ?(?:[/|]|(?:or|vs?\.?|versus|and|to) )/i.test(after)) return undefined;
  const others = splitOptions(trimStart(after));
  const isAlike = (option: string): boolean =>
    term.kind === "stake" ? HAS_AMOUNT.test(option) : readTerm(option, context).keyword === term.keyword;
  return others.some(isAlike) ? undefined : term;
}

/** Takes the stake and the dates off both ends of the text. What is left between them is the options. */
export function takeTerms(typed: string, context: ParseContext): { terms: Term[]; rest: string } {
  const terms: Term[] = [];
  let rest = trimEnd(trimStart(typed));
  const bare = (): string => masked(trimEnd(rest.replace(TRAILING_DECORATION, "")));
  while (terms.length < MAX_TERMS) {
    const text = bare().replace(/\(([^()]*)\)$/, "($1");
    const term = lastTerm(text, terms, context);
    if (!term) break;
    terms.push(term);
    rest = trimEnd(rest.slice(0, text.length - term.words.length).replace(/\($/, ""));
  }
  while (terms.length < MAX_TERMS) {
    const term = firstTerm(bare(), context);
    if (!term || terms.some(({ kind }) => kind === term.kind)) break;
    terms.push(term);
    rest = trimStart(rest.slice(term.words.length));
  }

  // A lone amount in the last option may be a stake with stray words after it.
  const options = splitOptions(masked(rest));
  const amount = HAS_AMOUNT.exec(options.at(-1) ?? "");
  const isLone = !options.slice(0, -1).some((option) => HAS_AMOUNT.test(option));
  if (amount?.index && isLone && options.length > 1 && !terms.some(({ kind }) => kind === "stake")) {
    terms.push(asAmbiguous(readTerm(amount[0], context)));
  }
  return { terms, rest };
}
