/** A number is written for a spreadsheet to add up. Text is only ever text. */
export type Cell = string | { number: string } | null;

/** Without a byte order mark, Excel reads UTF-8 as the system's legacy code page. */
const BYTE_ORDER_MARK = "\ufeff";

/** Spreadsheets may skip invisible characters before a formula, and some read `＝` as `=`. */
const STARTS_FORMULA = /^(?:[\t\r\n]|[\s\p{Cc}\p{Default_Ignorable_Code_Point}]*[=+\-@−])/u;

/** Matches text such as `12/25` or `007`, which a spreadsheet would turn into a date and into 7. */
const LOOKS_NUMERIC = /^[^\p{L}\d]*\d\P{L}*$/u;

function writeCell(cell: Cell): string {
  if (cell === null) return "";
  if (typeof cell !== "string") return cell.number;
  const plain = cell.normalize("NFKC");
  const text = STARTS_FORMULA.test(plain) || LOOKS_NUMERIC.test(plain) ? `'${cell}` : cell;
  return `"${text.replaceAll('"', '""')}"`;
}

/** RFC 4180. An apostrophe goes before any text that a spreadsheet could take for a formula or a number. */
export const toCsv = (rows: readonly (readonly Cell[])[]): string =>
  BYTE_ORDER_MARK + rows.map((row) => `${row.map(writeCell).join(",")}\r\n`).join("");
