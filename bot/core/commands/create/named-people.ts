import type { ChatPerson } from "../../../../api/contract/schemas/chat.ts";
import type { Mention } from "../../platform.ts";

/** Each mention of a person stands in the line as its place between two marks, so that a name cannot be misread. */
const MARK = "\uFFFC";
const PERSON = `${MARK}(\\d+)${MARK}`;
const STAKE = String.raw`(?:[$€£]\d+(?:[.,]\d+)?|\d+(?:[.,]\d+)?(?:\$| bucks| quid| dollars))`;
const ODDS = `my ${STAKE} (?:to|against) your ${STAKE}`;
const I_BET = String.raw`\bI(?:['’]ll| will)? bet`;
const BET_YOU = String.raw`${I_BET} (?:you|ya)\b`;

const pattern = (source: string): RegExp => new RegExp(source, "i");

const JUDGE = pattern(String.raw`[,;]?\s*\(?(?<!\b(?:the|a|to|will) )\bjudge(?:d by| is)?:?\s*${PERSON}\)?`);
/** "I bet @Sam $5" is spoken to Sam, while "I bet @Sam is late" is about Sam. */
const BET_PERSON = pattern(String.raw`(?<=${I_BET} )(?=${PERSON} (?:${STAKE}|${ODDS}|that\b))`);
const IS_CHALLENGE = pattern(String.raw`${BET_YOU}|\b(?:to|against) your ${STAKE}`);
/** Where a mention says whom the line is spoken to, and so is no part of the question. */
const ADDRESSED = [
  String.raw`^(?:hey )?${PERSON}[\s,:]*(?=${BET_YOU})`,
  String.raw`(?<=${BET_YOU}),?\s*${PERSON}(?:[,:]|(?= (?:${STAKE}|(?:that|it|the|there|I|we|you|he|she|they|my|an?)\b)))`,
  String.raw`^${PERSON}(?:[,:]|(?= (?:will|who|which|does|do|is it|are|can)\b.*\?))`,
  String.raw`(?:,|(?<=${STAKE}|[.?!]))\s*${PERSON}\s*$`,
].map(pattern);
const OPENING = pattern(String.raw`^${BET_YOU}[\s,:]*(?:(${ODDS}|${STAKE}),?\s+)?(?:that\s+)?(.*)$`);

export interface NamedPeople {
  /** The line without the words that named them. */
  text: string;
  opponent?: ChatPerson;
  judge?: ChatPerson;
}

function withMarks(text: string, mentions: Mention[]): string {
  let [marked, rest] = ["", text.replaceAll(MARK, "")];
  for (const [place, { name, person }] of mentions.entries()) {
    const at = rest.indexOf(`@${name}`);
    if (at < 0 || !person) continue;
    marked += `${rest.slice(0, at)}${MARK}${place}${MARK}`;
    rest = rest.slice(at + name.length + 1);
  }
  return marked + rest;
}

/** Turns "I bet you $5 that it rains" into "It rains, $5", since the reader takes the question first. */
function asClaim(text: string): string {
  const [, stake, claim] = OPENING.exec(text) ?? [];
  return claim
    ? claim.replace(/^\p{Ll}(?!\p{Lu})/u, (first) => first.toUpperCase()) + (stake ? `, ${stake}` : "")
    : text;
}

/** Finds a challenge's opponent and "judge @Sam" in a line. The API's reader cannot, since it sees only names. */
export function takeNamedPeople(line: string, mentions: Mention[] = []): NamedPeople {
  let text = withMarks(line.trim(), mentions).replace(BET_PERSON, "you ");
  const personIn = (match?: RegExpExecArray | null): ChatPerson | undefined =>
    match ? mentions[Number(match[1])]?.person : undefined;
  const take = (words: RegExp): ChatPerson | undefined => {
    const match = words.exec(text);
    if (match) text = text.replace(words, "").replace(/^[\s,;:]+/, "");
    return personIn(match);
  };

  const judge = take(JUDGE);
  let opponent: ChatPerson | undefined;
  if (IS_CHALLENGE.test(text)) {
    const addressed = ADDRESSED.find((words) => words.test(text));
    opponent = addressed ? take(addressed) : personIn(pattern(PERSON).exec(text));
    if (opponent) text = asClaim(text);
  }
  const named = text.replace(new RegExp(PERSON, "g"), (_marks, place: string) => `@${mentions[Number(place)]?.name}`);
  return { text: named.trim(), opponent, judge };
}
