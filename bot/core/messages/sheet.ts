import type { BetPick } from "../../../api/contract/kinds/kind.ts";
import { hasOptions, wordResult } from "../../../api/contract/kinds/kinds.ts";
import { VOID } from "../../../api/contract/kinds/pool.ts";
import { limits } from "../../../api/contract/limits.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import type { PoolQuestion } from "../../../api/contract/schemas/pools.ts";
import { counted } from "../../../api/contract/text.ts";
import { shorten } from "./fit-text.ts";
import { actionId, type Button, type Line, type Message } from "./message.ts";
import { pageOf, withOptions } from "./pick-input.ts";
import { guessingLines } from "./pick-rows.ts";

/*
 * A pool's private sheet. It lists up to ten questions of a round, and offers the answers to one of them. Each answer
 * is saved and moves on to the next question, so ten winners take ten presses.
 */

const SECTION_SIZE = 10;
const BRIEF_UNITS = 60;

export interface SheetRow extends PoolQuestion {
  /** The pick or the result, whichever the sheet is for. */
  answer: BetPick | null;
  canAnswer: boolean;
  /** It is waiting for this person's answer. */
  isMissing: boolean;
}

export interface Sheet {
  purpose: "picks" | "results" | "claim";
  bet: Bet;
  rows: SheetRow[];
  /** What is said above the questions, and the buttons below them. */
  lines: Line[];
  buttons: Button[];
}

export const wordAnswer = (question: PoolQuestion, answer: BetPick): string =>
  shorten(answer === VOID ? "Void" : wordResult(question, answer), BRIEF_UNITS);

export const briefly = ({ id, question }: PoolQuestion): string => `${id + 1}. ${shorten(question, BRIEF_UNITS)}`;

/** Rounds in their order, with a long one cut into several. */
export function sectionsOf(rows: SheetRow[]): SheetRow[][] {
  const rounds = [...new Set(rows.map(({ round }) => round))].map((name) => rows.filter(({ round }) => round === name));
  return rounds.flatMap((round) =>
    Array.from({ length: Math.ceil(round.length / SECTION_SIZE) }, (_, part) =>
      round.slice(part * SECTION_SIZE, (part + 1) * SECTION_SIZE),
    ),
  );
}

/** The first missing answer of the round that has the most urgent one. */
export function firstMissing(rows: SheetRow[]): SheetRow | undefined {
  const missing = rows.filter(({ isMissing }) => isMissing);
  const [urgent] = missing.toSorted((one, other) => one.deadline.localeCompare(other.deadline));
  return missing.find(({ round }) => round === urgent?.round);
}

export const sheetAction = (
  { bet, purpose }: Pick<Sheet, "bet" | "purpose">,
  verb: string,
  ...args: (string | number)[]
): string => actionId(verb, bet.id, purpose, ...args);

function rowLine({ purpose }: Sheet, row: SheetRow, isCurrent: boolean): Line {
  const { answer, canAnswer, earned } = row;
  const mark = isCurrent ? "👉" : answer !== null ? "✅" : canAnswer || !row.locked ? "▫️" : "🔒";
  const points = purpose === "picks" && earned !== null ? ` · ${counted(earned, "point")}` : "";
  return [`${mark} ${briefly(row)}`, ...(answer === null ? [] : [" · ", { bold: wordAnswer(row, answer) }]), points];
}

function stateOf({ purpose }: Sheet, row: SheetRow): Line {
  const { locked, deadline, result, points, canAnswer } = row;
  if (purpose !== "picks") {
    if (locked) return [canAnswer ? "What was the result?" : "Its result is not yours to enter."];
    return [canAnswer ? "It is still open. A result locks it for good." : "It is still open, so its result must wait."];
  }
  if (locked) return [result === null ? "Locked." : `Result: ${wordAnswer(row, result)}`];
  const worth = points > 1 ? `Worth ${points} times the points. ` : "";
  return [
    `${worth}${canAnswer ? "" : "You can no longer pick on it. "}Locks `,
    { time: deadline, relative: true },
    ".",
  ];
}

function withAnswers(message: Message, sheet: Sheet, row: SheetRow, page?: string): Message {
  if (!hasOptions(row)) {
    const label = sheet.purpose === "picks" ? "Type your picks" : "Type the results";
    const type: Button = { label, action: sheetAction(sheet, "type", row.id), style: "primary" };
    return {
      ...message,
      lines: [...message.lines, ...(sheet.purpose === "picks" ? guessingLines(row) : [])],
      buttons: [[type], ...(message.buttons ?? [])],
    };
  }
  const options = (row.terms.outcomes ?? []).map((text, id) => ({ id, text }));
  return withOptions(
    message,
    { options },
    {
      actionFor: (index) => sheetAction(sheet, "answer", row.id, index),
      shownBy: sheetAction(sheet, "sheet", row.id),
      page,
      style: "primary",
    },
  );
}

interface View {
  /** Its section is listed. */
  row: SheetRow;
  /** Whether its answers are offered, and which page of them. */
  isAsked: boolean;
  page?: string;
  /** What has just happened. */
  notes?: Line[];
}

export function sheetMessage(sheet: Sheet, { row, isAsked, page, notes = [] }: View): Message {
  const sections = sectionsOf(sheet.rows);
  const section = sections.find((each) => each.includes(row)) ?? [];
  const round = sheet.rows.filter((each) => each.round === row.round);
  const answered = round.filter(({ answer }) => answer !== null).length;
  const heading = { picks: "Your picks", results: "Results", claim: "The results, as you say they were" }[
    sheet.purpose
  ];
  const goTo = (label: string, to: SheetRow | undefined, style?: Button["style"]): Button[] =>
    to ? [{ label, action: sheetAction(sheet, "sheet", to.id), style }] : [];
  const rounds = sections.length > 1 ? [{ label: "All rounds", action: sheetAction(sheet, "rounds") }] : [];
  // A page of a long list of options leaves no room for the other questions.
  const listed = isAsked && (row.terms.outcomes?.length ?? 0) > limits.maxOptions ? [row] : section;
  const list: Message = {
    title: sheet.bet.question,
    lines: [
      ...notes,
      ...sheet.lines,
      [{ bold: [heading, row.round].filter(Boolean).join(" · ") }, ` · ${answered} of ${round.length}`],
      ...listed.map((each) => rowLine(sheet, each, isAsked && each === row)),
    ],
    menu: {
      placeholder: "Go to a question",
      choices: section.map((each) => ({ label: briefly(each), value: sheetAction(sheet, "sheet", each.id) })),
    },
  };
  if (!isAsked)
    return {
      ...list,
      buttons: [[...goTo("Next round", firstMissing(sheet.rows), "primary"), ...rounds], sheet.buttons],
    };

  const ordered = sections.flat();
  const at = ordered.indexOf(row);
  const extra =
    sheet.purpose === "picks"
      ? [
          {
            label: row.locked ? "Everyone's picks" : "Who has picked",
            action: actionId("whopicked", sheet.bet.id, row.id),
          },
        ]
      : row.canAnswer
        ? [{ label: "Void it", action: sheetAction(sheet, "answer", row.id, VOID) }]
        : [];
  const asking: Message = {
    ...list,
    lines: [...list.lines, [], [{ bold: `${row.id + 1}. ${row.question}` }], stateOf(sheet, row)],
    buttons: [[...goTo("Back", ordered[at - 1]), ...goTo("Skip", ordered[at + 1]), ...extra, ...rounds], sheet.buttons],
  };
  return row.canAnswer ? withAnswers(asking, sheet, row, page) : asking;
}

export function roundsMessage(sheet: Sheet, page?: string): Message {
  const { shown, turns } = pageOf(sectionsOf(sheet.rows), sheetAction(sheet, "rounds"), page);
  const choices = shown.flatMap((section) => {
    const [first] = section;
    if (!first) return [];
    const answered = section.filter(({ answer }) => answer !== null).length;
    const label = `From question ${first.id + 1} · ${answered} of ${section.length}`;
    const start = section.find(({ isMissing }) => isMissing) ?? first;
    return [
      {
        label: first.round ? `${shorten(first.round, 40)} · ${label}` : label,
        value: sheetAction(sheet, "sheet", start.id),
      },
    ];
  });
  return {
    title: sheet.bet.question,
    lines: [["Which round?"]],
    buttons: [turns],
    menu: { placeholder: "Choose a round", choices },
  };
}
