import { describeToChannel } from "../../../api/contract/describe-bet.ts";
import { type ChannelAction, type Phrase, repostLink, wordStake } from "../../../api/contract/describe-status.ts";
import type { BetResult } from "../../../api/contract/kinds/kind.ts";
import { wordResult } from "../../../api/contract/kinds/kinds.ts";
import { formatDollars } from "../../../api/contract/money.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import type { Announcement } from "../../../api/contract/schemas/chat.ts";
import { shorten } from "./fit-text.ts";
import { actionId, type Button, type Line, type Message, type Span } from "./message.ts";
import { joinButtons, packAnswer } from "./pick-input.ts";
import { guessingLines, names, type PickRow, pickRows } from "./pick-rows.ts";
import { congratulations, tableButton } from "./tables.ts";

const ROWS_SHOWN = 10;
const QUOTE_UNITS = 200;
/** A tie names every option in it, which could fill a message. */
const RESULT_UNITS = 400;

export const PLAY_MONEY = "Play money. No cash value.";

export const boldResult = (bet: Bet, result: BetResult): Span => spanOf({ bold: wordResult(bet, result) });

function spanOf(phrase: Phrase): Span {
  if (typeof phrase === "string") return phrase;
  if ("people" in phrase) return names(phrase.people, phrase.total);
  if ("bold" in phrase) return { bold: shorten(phrase.bold, RESULT_UNITS) };
  return "quote" in phrase ? `“${shorten(phrase.quote, QUOTE_UNITS)}”` : phrase;
}

/** Joins neighbouring pieces of text, so that an adapter escapes each run of text whole. */
function lineOf(phrases: Phrase[]): Line {
  const line: Line = [];
  for (const span of phrases.map(spanOf)) {
    const last = line.at(-1);
    if (typeof span === "string" && typeof last === "string") line[line.length - 1] = last + span;
    else line.push(span);
  }
  return line;
}

/** The rows that fit, in their own order: the winners, and then those with the most behind them. */
function leadingLines(rows: PickRow[]): Line[] {
  const leading = rows
    .toSorted((one, other) => Number(other.isWinner) - Number(one.isWinner) || other.weight - one.weight)
    .slice(0, ROWS_SHOWN);
  const lines = rows.filter((row) => leading.includes(row)).flatMap((row) => row.lines);
  return rows.length > ROWS_SHOWN ? [...lines, [`…and ${rows.length - ROWS_SHOWN} more.`]] : lines;
}

function whoHasPicked({ pool, picksHidden, entries, participantCount }: Bet): Line[] {
  if (pool) return [[participantCount > 0 ? `Playing: ${names(entries, participantCount)}` : "Nobody has joined yet."]];
  if (!picksHidden) return [];
  return [[participantCount > 0 ? `🔒 Picked: ${names(entries, participantCount)}` : "Nobody has picked yet."]];
}

/** What a group or a repeat adds to a bet, which a player should know before joining. */
export function joiningLines({ group, holdHours, repeat }: Bet): Line[] {
  return [
    group?.isPublic &&
      `Joining makes you a member of the public group ${group.name}, and your name will show in its table.`,
    holdHours && `Winnings are held for up to ${holdHours} hours.`,
    repeat && !repeat.stopped && `Repeats every ${repeat.every}.`,
  ].flatMap((text) => (text ? [[text]] : []));
}

/** A pool's rulings all have the same result, so only their time tells them apart. */
const rulingOf = ({ result, pool, resolvedAt }: Bet): string[] =>
  pool && resolvedAt ? [packAnswer(result), `${Date.parse(resolvedAt)}`] : [packAnswer(result)];

/** Accept names the ruling that it stands under, so an old message cannot accept a later one. */
export const loserButtons = (bet: Bet): Button[] => [
  { label: "Accept", action: actionId("accept", bet.id, ...rulingOf(bet)), style: "primary" },
  { label: "Dispute", action: actionId("dispute", bet.id), style: "danger" },
];

/** The buttons that join or decline have a row to themselves, above the other buttons. */
function buttonRows(bet: Bet, actions: ChannelAction[], hasMoreRows: boolean): Button[][] {
  const button = (label: string, verb: string, style?: Button["style"]): Button[] => [
    { label, action: actionId(verb, bet.id), style },
  ];
  const buttons: Record<ChannelAction, Button[]> = {
    join: [],
    decline: [],
    close: button("Close betting", "close"),
    ruleEarly: button("Resolve", "resolve"),
    rule: button("Resolve", "resolve", "primary"),
    postpone: button("Not decided yet", "later"),
    vote: button("Vote", "ballot", "primary"),
    acceptOrDispute: loserButtons(bet),
    rematch: bet.pool ? [...button("Same again", "rematch"), tableButton(bet.id)] : button("Rematch", "rematch"),
    makePicks: button("Make picks", "pick", "primary"),
    enterResults: [{ label: "Enter results", action: actionId("sheet", bet.id, "results") }],
    table: [tableButton(bet.id)],
  };
  return [
    ...(actions.includes("join") ? [joinButtons(bet)] : []),
    [
      ...actions.flatMap((action) => buttons[action]),
      ...(hasMoreRows ? button("See all", "picks") : []),
      repostLink(bet) ?? { label: "Open", url: bet.shareUrl },
    ],
  ];
}

/** A card depends on the bet alone, so any process can draw it at any time. */
export function cardOf(bet: Bet): Message {
  const { lines, actions } = describeToChannel(bet);
  const rows = bet.pool ? [] : pickRows(bet);
  const judged = bet.judge && bet.status !== "active" ? ` · Judge ${names([bet.judge])}` : "";
  const figures = `Stake ${wordStake(bet)} · Pot ${formatDollars(bet.totalPot)} · By ${names([bet.creator])}${judged}`;
  return {
    title: bet.question,
    status: bet.status,
    lines: [
      ...guessingLines(bet),
      ...leadingLines(rows),
      ...whoHasPicked(bet),
      [],
      [{ bold: figures }],
      ...lines.map(lineOf),
      ...(bet.status === "active" ? joiningLines(bet) : []),
    ],
    footer: PLAY_MONEY,
    buttons: buttonRows(bet, actions, rows.length > ROWS_SHOWN),
  };
}

export function announcementOf(kind: Announcement, bet: Bet, winners: string[] = []): Message {
  const lastCall: Line = ["Last call! Betting closes ", { time: bet.deadline, relative: true }, "."];
  return {
    title: bet.question,
    status: bet.status,
    lines:
      kind === "closing_soon" ? [lastCall] : [...congratulations(winners), ...describeToChannel(bet).lines.map(lineOf)],
    footer: PLAY_MONEY,
  };
}
