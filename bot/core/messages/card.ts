import { formatDollars } from "../../../api/contract/money.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import type { Announcement } from "../../../api/contract/schemas/chat.ts";
import type { CancelCause } from "../../../api/contract/vocabulary.ts";
import { actionId } from "../turn.ts";
import type { Button, Line, Message } from "./message.ts";
import { shorten } from "./shorten.ts";

const BAR_CELLS = 8;
const NAMES_SHOWN = 4;
const NAME_UNITS = 24;
const REASON_UNITS = 200;

export const PLAY_MONEY = "Play money. No cash value.";

const cancellations: Record<CancelCause, string> = {
  creator: "Cancelled by its creator.",
  nobody_joined: "Cancelled, because nobody joined.",
  never_ruled: "Cancelled, because it was never ruled.",
  no_verdict: "Cancelled, because the vote backed no outcome.",
  creator_left: "Cancelled, because its creator deleted their account.",
  removed: "Taken down.",
};

function names(people: { name: string }[], total: number): string {
  const shown = people.slice(0, NAMES_SHOWN).map(({ name }) => shorten(name, NAME_UNITS));
  return shown.join(", ") + (shown.length > 0 && total > shown.length ? ` and ${total - shown.length} more` : "");
}

function optionLines(bet: Bet): Line[] {
  return bet.options.flatMap(({ id, text, voteCount }) => {
    const share = voteCount / Math.max(bet.participantCount, 1);
    const filled = Math.round(share * BAR_CELLS);
    const bar = "▰".repeat(filled) + "▱".repeat(BAR_CELLS - filled);
    const backers = names(
      bet.participants.filter(({ option }) => option === id),
      voteCount,
    );
    const hasWon = bet.status === "resolved" && bet.winningOption?.id === id;
    return [
      [hasWon ? "🏆 " : "", { bold: text }],
      [[`${bar} ${Math.round(share * 100)}% (${voteCount})`, backers].filter(Boolean).join(" · ")],
    ];
  });
}

const quoted = (text: string | null | undefined): Line[] => (text ? [[`“${shorten(text, REASON_UNITS)}”`]] : []);

function resultLines(bet: Bet): Line[] {
  const winnerCount = bet.options[bet.winningOption?.id ?? -1]?.voteCount ?? 0;
  const [most, least] = [bet.winners[0], bet.winners.at(-1)].map((winner) => formatDollars(winner?.payout ?? 0));
  const prize = winnerCount === 1 ? `wins ${most}` : `win ${most === least ? most : `${least} to ${most}`} each`;
  const verdict =
    bet.dispute?.verdict === "upheld"
      ? "The vote upheld the ruling. "
      : bet.dispute
        ? "The vote overturned the ruling. "
        : "";
  return [
    [verdict, "Result: ", { bold: bet.winningOption?.text ?? "" }],
    [
      winnerCount === 0
        ? "Nobody picked it, so every stake was returned."
        : `${names(bet.winners, winnerCount)} ${prize}.`,
    ],
    ...quoted(bet.resolutionNote),
    bet.holdUntil && !bet.final
      ? ["Winnings are held until ", { time: bet.holdUntil }, ", or until the losers accept."]
      : ["This is final."],
  ];
}

function stateLines(bet: Bet): Line[] {
  const { status, dispute, cancellation } = bet;
  if (status === "active")
    return [["Open. Betting closes ", { time: bet.deadline }, " (", { time: bet.deadline, relative: true }, ")."]];
  if (status === "pending")
    return [[`Betting is closed. Waiting for ${shorten(bet.creator.name, NAME_UNITS)} to rule.`]];
  if (status === "resolved") return resultLines(bet);
  if (status === "disputed" && dispute) {
    return [
      [
        `Disputed by ${shorten(dispute.by?.name ?? "a player", NAME_UNITS)}. The ruling was `,
        { bold: dispute.ruledOption.text },
      ],
      ...quoted(dispute.reason),
      [`${dispute.votesCast} of ${dispute.voterCount} have voted. The vote ends `, { time: dispute.endsAt }, "."],
    ];
  }
  return [
    [`${cancellations[cancellation?.cause ?? "creator"]} Every stake was returned.`],
    ...quoted(cancellation?.reason),
  ];
}

/** A button for each option, whose action ends in the option's index. */
export const optionButtons = (bet: Bet, verb: string, style?: Button["style"]): Button[] =>
  bet.options.map(({ id, text }) => ({ label: text, action: actionId(verb, bet.id, id), style }));

/** Accept names the ruling that it stands under, so an old message cannot accept a later one. */
export const loserButtons = (bet: Bet): Button[] => [
  { label: "Accept", action: actionId("accept", bet.id, bet.winningOption?.id ?? 0), style: "primary" },
  { label: "Dispute", action: actionId("dispute", bet.id), style: "danger" },
];

function buttonsFor(bet: Bet): Button[][] {
  const press = (label: string, verb: string, style?: Button["style"]): Button => ({
    label,
    action: actionId(verb, bet.id),
    style,
  });
  const open = { label: "Open", url: bet.shareUrl };
  if (bet.removed) return [[open]];
  if (bet.final) return [[press("Rematch", "rematch"), open]];
  if (bet.status === "active")
    return [
      optionButtons(bet, "join", "primary"),
      [press("Close betting", "close"), press("Resolve", "resolve"), open],
    ];
  if (bet.status === "pending")
    return [[press("Resolve", "resolve", "primary"), press("Not decided yet", "later"), open]];
  if (bet.status === "disputed") return [[press("Vote", "ballot", "primary"), open]];
  return [[...loserButtons(bet), open]];
}

/** The same for everyone in the channel, and a function of the bet alone, so any process can draw it at any time. */
export function cardOf(bet: Bet): Message {
  const figures = `Stake ${formatDollars(bet.stake)} · Pot ${formatDollars(bet.totalPot)} · By ${shorten(bet.creator.name, NAME_UNITS)}`;
  return {
    title: bet.question,
    status: bet.status,
    lines: [...optionLines(bet), [], [{ bold: figures }], ...stateLines(bet)],
    footer: PLAY_MONEY,
    buttons: buttonsFor(bet),
  };
}

export function announcementOf(kind: Announcement, bet: Bet): Message {
  const nudge: Line = ["Last call! Betting closes ", { time: bet.deadline, relative: true }, "."];
  return {
    title: bet.question,
    status: bet.status,
    lines: kind === "closing_soon" ? [nudge] : stateLines(bet),
    footer: PLAY_MONEY,
  };
}
