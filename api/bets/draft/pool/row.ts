import { setImmediate } from "node:timers/promises";
import { CsvError, type Info, parse } from "csv-parse/sync";
import { Refusal } from "../../../platform/errors.ts";
import { ParseError } from "../errors.ts";

/** What one pasted row says, still in its own words. */
export interface Row {
  /** Its line in the text, from 1. */
  number: number;
  text: string;
  round?: string;
  date?: string;
  time?: string;
  sides?: string[];
  question?: string;
  options?: string[];
  points?: string;
  result?: string;
  /** Words after a game or a question that no header explains: its deadline in fixtures, and otherwise its result. */
  remark?: string;
  /** It is a question with its options and deadline, for the one-line reader. */
  isOneLine?: boolean;
  /** Why it is neither a game nor a question. */
  problem?: string;
  /** Its problem is only that it is plain words, as a title would be. */
  mayBeTitle?: boolean;
}

export const refuseRow = (row: number, cause: string): Refusal =>
  new Refusal(400, "invalid", `Row ${row}: ${cause.replace(/\.?$/, ".")}`, { field: "text", extra: { row } });

/** Reads each row, and puts its number on a refusal. A full paste can take a second, so other calls get turns. */
export async function eachRow<Each extends Row, Value>(rows: Each[], read: (row: Each) => Value): Promise<Value[]> {
  const values: Value[] = [];
  for (const row of rows) {
    await setImmediate();
    try {
      values.push(read(row));
    } catch (error) {
      throw error instanceof ParseError || error instanceof Refusal ? refuseRow(row.number, error.message) : error;
    }
  }
  return values;
}

/** A line break inside a cell stays, since it may part options. */
export const tidy = (cell: string): string =>
  cell
    .replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : " "))
    .trim();

/** What people put in a cell that has no value yet. */
export const isPlaceholder = (cell: string): boolean =>
  /^(?:[\s\p{Pd}:?_`]*|vs?\.?|@|tb[acd]|#?n\/a|null)$/iu.test(cell);

/** The records of CSV text that starts at line `first`. A quote that is never closed is refused. */
export function readCells(text: string, delimiter: string, first: number): { number: number; cells: string[] }[] {
  const records: { number: number; cells: string[] }[] = [];
  let number = first;
  const on_record = (cells: string[], { lines }: Info): null => {
    records.push({ number, cells: cells.map(tidy) });
    number = first + lines;
    return null;
  };
  try {
    parse(text, { delimiter, relax_column_count: true, relax_quotes: true, ltrim: delimiter !== "\t", on_record });
  } catch (error) {
    throw error instanceof CsvError ? refuseRow(number, "A quotation mark is opened and not closed") : error;
  }
  return records;
}
