import { formatDollars } from "../../../api/contract/money.ts";
import type { RoundNews } from "../../../api/contract/schemas/chat.ts";
import type { GroupTableRow } from "../../../api/contract/schemas/groups.ts";
import type { PoolTableRow } from "../../../api/contract/schemas/pools.ts";
import { counted } from "../../../api/contract/text.ts";
import { shorten } from "./fit-text.ts";
import { actionId, type Button, type Line, type Message } from "./message.ts";

/* The tables of groups and pools, and what a channel hears about a pool's rounds. */

const NAME_UNITS = 40;

const rankedLine = (rank: number | null, name: string, isOwn: boolean, figures: string): Line => [
  rank === null ? "• " : `${["🥇", "🥈", "🥉"][rank - 1] ?? `#${rank}`} `,
  { bold: shorten(name, NAME_UNITS) },
  `${isOwn ? " (you)" : ""} ${figures}`,
];

export function winningsLine(
  { rank, name, netWinnings, wins, losses }: Pick<GroupTableRow, "rank" | "name" | "netWinnings" | "wins" | "losses">,
  isOwn: boolean,
): Line {
  const figures = `${netWinnings > 0 ? "+" : ""}${formatDollars(netWinnings)} (${wins} won, ${losses} lost)`;
  return rankedLine(rank, name, isOwn, rank === null ? "has no result yet" : figures);
}

/** Before anyone has scored, all would share the gold medal. */
export const pointsLine = ({ rank, name, points }: PoolTableRow, isOwn = false): Line =>
  rankedLine(points > 0 ? rank : null, name, isOwn, `· ${counted(points, "point")}`);

/** A page of a table, and then the reader's own row if it is on another page. */
export function tableLines<Row extends { id: string }>(
  { rows, you }: { rows: Row[]; you: Row | null },
  lineOf: (row: Row, isOwn: boolean) => Line,
): Line[] {
  const isElsewhere = you && !rows.some(({ id }) => id === you.id);
  return [...rows.map((row) => lineOf(row, row.id === you?.id)), ...(isElsewhere ? [["…"], lineOf(you, true)] : [])];
}

export const tableButton = (betId: string): Button => ({ label: "Table", action: actionId("pooltable", betId) });

const mentioning = (ids: string[]): Line => ids.flatMap((mention) => [{ mention }, " "]);

/** It must be a message's first line, from which Slack takes the text of its notification. */
export const congratulations = (winners: string[]): Line[] =>
  winners.length > 0 ? [[...mentioning(winners), "You won! 🎉"]] : [];

function newsLines(news: RoundNews): Line[] {
  const round = news.round ? [{ bold: news.round }] : [];
  if (news.kind === "last_call") {
    const { mentions, yetToPick, deadline } = news;
    const others = yetToPick - mentions.length;
    const rest = mentions.length > 0 ? `and ${counted(others, "other")}` : counted(others, "player");
    return [
      ["Yet to pick: ", ...mentioning(mentions), others > 0 ? rest : ""],
      [
        "Last call",
        round.length > 0 ? " for " : "",
        ...round,
        "! The first question locks ",
        { time: deadline, relative: true },
        ".",
      ],
    ];
  }
  const { winners, hasMoreWinners, table } = news;
  const who = winners.map(({ name }) => shorten(name, NAME_UNITS)).join(", ") + (hasMoreWinners ? " and others" : "");
  const outcome = winners[0] ? `won by ${who}, with ${counted(winners[0].points, "point")}.` : "nobody scored.";
  return [
    ...congratulations(news.mentions),
    [round[0] ?? "This round", `: ${outcome}`],
    [],
    ["Top of the table"],
    ...table.map((row) => pointsLine(row)),
  ];
}

export function roundAnnouncement(news: RoundNews, bet: { id: string; question: string }): Message {
  const { label, action } =
    news.kind === "last_call"
      ? { label: "Make picks", action: actionId("pick", bet.id) }
      : { label: "Table", action: actionId("pooltable", bet.id) };
  // The `note` prefix keeps a press here from registering this message as the bet's card.
  return { title: bet.question, lines: newsLines(news), buttons: [[{ label, action: actionId("note", action) }]] };
}
