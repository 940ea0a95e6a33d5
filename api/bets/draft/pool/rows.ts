import { invalid } from "../../../platform/errors.ts";
import { readLine } from "./line.ts";
import { HAS_CLOCK } from "./patterns.ts";
import { type Row, refuseRow } from "./row.ts";
import { findHeader, readTable } from "./table.ts";

/** Room for the largest pool, with headings and empty rows between its questions. */
const MOST_LINES = 2000;
const LONGEST_LINE = 8000;

const asks = (row: Row): boolean => !!(row.sides || row.question || row.isOneLine);

/** A row that holds only a round or a date is a heading, and gives it to the rows below. So does a merged cell. */
function underHeadings(rows: Row[]): Row[] {
  const rounds = rows.filter(asks).flatMap(({ round }) => round ?? []);
  const areRoundsMerged = new Set(rounds).size === rounds.length;
  let heading: Pick<Row, "round" | "date" | "time"> = {};
  let dateAbove: string | undefined;
  return rows.flatMap((row) => {
    if (row.problem) return row;
    if (!asks(row)) {
      const isNewDay = row.round || row.date;
      heading = { round: row.round ?? heading.round, date: isNewDay ? row.date : heading.date, time: row.time };
      dateAbove = undefined;
      return [];
    }
    if (row.round && areRoundsMerged) heading.round = row.round;
    const date = row.date ?? heading.date ?? (row.time && dateAbove);
    if (!HAS_CLOCK.test(row.date ?? "")) dateAbove = date;
    return { ...row, round: row.round ?? heading.round, date, time: row.time ?? (row.date ? undefined : heading.time) };
  });
}

/** The rows of pasted lines, cells or CSV that are not a title, a header, a heading or empty. */
export function readRows(text: string): Row[] {
  const lines = text.trimEnd().split(/\r\n?|\n/, MOST_LINES + 1);
  if (lines.length > MOST_LINES) throw invalid("text", "That is more than 2,000 rows. Paste only those that you need.");
  const long = lines.findIndex(({ length }) => length > LONGEST_LINE);
  if (long >= 0) throw refuseRow(long + 1, "It is too long. Give each game or question a row of its own");
  if (/[\0\ufffd]/.test(text)) {
    const row = lines.findIndex((line) => /[\0\ufffd]/.test(line)) + 1;
    throw refuseRow(row, "Some of its characters cannot be read. Save the file as “CSV UTF-8”, or paste its cells");
  }
  const header = findHeader(lines);
  if (header) return underHeadings(readTable(lines, header));
  const rows = lines.flatMap((line, index) => (/[\p{L}\p{N}]/u.test(line) ? readLine(line, index + 1) : []));
  // Numbers that never repeat count the rows, not the rounds.
  const numbers = rows.flatMap(({ round }) => Number(round) || []);
  const areRounds = new Set(numbers).size < numbers.length;
  return underHeadings(rows.map((row) => (areRounds || !Number(row.round) ? row : { ...row, round: undefined })));
}
