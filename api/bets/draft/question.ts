import { limits } from "../../contract/limits.ts";
import type { ParseContext } from "./date-time.ts";
import { cite, ParseError } from "./errors.ts";
import { EXPECTS_VALUE, takeTerms, WEAK_KEYWORD } from "./find-terms.ts";
import { splitOptions } from "./options.ts";
import { masked } from "./quotes.ts";
import { asAmbiguous, HAS_AMOUNT, isRecognised, readTerm, type Term, termsAtStart } from "./term.ts";

interface Parts {
  question: string;
  /** The words that hold the options. */
  rest: string;
  terms: Term[];
}

const QUESTION_MARK = /[?？؟][?？!]*/;
const I_BET =
  /^(?:(?:ok|okay|so|yo|lol|right|alright),? )*(?:(?:i|i['’]?ll|i['’]?d|(?:anyone |who )?(?:wanna|wants? to)) )?(?:bet(?:cha)?|wager)(?: (?:you|u|ya|anyone)(?= (?:my )?[$€£\d]| (?:an?|that|it|the|there|i|we|s?he|they) |.* (?:bucks|quid)))?[,:]? /i;
/** “On” opens a claim only with a verb or a choice: “$5 on the Chiefs” does not say what else could happen. */
const OPENS_CLAIM = /^(?:[,:;] | [-–—] | says (?:that )?| that | on (?=wh|how |.* (?:to|or|vs?\.?) ))/i;
const OPENS_QUESTION =
  /^ (?=["“]|[Ww]h(?:o|at|ich|en|ere)s?\b|[Hh]ow |(?:Will|Is|Are|[Dd]oes|Do|Can|it|he|she|they) |will (?!be |buy |get |cover )|\S+ (?:or|vs?\.?) [^\s$€£\d]+$)/;
const YES_OR_NO = / \(?(yes ?(?:\/|\||or) ?no|y\/n)\)?$/i;

const perhapsInQuestion = (term: Term): Term => ({
  ...term,
  value: new ParseError(
    `${cite(term.words)} could be the ${term.kind === "stake" ? "stake" : "deadline"} or part of the question. End the question with a question mark, and put the stake and deadline after it.`,
  ),
});

/** What comes before the question: “I bet $5 that”, or “$5 by friday:”. A date alone there is part of the question. */
function takeOpening(line: string, context: ParseContext): { terms: Term[]; rest: string } {
  const iBet = I_BET.exec(line)?.[0] ?? "";
  const bareStake = iBet ? /^(?=[\d.]+ (?:says|that|on|it|s?he|they|you) )/i : /^(?=[\d.]+ says )/i;
  const start = line.slice(iBet.length).replace(bareStake, "$$");
  const terms: Term[] = [];
  let rest = start;
  while (terms.length < 3) {
    const text = rest.replace(/^,? /, "");
    const term = termsAtStart(text, context).find((one) => one.keyword && one.keyword !== "on" && isRecognised(one));
    if (!term) break;
    terms.push(term);
    rest = text.slice(term.words.length);
  }
  if (terms.some(({ keyword }) => /^(?:\$|clos|deadline)/.test(keyword))) {
    const isAnnounced = (iBet || terms.length > 1) && !rest.startsWith(" on ");
    const opening = OPENS_CLAIM.exec(rest) ?? (isAnnounced ? /^ / : OPENS_QUESTION).exec(rest);
    return opening ? { terms, rest: rest.slice(opening[0].length) } : { terms: [], rest: line };
  }
  if (!iBet || QUESTION_MARK.test(masked(line)) || /^(?:of|on|is) /i.test(start)) return { terms: [], rest: line };
  const number = /^[\d.]+(?= )/.exec(start)?.[0];
  return {
    terms: number ? [perhapsInQuestion({ ...readTerm(`$${number}`, context), words: number })] : [],
    rest: start.replace(/^that (?!one|guy)/i, ""),
  };
}

/** With no question mark, the question is what is left once the terms and a plain list of options are off its end. */
function splitWithoutQuestionMark(line: string, hasStake: boolean, context: ParseContext): Parts {
  // The placeholder keeps the first words from being taken for terms.
  const { terms, rest: padded } = takeTerms(`_ ${line}`, context);
  const head = padded.slice(2).replace(/(?<=\p{L}{3})\.$/u, "");
  const mask = masked(head);
  const listed = /(?::| [-–—]) (.+)$/.exec(mask);
  const options =
    YES_OR_NO.exec(mask) ??
    (listed && /[/|,]| or | vs? /i.test(listed[0]) ? listed : null) ??
    / ("_+"(?: ?"_+")+|\p{L}+(?:\/\p{L}+)+)$/u.exec(mask) ??
    (/^who/i.test(mask) ? / (@\S+(?: @\S+)+)$/.exec(mask) : null);
  if (options?.[1]) {
    const start = mask.lastIndexOf(options[1]);
    return { question: head.slice(0, options.index), rest: head.slice(start, start + options[1].length), terms };
  }

  // In “$5 on the Chiefs” the last words are no deadline, so the question runs up to their end.
  const stray = terms.find((term) => !isRecognised(term) && WEAK_KEYWORD.test(term.keyword));
  if (stray) {
    const question = line.slice(0, masked(line).lastIndexOf(stray.words) + stray.words.length);
    return { question, rest: "", terms: terms.slice(0, terms.indexOf(stray)) };
  }

  // The term that touches the question may be its end: “snow on Friday”, “gas under $3”, “wins by knockout”.
  const [nearest, ...others] = terms.toReversed();
  const place = nearest ? masked(line).indexOf(nearest.words, head.length) : -1;
  const isSetApart = place < 0 || /[.,;(–—-]/.test(line.slice(head.length, place));
  if (!nearest || !head || isSetApart) return { question: head, rest: "", terms };
  const isStake = nearest.kind === "stake";
  const isInQuestion = isStake ? hasStake : WEAK_KEYWORD.test(nearest.keyword);
  const isUnclear = isStake ? EXPECTS_VALUE.test(mask) || /pounds/i.test(nearest.words) : !isRecognised(nearest);
  if (!isInQuestion && !isUnclear) return { question: head, rest: "", terms };
  return {
    question: line.slice(0, place + nearest.words.length),
    rest: "",
    terms: isInQuestion ? others : [...others, perhapsInQuestion(nearest)],
  };
}

/** A remark in brackets after the question mark belongs to the question, unless it holds options or terms. */
function remarkAt(text: string, context: ParseContext): string {
  const [remark = "", inside = ""] = /^ ?\(([^()]+)\)/.exec(text) ?? [];
  const isList = splitOptions(inside.replace(/,(?= [^,]*$)/, "")).length > 1;
  return isList || takeTerms(inside, context).terms.some(isRecognised) ? "" : remark;
}

function splitFirstLine(line: string, hasStake: boolean, context: ParseContext): Parts {
  const mask = masked(line);
  const quote = /^"_+"/.exec(mask)?.[0].length ?? 0;
  const mark = QUESTION_MARK.exec(mask);
  if (quote > 0 && (!mark || /[?？]/.test(line.charAt(quote - 2))))
    return { question: line.slice(1, quote - 1).trim(), ...takeTerms(line.slice(quote), context) };
  // A question may end inside a quote of its own: Will Sam ask “why?” $5
  const last = mark ?? /\?["”]/.exec(line);
  if (!last) return splitWithoutQuestionMark(line, hasStake, context);
  const asked = last.index + last[0].length;
  const end = asked + remarkAt(line.slice(asked), context).length;
  return { question: line.slice(0, end), ...takeTerms(line.slice(end), context) };
}

/** Each line below the question is an option, or holds only terms. */
function addLines({ question, rest, terms }: Parts, lines: string[], context: ParseContext): Parts {
  const read = lines
    .map((line) => line.replace(/^(?:[-*•]|[\da-e][.)]) /i, ""))
    .map((line) => ({ line, ...takeTerms(line, context) }));
  // Several lines that are bare times are options, such as Monday and Friday.
  const times = read.filter((one) => !one.rest && one.terms.length > 0 && one.terms.every(({ keyword }) => !keyword));
  const options = read.filter((one) => one.rest || (times.includes(one) && (times.length > 1 || one !== read.at(-1))));
  const below = takeTerms([rest, ...options.map(({ line }) => line)].filter(Boolean).join(" | "), context);
  const alone = read.filter((one) => !options.includes(one)).flatMap((one) => one.terms);
  return { question, rest: below.rest, terms: [...alone, ...below.terms, ...terms] };
}

/** An amount left in the question that may have been meant as the stake, in which case the default must not apply. */
function strayAmount(question: string, context: ParseContext): Term | undefined {
  const mask = masked(question);
  const amount = HAS_AMOUNT.exec(mask);
  if (!amount) return undefined;
  const [before, after] = [mask.slice(0, amount.index).trim(), mask.slice(amount.index + amount[0].length)];
  if (EXPECTS_VALUE.test(before) || /\b(?:the|an?|his|her|my|their|that|o\/u)$/i.test(before)) return undefined;
  const term = readTerm(amount[0], context);
  const endsQuestion = /^(?:\W*$| (?:by|until|till?|each|says|anyone)\b)/i.test(after);
  const isOffered =
    !QUESTION_MARK.test(mask) ||
    /(?:^|[,:;]|\bbet\w*(?: you)?)$/i.test(before) ||
    (endsQuestion && Number(term.value) <= limits.maxStakeCents);
  return isOffered ? perhapsInQuestion(term) : undefined;
}

/** A small number after the last option, where no other has one, may be a stake without its sign. */
function strayNumber(options: string, context: ParseContext): Term | undefined {
  const [, words] =
    /^\D+[^\d\s,/|] (\d\d?)$/.exec(masked(options).replace(/^(?:yes|o\/u|over)\b.*| or \d+$/i, "")) ?? [];
  return words ? asAmbiguous({ ...readTerm(`$${words}`, context), words }) : undefined;
}

export function splitLine(typed: string, context: ParseContext): Parts {
  const lines = typed
    .split("\n")
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean);
  const questionLines = Math.max(1, lines.findIndex((line) => QUESTION_MARK.test(masked(line))) + 1);
  const opening = takeOpening(lines.slice(0, questionLines).join(" "), context);
  const isStake = ({ kind }: Term): boolean => kind === "stake";
  const first = splitFirstLine(opening.rest, opening.terms.some(isStake), context);
  const parts = lines.length > questionLines ? addLines(first, lines.slice(questionLines), context) : first;
  const terms = [...parts.terms, ...opening.terms];
  const isSettled = terms.some(isStake) || !opening.rest.startsWith(parts.question);
  const stray = isSettled ? undefined : (strayAmount(parts.question, context) ?? strayNumber(parts.rest, context));
  return { ...parts, terms: stray ? [...terms, stray] : terms };
}
