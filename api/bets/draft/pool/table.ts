import { catchParseError, ParseError } from "../errors.ts";
import { splitOptions } from "../options.ts";
import { unquoted } from "../quotes.ts";
import { takeZone } from "../time-zone.ts";
import { gameIn, readLine } from "./line.ts";
import { IS_CLOCK } from "./patterns.ts";
import { isPlaceholder, type Row, readCells, refuseRow } from "./row.ts";

/* Rows under a header, whose columns are found by name. */

/** Each column's names, without spaces or punctuation. Where a header has several, the earliest here counts. */
const NAMES = {
  round: "round roundnumber roundname matchday gameweek matchweek week wk gw stage spieltag jornada",
  date: "date matchdate gamedate datetime dateandtime startdate deadline closes when datum fecha day",
  time: "time kickoff kickofftime ko starttime start matchtime gametime localtime uhrzeit hora",
  zone: "timezone zone tz",
  home: "home hometeam homeside team1 teama side1 player1 host heim",
  away: "away awayteam awayside team2 teamb side2 player2 visitor visitors visitingteam guest gast",
  question: "question questions match fixture game matchup teams category",
  options: "options outcomes choices answers nominees",
  points: "points",
  result: "result score finalscore fulltime ft results answer winner ergebnis",
  homeScore: "homescore homegoals hometeamscore homepoints scorehome goalshome fthg hg score1 goals1",
  awayScore: "awayscore awaygoals awayteamscore awaypoints scoreaway goalsaway ftag ag score2 goals2",
};
type Column = keyof typeof NAMES;

export interface Header {
  /** Its line in the text, from 1. */
  number: number;
  delimiter: string;
  cells: string[];
  places: Partial<Record<Column, number>>;
  /** Columns such as “Option 1”. */
  optionPlaces: number[];
  /** Named in a heading such as “Time (UTC)”. */
  zone?: string;
}

const LINES_ABOVE_HEADER = 20;
const LONGEST_HEADER = 2000;

function splitHeading(heading: string): { name: string; zone?: string } {
  const text = heading.toLowerCase();
  const [, before = text, last = ""] = /^((?:date|time|kick|start|ko).*?)[ _(]+([^ ()]+)\)?$/.exec(text) ?? [];
  const taken = catchParseError(() => takeZone(` ${last}`, "UTC").rest.trim());
  const zone = last && (taken === "" || taken instanceof ParseError) ? last : undefined;
  return { name: (zone ? before : text).replace(/\([^()]*\)|[^\p{L}\d]/gu, ""), zone };
}

function asHeader(cells: string[], number: number, delimiter: string): Header {
  const headings = cells.map(splitHeading);
  const placesOf = (pattern: RegExp): number[] => headings.flatMap(({ name }, at) => (pattern.test(name) ? at : []));
  const places: Header["places"] = {};
  for (const [column, names] of Object.entries(NAMES)) {
    const found = names.split(" ").map((wanted) => headings.findIndex(({ name }) => name === wanted));
    const place = found.find((each) => each >= 0);
    if (place !== undefined) places[column as Column] = place;
  }
  const scores = placesOf(/^(?:score|goals)$/);
  if (scores.length === 2) {
    [places.homeScore, places.awayScore] = Number(places.home) > Number(places.away) ? scores.reverse() : scores;
  }
  const zone = headings[places.time ?? -1]?.zone ?? headings[places.date ?? -1]?.zone;
  return { number, delimiter, cells, places, optionPlaces: placesOf(/^(?:option|choice)(?:\d+|[a-z])$(?<!s)/), zone };
}

/** The first line near the top that names columns. What stands above it is a title. */
export function findHeader(lines: string[]): Header | undefined {
  const top = lines.flatMap((line, index) => (/\p{L}/u.test(line) ? { line, number: index + 1 } : []));
  for (const { line, number } of top.slice(0, LINES_ABOVE_HEADER)) {
    if (line.length > LONGEST_HEADER || line.split('"').length % 2 === 0) continue;
    for (const delimiter of ["\t", ";", ",", "|"].filter((each) => line.includes(each))) {
      const header = asHeader(readCells(line, delimiter, number)[0]?.cells ?? [], number, delimiter);
      const { places } = header;
      const known = Object.keys(places).length + header.optionPlaces.length;
      if (("home" in places && "away" in places) || ("question" in places && known > 1)) return header;
      if (known > 2) throw refuseRow(number, "The header needs columns called Home and Away, or one called Question");
    }
  }
  return undefined;
}

function readRecord({ places, optionPlaces, ...header }: Header, cells: string[], number: number): Row {
  const filled = cells.filter(Boolean);
  const row: Row = { number, text: filled.join(", ") };
  const cell = (column: Column): string => (cells[places[column] ?? -1] ?? "").replaceAll("\n", " ");
  const value = (column: Column): string | undefined => (isPlaceholder(cell(column)) ? undefined : cell(column));
  if (filled.length === 1 && !cell("question").includes("?"))
    return { ...readLine(row.text, number), mayBeTitle: false };
  if (cells.slice(header.cells.length).some(Boolean)) {
    return {
      ...row,
      problem: `It has more cells than the header. Put quotes around any that holds “${header.delimiter}”.`,
    };
  }

  const scores = [value("homeScore"), value("awayScore")];
  const zone = value("zone") ?? header.zone;
  Object.assign(row, { round: value("round"), date: value("date"), time: value("time"), points: value("points") });
  row.result = scores.some(Boolean) ? scores.map((each) => each?.replace(/\.0$/, "")).join("-") : value("result");
  // A column such as “Kick-off” may hold the date too.
  if (!row.date && row.time && !IS_CLOCK.test(row.time)) [row.date, row.time] = [row.time, undefined];
  if (zone && (row.time || row.date)) row[row.time ? "time" : "date"] += ` ${zone}`;
  if (cell("home") || cell("away")) {
    if (!cell("home") || !cell("away"))
      return { ...row, problem: `Its ${cell("home") ? "away" : "home"} side is missing.` };
    const isAsked = /^questions?$/i.test(header.cells[places.question ?? -1] ?? "");
    return { ...row, sides: [cell("home"), cell("away")], question: isAsked ? value("question") : undefined };
  }
  if (!cell("question")) return { ...row, problem: "It has no sides and no question." };
  const listed = cells[places.options ?? -1] ?? "";
  const options = [
    ...(listed.includes("\n") ? listed.split("\n") : splitOptions(listed).map(unquoted)),
    ...optionPlaces.flatMap((place) => cells[place] || []),
  ];
  const game = options.length > 0 || cell("question").includes("?") ? undefined : gameIn(cell("question"));
  return game
    ? { ...row, sides: game.sides, result: row.result ?? game.result }
    : { ...row, question: cell("question"), options };
}

export function readTable(lines: string[], header: Header): Row[] {
  const isHeader = (cells: string[]): boolean => cells.join().toLowerCase() === header.cells.join().toLowerCase();
  return readCells(lines.slice(header.number).join("\n"), header.delimiter, header.number + 1)
    .filter(({ cells }) => !cells.every(isPlaceholder) && !isHeader(cells))
    .map(({ cells, number }) => readRecord(header, cells, number));
}
