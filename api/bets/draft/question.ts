import type { ParseContext } from "./date-time.ts";
import { ParseError } from "./errors.ts";
import { EXPECTS_VALUE, takeTerms } from "./find-terms.ts";
import { masked } from "./quotes.ts";
import { isRecognised, type Term, termsAtStart } from "./term.ts";

interface Parts {
  question: string;
  /** The words that hold the options. */
  rest: string;
  terms: Term[];
}

const OPENS_QUESTION =
  /^(?:[,:;] | [-–—] | says | that | (?=["“]|[Ww]h(?:o|at|ich|en|ere)\b|[Hh]ow |(?:Will|Is|Are|Does|Do|Can) |will (?:it|we|he|she|they|you|the|there|[A-Z])))/;
const YES_OR_NO = / \(?(yes ?(?:\/|\||or) ?no|y\/n)\)?$/i;

/** Terms ahead of the question, as in “$5 by friday: will it rain?”. A date alone there is part of the question. */
function takeLeadingTerms(line: string, context: ParseContext): { terms: Term[]; rest: string } {
  const terms: Term[] = [];
  let rest = line;
  while (terms.length < 3) {
    const text = rest.replace(/^,? /, "");
    const term = termsAtStart(text, context).find((one) => one.keyword && isRecognised(one));
    if (!term) break;
    terms.push(term);
    rest = text.slice(term.words.length);
  }
  const opening = OPENS_QUESTION.exec(rest);
  const isTerms = terms.some(({ keyword }) => /^(?:\$|clos|deadline)/.test(keyword));
  return opening && isTerms ? { terms, rest: rest.slice(opening[0].length) } : { terms: [], rest: line };
}

/** With no question mark, the question is what is left once the terms and a plain list of options are off its end. */
function splitWithoutQuestionMark(line: string, context: ParseContext): Parts {
  // The placeholder keeps the first words from being taken for terms.
  const { terms, rest: padded } = takeTerms(`_ ${line}`, context);
  const head = padded.slice(2);
  const mask = masked(head);
  const listed = /(?::| [-–—]) (.+)$/.exec(mask);
  const options =
    YES_OR_NO.exec(mask) ??
    (listed && /[/|,]| or | vs/i.test(listed[0]) ? listed : null) ??
    / ("_+"(?: ?"_+")+|\p{L}+(?:\/\p{L}+)+)$/u.exec(mask);
  if (options?.[1]) {
    const start = mask.lastIndexOf(options[1]);
    return { question: head.slice(0, options.index), rest: head.slice(start, start + options[1].length), terms };
  }
  const isUnread = terms.some((term) => !isRecognised(term));
  if (isUnread || /[|/]| (?:or|vs\.?) /i.test(mask) || (terms.at(-1)?.kind === "stake" && EXPECTS_VALUE.test(mask))) {
    throw new ParseError(
      "Put a question mark where the question ends, so that the options, stake and deadline can be told from it.",
    );
  }
  return { question: head, rest: "", terms };
}

export function splitLine(typed: string, context: ParseContext): Parts {
  const opening = takeLeadingTerms(typed.replace(/\s+/g, " ").trim(), context);
  const line = opening.rest;
  const mask = masked(line);
  const quote = /^"_+"/.exec(mask)?.[0].length ?? 0;
  const mark = /[?？؟][?？!]*/.exec(mask);
  const isQuoted = quote > 0 && (!mark || /[?？]/.test(line.charAt(quote - 2)));
  // A question may end inside a quote of its own: Will Sam ask “why?” $5
  const inner = mark || isQuoted ? null : /\?["”]/.exec(line);
  const last = mark ?? inner;
  const end = isQuoted ? quote : last ? last.index + last[0].length : 0;
  const parts = end
    ? {
        question: isQuoted ? line.slice(1, end - 1).trim() : line.slice(0, end),
        ...takeTerms(line.slice(end), context),
      }
    : splitWithoutQuestionMark(line, context);
  return { ...parts, terms: [...parts.terms, ...opening.terms] };
}
