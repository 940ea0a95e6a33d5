import { describeBet, describeToChannel } from "../../../api/contract/describe-bet.ts";
import type { OptionRow } from "../../../api/contract/describe-rows.ts";
import { type ChannelAction, type Phrase, repostLink } from "../../../api/contract/describe-status.ts";
import { formatDollars } from "../../../api/contract/money.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import type { Announcement } from "../../../api/contract/schemas/chat.ts";
import { shorten } from "./fit-text.ts";
import { actionId, type Button, type Line, type Message, type Span } from "./message.ts";
import { pickButtons } from "./pick-input.ts";

const BAR_CELLS = 8;
const NAMES_SHOWN = 4;
const NAME_UNITS = 24;
const QUOTE_UNITS = 200;

export const PLAY_MONEY = "Play money. No cash value.";

function names(people: { name: string }[], total: number = people.length): string {
  const shown = people.slice(0, NAMES_SHOWN).map(({ name }) => shorten(name, NAME_UNITS));
  return shown.join(", ") + (shown.length > 0 && total > shown.length ? ` and ${total - shown.length} more` : "");
}

function spanOf(phrase: Phrase): Span {
  if (typeof phrase === "string") return phrase;
  if ("people" in phrase) return names(phrase.people, phrase.total);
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

function rowLines({ text, count, share, percent, backers, isWinner }: OptionRow): Line[] {
  const filled = Math.round(share * BAR_CELLS);
  const bar = "▰".repeat(filled) + "▱".repeat(BAR_CELLS - filled);
  return [
    [isWinner ? "🏆 " : "", { bold: text }],
    [[`${bar} ${percent ?? 0}% (${count})`, names(backers, count)].filter(Boolean).join(" · ")],
  ];
}

/** Accept names the ruling that it stands under, so an old message cannot accept a later one. */
export const loserButtons = (bet: Bet): Button[] => [
  { label: "Accept", action: actionId("accept", bet.id, bet.winningOption?.id ?? 0), style: "primary" },
  { label: "Dispute", action: actionId("dispute", bet.id), style: "danger" },
];

/** The pick input has a row to itself, above the other buttons. */
function buttonRows(bet: Bet, actions: ChannelAction[]): Button[][] {
  const button = (label: string, verb: string, style?: Button["style"]): Button[] => [
    { label, action: actionId(verb, bet.id), style },
  ];
  const buttons: Record<Exclude<ChannelAction, "join">, Button[]> = {
    close: button("Close betting", "close"),
    ruleEarly: button("Resolve", "resolve"),
    rule: button("Resolve", "resolve", "primary"),
    postpone: button("Not decided yet", "later"),
    vote: button("Vote", "ballot", "primary"),
    acceptOrDispute: loserButtons(bet),
    rematch: button("Rematch", "rematch"),
  };
  return [
    ...(actions.includes("join") ? [pickButtons(bet, "join", "primary")] : []),
    [
      ...actions.flatMap((action) => (action === "join" ? [] : buttons[action])),
      repostLink(bet) ?? { label: "Open", url: bet.shareUrl },
    ],
  ];
}

/** A card depends on the bet alone, so any process can draw it at any time. */
export function cardOf(bet: Bet): Message {
  const { lines, actions } = describeToChannel(bet);
  const figures = `Stake ${formatDollars(bet.stake)} · Pot ${formatDollars(bet.totalPot)} · By ${names([bet.creator])}`;
  return {
    title: bet.question,
    status: bet.status,
    lines: [...describeBet(bet).rows.flatMap(rowLines), [], [{ bold: figures }], ...lines.map(lineOf)],
    footer: PLAY_MONEY,
    buttons: buttonRows(bet, actions),
  };
}

export function announcementOf(kind: Announcement, bet: Bet): Message {
  const lastCall: Line = ["Last call! Betting closes ", { time: bet.deadline, relative: true }, "."];
  return {
    title: bet.question,
    status: bet.status,
    lines: kind === "closing_soon" ? [lastCall] : describeToChannel(bet).lines.map(lineOf),
    footer: PLAY_MONEY,
  };
}
