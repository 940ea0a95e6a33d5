import { formatDollars } from "./money.ts";
import type { Bet, BetListItem } from "./schemas/bets.ts";
import type { BetStatus, CancelCause } from "./vocabulary.ts";

/** A piece of a sentence. Each surface writes times in its own way, and cuts names and quotes to the room that it has. */
export type Phrase =
  | string
  | { bold: string }
  | { time: string; relative?: boolean }
  | { quote: string }
  /** `total` also counts those who are not in the list. */
  | { people: { name: string }[]; total?: number };

export interface BadgeWording {
  label: string;
  tone: "green" | "yellow" | "orange" | "red" | "grey";
}

/** What the bet means for one viewer. */
export interface StatusLine {
  tone: "info" | "success" | "warning";
  icon: "check" | "clock" | "flag" | "trophy" | "undo";
  title: string;
  detail: Phrase[];
  /** Another bet to go on to. */
  link?: { label: string; url: string };
}

/** Where the viewer goes from here, and what each surface calls the way there. */
export interface NextStep {
  to: "ruling" | "vote" | "result";
  /** The bet is waiting for this viewer to act. */
  isDue: boolean;
  labels: { card: string; embed: string; table: string; chat: string };
}

/** What a chat card offers to a whole channel. The API refuses a press by someone who may not do it. */
export type ChannelAction =
  "join" | "close" | "ruleEarly" | "rule" | "postpone" | "vote" | "acceptOrDispute" | "rematch";

type AnyBet = Bet | BetListItem;

/** Everything that is said about a bet in one status, on every surface. */
interface StatusWording {
  badge: BadgeWording;
  /** The status in a person's list of bets in chat. */
  chatLabel: string;
  /** For one viewer, on a page. Null when there is nothing to tell them yet. */
  toViewer(bet: Bet, now?: number): StatusLine | null;
  /** For a whole channel, as the lines of a chat card. */
  toChannel(bet: Bet): Phrase[][];
  /** For whoever sees a preview of the bet's link. */
  toLinkPreview(bet: Bet): Phrase[];
  channelActions: ChannelAction[];
  nextStep?(bet: AnyBet): NextStep | undefined;
}

const cancelCauses: Record<CancelCause, { page: string; channel: string }> = {
  creator: { page: "Called off by its creator", channel: "Cancelled by its creator." },
  nobody_joined: { page: "Nobody joined in time", channel: "Cancelled, because nobody joined." },
  never_ruled: { page: "No result came in time", channel: "Cancelled, because it was never ruled." },
  no_verdict: { page: "The vote settled nothing", channel: "Cancelled, because the vote backed no outcome." },
  creator_left: {
    page: "Its creator deleted their account",
    channel: "Cancelled, because its creator deleted their account.",
  },
  removed: { page: "Taken down by the host", channel: "Taken down." },
};

export const wordCancelCause = (cause: CancelCause = "creator"): string => cancelCauses[cause].page;

/** Whether the creator gave the result a date of its own, which has not come yet. */
export const isResultAhead = ({ resolveBy, deadline }: AnyBet, now: number): boolean =>
  resolveBy !== deadline && Date.parse(resolveBy) > now;

const quoteLine = (quote: string | null | undefined): Phrase[][] => (quote ? [[{ quote }]] : []);
const sentences = (...parts: (string | null | undefined)[]): string => parts.filter(Boolean).join(" ");
const winnerCountOf = (bet: Bet): number => bet.options[bet.winningOption?.id ?? -1]?.voteCount ?? 0;
const resultSentence = (bet: Bet): string => `“${bet.winningOption?.text}” won.`;

function refundSentence(bet: Bet): string {
  if (bet.viewer?.outcome === "refunded") return `Your ${formatDollars(bet.stake)} is back in your wallet.`;
  return bet.participantCount > 0 ? "Every stake was returned." : "";
}

const active: StatusWording = {
  badge: { label: "Active", tone: "green" },
  chatLabel: "Open",
  toViewer(bet) {
    const pick = bet.options[bet.viewer?.option ?? -1];
    if (!pick) return null;
    const detail = [`${formatDollars(bet.stake)} on “${pick.text}”.`];
    return { tone: "success", icon: "check", title: "You're in!", detail };
  },
  toChannel: ({ deadline }) => [
    ["Open. Betting closes ", { time: deadline }, " (", { time: deadline, relative: true }, ")."],
  ],
  toLinkPreview: (bet) => [`Join for ${formatDollars(bet.stake)} until `, { time: bet.deadline }, "."],
  channelActions: ["join", "close", "ruleEarly"],
};

const NOTHING_TO_RULE = "Betting is closed, and there is nothing to rule on.";

export const isEmpty = ({ totalPot }: AnyBet): boolean => totalPot === 0;

const refundDate = ({ refundAt }: Bet): Phrase[] =>
  refundAt ? ["Without a ruling by ", { time: refundAt }, ", everyone is refunded."] : [];

const pending: StatusWording = {
  badge: { label: "Pending Resolution", tone: "yellow" },
  chatLabel: "Waiting for a ruling",
  toViewer(bet, now) {
    if (isEmpty(bet)) return { tone: "info", icon: "undo", title: "Nobody joined", detail: [NOTHING_TO_RULE] };
    const expected =
      now !== undefined && isResultAhead(bet, now) ? ["Result expected ", { time: bet.resolveBy }, ". "] : [];
    return {
      tone: "warning",
      icon: "clock",
      title: bet.viewer?.isCreator ? "Your call: who won?" : `Waiting for ${bet.creator.name}`,
      detail: ["Betting is closed. ", ...expected, ...refundDate(bet)],
    };
  },
  toChannel: (bet) =>
    isEmpty(bet)
      ? [[`Nobody joined. ${NOTHING_TO_RULE}`]]
      : [["Betting is closed. Waiting for ", { people: [bet.creator] }, " to rule."], refundDate(bet)],
  toLinkPreview: (bet) => [isEmpty(bet) ? NOTHING_TO_RULE : "Betting is closed, and the result is to come."],
  channelActions: ["rule", "postpone"],
  nextStep(bet) {
    const labels = { card: "Resolve Now", embed: "Resolve Now", table: "Resolve", chat: "Needs your ruling" };
    return bet.viewer?.isCreator && !isEmpty(bet) ? { to: "ruling", isDue: true, labels } : undefined;
  },
};

const disputed: StatusWording = {
  badge: { label: "Disputed", tone: "orange" },
  chatLabel: "Under vote",
  toViewer({ viewer, totalPot, dispute }) {
    const held =
      viewer?.outcome === "won"
        ? `Your ${formatDollars(viewer.payout ?? 0)} is held, and depends on the vote.`
        : `The ${formatDollars(totalPot)} pot is held while the players vote.`;
    const detail = dispute ? [`${held} Voting ends by `, { time: dispute.endsAt }, "."] : [held];
    return { tone: "warning", icon: "flag", title: "The result is disputed", detail };
  },
  toChannel({ dispute }) {
    if (!dispute) return [];
    const by = dispute.by ?? { name: "a player" };
    return [
      ["Disputed by ", { people: [by] }, ". The ruling was ", { bold: dispute.ruledOption.text }],
      ...quoteLine(dispute.reason),
      [`${dispute.votesCast} of ${dispute.voterCount} have voted. The vote ends `, { time: dispute.endsAt }, "."],
    ];
  },
  toLinkPreview: () => ["The result is disputed."],
  channelActions: ["vote"],
  nextStep({ viewer }) {
    const isDue = viewer?.voteNeeded ?? false;
    const [card, table] = isDue ? ["Vote Now", "Vote"] : ["View Vote", "View"];
    return { to: "vote", isDue, labels: { card, embed: "View Results", table, chat: "Needs your vote" } };
  },
};

function resultForViewer(bet: Bet): StatusLine {
  const { outcome, payout, canDispute } = bet.viewer ?? {};
  const heldUntil = !bet.final && bet.holdUntil && { time: bet.holdUntil };
  if (outcome === "won") {
    const detail = heldUntil
      ? ["Held until ", heldUntil, ", or until everyone who lost accepts the result."]
      : ["It is in your wallet, ready to spend."];
    return { tone: "success", icon: "trophy", title: `You won ${formatDollars(payout ?? 0)}!`, detail };
  }
  if (outcome === "lost") {
    const recourse = canDispute && heldUntil ? [" You can dispute this until ", heldUntil, "."] : [];
    const detail = [`${resultSentence(bet)} Your ${formatDollars(bet.stake)} went to the winners.`, ...recourse];
    return { tone: "info", icon: "flag", title: "Not this time", detail };
  }
  if (winnerCountOf(bet) === 0) {
    const refund = heldUntil
      ? ["Every stake is refunded, and held until ", heldUntil, " unless all accept sooner."]
      : [refundSentence(bet)];
    const detail = [`${resultSentence(bet)} `, ...refund, ...(canDispute ? [" You can dispute this."] : [])];
    return { tone: "info", icon: "undo", title: "Nobody called it", detail };
  }
  return { tone: "info", icon: "trophy", title: "The result is in", detail: [resultSentence(bet)] };
}

function winnersLine(bet: Bet): Phrase[] {
  const total = winnerCountOf(bet);
  if (total === 0) return [`Nobody picked it, so every stake ${bet.final ? "was returned" : "is refunded"}.`];
  const [most, least] = [bet.winners[0], bet.winners.at(-1)].map((winner) => formatDollars(winner?.payout ?? 0));
  const prize = total === 1 ? `wins ${most}` : `win ${most === least ? most : `${least} to ${most}`} each`;
  return [{ people: bet.winners, total }, ` ${prize}.`];
}

const resolved: StatusWording = {
  badge: { label: "Resolved", tone: "grey" },
  chatLabel: "Result held",
  toViewer(bet) {
    const line = resultForViewer(bet);
    const { verdict, ruledOption } = bet.dispute ?? {};
    if (verdict === "upheld") line.detail.unshift("A vote upheld the ruling. ");
    if (verdict === "overturned") line.detail.unshift(`A vote overturned the ruling for “${ruledOption?.text}”. `);
    return line;
  },
  toChannel(bet) {
    const verdict = bet.dispute && `The vote ${bet.dispute.verdict === "upheld" ? "upheld" : "overturned"} the ruling.`;
    return [
      [sentences(verdict, "Result: "), { bold: bet.winningOption?.text ?? "" }],
      winnersLine(bet),
      ...quoteLine(bet.resolutionNote),
      bet.holdUntil && !bet.final
        ? winnerCountOf(bet) > 0
          ? ["Winnings are held until ", { time: bet.holdUntil }, ", or until the losers accept."]
          : ["The refunds are held until ", { time: bet.holdUntil }, ", or until the players accept."]
        : ["This is final."],
    ];
  },
  toLinkPreview: (bet) => [resultSentence(bet)],
  channelActions: ["acceptOrDispute"],
  nextStep({ viewer }) {
    const isDue = viewer?.canAccept ?? false;
    const embed = isDue && viewer?.canDispute ? "Accept or Dispute" : "View Results";
    return {
      to: "result",
      isDue,
      labels: { card: "View Results", embed, table: "Results", chat: "Accept or dispute" },
    };
  },
};

const REPOSTED = "Fixed and reposted";

export const repostLink = ({ repost }: Bet): StatusLine["link"] =>
  repost ? { label: "Go to the new bet", url: repost.shareUrl } : undefined;

const cancelled: StatusWording = {
  badge: { label: "Cancelled", tone: "red" },
  chatLabel: "Cancelled",
  toViewer(bet) {
    const { cause, reason } = bet.cancellation ?? {};
    const detail = [sentences(reason && `“${reason}”`, refundSentence(bet))];
    const link = repostLink(bet);
    return { tone: "info", icon: "undo", title: link ? REPOSTED : wordCancelCause(cause), detail, link };
  },
  toChannel: ({ cancellation, repost }) => [
    [
      `${repost ? `${REPOSTED} as a new bet.` : cancelCauses[cancellation?.cause ?? "creator"].channel} Every stake was returned.`,
    ],
    ...quoteLine(cancellation?.reason),
  ],
  toLinkPreview: ({ cancellation, repost }) => [`${repost ? REPOSTED : wordCancelCause(cancellation?.cause)}.`],
  channelActions: [],
};

export const statusWording: Record<BetStatus, StatusWording> = { active, pending, disputed, resolved, cancelled };

/** Labels that depend only on whether betting is still open. */
export const bettingLabels = {
  open: {
    deadline: "Closes",
    noPlayers: "Nobody has joined yet.",
    rule: "Close betting and resolve",
    ruleInChat: "Close betting and resolve",
    joinToComment: "Pick an option to join in. ",
  },
  closed: {
    deadline: "Closed",
    noPlayers: "Nobody joined.",
    rule: "Resolve Bet",
    ruleInChat: "Resolve",
    joinToComment: "",
  },
};

/** Writes phrases as plain text, with nothing cut short. */
export function plainText(phrases: Phrase[], formatTime: (at: string) => string): string {
  const written = phrases.map((phrase) => {
    if (typeof phrase === "string") return phrase;
    if ("time" in phrase) return formatTime(phrase.time);
    if ("people" in phrase) return phrase.people.map(({ name }) => name).join(", ");
    return "bold" in phrase ? phrase.bold : `“${phrase.quote}”`;
  });
  return written.join("");
}
