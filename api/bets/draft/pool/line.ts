import { cite } from "../errors.ts";
import { splitOptions } from "../options.ts";
import { IS_CLOCK, LATER_WHEN, LEADING_WHEN, ROUND, SCORE, VERSUS } from "./patterns.ts";
import { isPlaceholder, type Row, readCells, tidy } from "./row.ts";

/* A row with no header above it, typed or from a spreadsheet. Its parts are known by how they look. */

const LONGEST_GAME = 400;
const LIST_MARK = /^(?:[-*•] |\d{1,3}\) |\d{1,3}\. (?!FC |FSV |jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec))/i;
const IS_SCORE = new RegExp(String.raw`^${SCORE}(?: ?\(.*\))?$`);
const SCORE_BETWEEN = new RegExp(`^(.+?) (${SCORE}) (?![(]|vs?\\.? )(.*\\p{L}.*)$`, "u");
const SCORE_AFTER = new RegExp(String.raw`:? (${SCORE}(?: \(.*\))?)$`);
const SCORE_EACH = /^(\D.*?|\d+\p{L}.*?) ([1-9]?\d|1\d\d),? (.*\p{L}.*) ([1-9]?\d|1\d\d)$/u;
const LEADING_ROUND = new RegExp(`^(${ROUND})(?:$|:| [-–—] | (?=[(\\d]))`, "i");

const trimmed = (text: string): string => text.replace(/^[ ,:.|–—-]+|[ ,:|–—-]+$/g, "");

/** “Lions v Bears”, “Lions v Bears 2-1” or “Lions 2-1 Bears”. */
export function gameIn(text: string): Pick<Row, "sides" | "result"> | undefined {
  if (text.length > LONGEST_GAME) return undefined;
  const after = SCORE_AFTER.exec(text);
  const names = text.slice(0, after?.index);
  const [, first, between, second] = (!after && SCORE_BETWEEN.exec(text)) || [];
  if (first && second && !VERSUS.test(first)) return { sides: [first, second], result: between };
  // A dash may be part of a name, so it parts the sides only where no word does.
  const sides = [/ vs?\.? /, / (?:vs?\.?|versus) /i, VERSUS, / at /]
    .map((word) => names.split(word))
    .find(({ length }) => length > 1);
  return sides?.length === 2 ? { sides: sides.map(trimmed), result: after?.[1] } : undefined;
}

interface Parts extends Pick<Row, "round" | "sides" | "result"> {
  when: string[];
  numbers: string[];
  /** Whatever is none of the others. */
  words: string[];
}

/** Takes a date or a time off either end of a cell, and gives what is left. */
function takeWhen(cell: string, { when }: Parts): string {
  const leading = LEADING_WHEN.exec(cell)?.[0] ?? "";
  // The “Sun” of “Sun Devils” is no day.
  const isWhen = leading.length >= cell.replace(/[.:]$/, "").length || /\d/.test(leading);
  const rest = isWhen ? trimmed(cell.slice(leading.length)) : cell;
  if (isWhen && rest && !gameIn(rest) && !LATER_WHEN.test(` ${rest}`) && /^\S+(?: time)?$/.test(rest)) {
    when.push(cell);
    return "";
  }
  if (isWhen) when.push(leading);
  const from = /^.+? (?:vs?\.?|versus|@|[-–—x]|at) \S/i.exec(rest)?.[0].length ?? rest.length;
  const later = LATER_WHEN.exec(rest.slice(from));
  if (!later) return rest;
  const tail = rest.slice(from + later.index + later[0].length);
  const score = SCORE_AFTER.exec(tail);
  const scored = score && !IS_CLOCK.test(score[1] ?? "") ? score : undefined;
  when.push(tail.slice(0, scored?.index).replace(/\)$/, ""));
  return rest.slice(0, from + later.index) + (scored?.[0] ?? "");
}

function sortCell(cell: string, parts: Parts): void {
  const round = LEADING_ROUND.exec(cell);
  if (round) parts.round = round[1];
  const text = round ? trimmed(cell.slice(round[0].length)).replace(/^\((.*)\)$/, "$1") : cell;
  const isSecondClock = parts.when.some((each) => /\d:\d|[ap]m/i.test(each));
  if (/^\d{1,3}$/.test(text)) parts.numbers.push(text);
  else if (IS_SCORE.test(text) && (isSecondClock || !IS_CLOCK.test(text))) parts.result = text;
  else if (text) {
    const rest = takeWhen(text, parts);
    const game = parts.sides ? undefined : gameIn(rest);
    if (game) Object.assign(parts, { sides: game.sides, result: game.result ?? parts.result });
    if (game) parts.round ??= parts.words.pop();
    else if (rest) parts.words.push(rest);
  }
}

function dateAndTime(when: string[]): Pick<Row, "date" | "time"> {
  const joined = (isClock: boolean) => when.filter((each) => IS_CLOCK.test(each) === isClock).join(" ") || undefined;
  return { date: joined(false), time: joined(true) };
}

function questionIn(row: Row, cells: string[]): Row {
  const place = cells.findIndex((cell) => /[?？]/.test(cell));
  const parts: Parts = { when: [], numbers: [], words: [] };
  const isOptions = (cell: string, at: number): boolean =>
    at === place + 1 && splitOptions(cell).length > 1 && !LEADING_WHEN.test(cell);
  for (const [at, cell] of cells.entries()) {
    if (at !== place && !isOptions(cell, at)) sortCell(cell, parts);
  }
  const listed = cells.find(isOptions);
  const options = listed ? splitOptions(listed) : parts.words;
  const result = listed ? parts.words[0] : options.length === 0 ? parts.numbers.at(-1) : undefined;
  return { ...row, ...dateAndTime(parts.when), round: parts.round, question: cells[place], options, result };
}

export function readLine(line: string, number: number): Row {
  const text = tidy(line).replace(LIST_MARK, "");
  const row: Row = { number, text };
  const delimiter = ["\t", ";"].find((each) => line.trim().includes(each)) ?? ",";
  const isQuestion = /\S[?？]|: .+(?: \/ |\|)/.test(text.slice(0, LONGEST_GAME)) && !/[,;\t]\?/.test(line);
  if (isQuestion && !/[?？]"?[\t;]|^[^?]*[\t;]/.test(line)) return { ...row, isOneLine: true };
  const unreadable = `${cite(text)} is not a game or a question. Write it like “Lions v Bears, sun 1pm” or “Best film? A / B / C”.`;
  if (!isQuestion && text.length > LONGEST_GAME) return { ...row, problem: unreadable };
  const cells = (readCells(delimiter === "," ? text : line, delimiter, number)[0]?.cells ?? []).filter(
    (cell) => !isPlaceholder(cell),
  );
  if (isQuestion)
    return cells.some((cell) => /[?？]/.test(cell)) && cells.length < 100
      ? questionIn(row, cells)
      : { ...row, isOneLine: true };
  const heading = /^#+ (.+)|^(.+):$/.exec(text);

  const parts: Parts = { when: [], numbers: [], words: [] };
  for (const cell of heading ? [heading[1] ?? heading[2] ?? ""] : cells) sortCell(cell, parts);
  const { numbers, words, when } = parts;
  const [, first, firstScore, second, secondScore] = SCORE_EACH.exec(words.join(", ")) ?? [];
  if (parts.sides) {
    if (when.length === 0 && words[0] && !parts.result) when.push(words[0]);
  } else if (first && second && !parts.result) {
    Object.assign(parts, { sides: [first, second], result: `${firstScore}-${secondScore}` });
  } else if (words.length === 2) parts.sides = words;
  else if (heading) parts.round ??= words.pop();
  if (numbers.length >= 2) parts.result ??= numbers.splice(-2).join("-");

  const { sides, result, round = numbers.at(-1) } = parts;
  const found = { ...row, ...dateAndTime(when), sides, result, round };
  if (sides || (words.length === 0 && !result && numbers.length === 0)) return found;
  const tooMany = "Its two sides cannot be told from its other cells. Add a header, such as: Round, Date, Home, Away.";
  return { ...found, problem: words.length > 2 ? tooMany : unreadable };
}
