import { countWinners } from "./describe-picks.ts";
import { wordPoolResult } from "./describe-pool.ts";
import type { BetResult } from "./kinds/kind.ts";
import { type Asked, hasOptions, optionsIn, wordPick, wordResult } from "./kinds/kinds.ts";
import { isPoolAnswers } from "./kinds/pool.ts";
import { formatDollars } from "./money.ts";
import type { Bet, BetListItem } from "./schemas/bets.ts";
import type { PoolProgress } from "./schemas/pools.ts";
import { counted } from "./text.ts";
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
  /** A pool's results are entered where it is ruled. */
  to: "challenge" | "picks" | "ruling" | "vote" | "result";
  /** The bet is waiting for this viewer to act. */
  isDue: boolean;
  labels: { card: string; embed: string; table: string; chat: string };
}

/** What a chat card offers to a whole channel. The API refuses a press by someone who may not do it. */
export type ChannelAction =
  | "join"
  | "decline"
  | "close"
  | "ruleEarly"
  | "rule"
  | "postpone"
  | "vote"
  | "acceptOrDispute"
  | "rematch"
  | "makePicks"
  | "enterResults"
  | "table";

type AnyBet = Bet | BetListItem;

/** The whole result, where `winningOption` names only the first of a tie. Empty while there is none. */
export const wordRuling = (bet: Bet): string =>
  bet.result === null ? "" : bet.pool ? wordPoolResult(bet.pool) : wordResult(bet, bet.result);

/** What one person is told about a bet in one status. `describe-in-public.ts` has what everyone is told. */
interface StatusWording {
  badge: BadgeWording;
  /** The status in a person's list of bets in chat. */
  chatLabel: string;
  /** For one viewer, on a page. Null when there is nothing to tell them yet. */
  toViewer(bet: Bet, now?: number): StatusLine | null;
  nextStep?(bet: AnyBet): NextStep | undefined;
}

const cancelCauses: Record<CancelCause, string> = {
  creator: "Called off by its creator",
  nobody_joined: "Nobody joined in time",
  never_ruled: "No result came in time",
  no_verdict: "The vote settled nothing",
  creator_left: "Its creator deleted their account",
  judge: "Called off by its judge",
  declined: "The challenge was declined",
  removed: "Taken down by the host",
};

export const wordCancelCause = (cause: CancelCause = "creator"): string => cancelCauses[cause];

export const rulerOf = (bet: Pick<Bet, "judge" | "creator"> & Partial<Pick<Bet, "standIn">>): Bet["creator"] =>
  bet.standIn ?? bet.judge ?? bet.creator;

/** "$10.00", "$5.00 to $20.00" or "$30.00 against $10.00". */
export function wordStake(bet: {
  stake: number;
  maxStake?: number | null;
  challenge?: { stake: number } | null;
}): string {
  const { stake, maxStake, challenge } = bet;
  if (challenge) return `${formatDollars(stake)} against ${formatDollars(challenge.stake)}`;
  return formatDollars(stake) + (maxStake && maxStake > stake ? ` to ${formatDollars(maxStake)}` : "");
}

export const ownStake = ({ viewer }: AnyBet): string => formatDollars(viewer?.stake ?? 0);

/** Whether the result has a date of its own, which has not come yet. A challenge closes before its deadline by itself. */
export const isResultAhead = ({ resolveBy, deadline, challenge }: AnyBet, now: number): boolean =>
  (resolveBy !== deadline || challenge !== null) && Date.parse(resolveBy) > now;

export const sentences = (...parts: (string | null | undefined)[]): string => parts.filter(Boolean).join(" ");

export const resultSentence = (bet: Bet): string =>
  `${bet.pool ? wordRuling(bet) : resultClause(bet, bet.result).replace(/^the/, "The")}.`;

/** Completes “Ana ruled that …” or “Ben says that …”. Null is the claim that nobody won. */
export function resultClause(bet: Asked, result: BetResult | null): string {
  if (result === null) return hasOptions(bet) ? "no option won" : "nobody won";
  if (isPoolAnswers(result)) {
    const { length } = Object.keys(result);
    return length === 0 ? "the results are right as entered" : `${counted(length, "result")} should change`;
  }
  const winners = optionsIn(bet, result).map((index) => `“${wordPick(bet, index)}”`);
  if (winners.length === 0) return `the result was ${wordResult(bet, result)}`;
  return `${winners.join(" and ")} ${winners.length > 1 ? "tied" : "won"}`;
}

/** Whose acceptance ends the hold on a result that has winners. */
export const whoAccepts = ({ winnersAnswer }: Pick<Bet, "winnersAnswer">): string =>
  winnersAnswer ? "every other player" : "everyone who lost";

function refundSentence(bet: Bet): string {
  if (bet.viewer?.outcome === "refunded") return `Your ${ownStake(bet)} is back in your wallet.`;
  return bet.participantCount > 0 ? "Every stake was returned." : "";
}

export function opponentPhrase({ challenge }: Bet): Phrase {
  if (challenge?.opponent) return { people: [challenge.opponent] };
  return challenge?.isOpenToAll ? "anyone" : "a friend";
}

function whyViewerCannotPick(bet: Bet): StatusLine | null {
  const { viewer, challenge } = bet;
  const notice = (title: string, ...detail: Phrase[]): StatusLine => ({ tone: "info", icon: "flag", title, detail });
  if (viewer?.isJudge) return notice("You are the judge", "You will say who won, so you do not play.");
  if (viewer?.isBarred) return notice("You cannot join", "You gave this bet more time, so you sit it out.");
  if (!viewer || !challenge || challenge.isOpenToAll || viewer.isChallenged) return null;
  return notice("One against one", "This challenge is for ", opponentPhrase(bet), ".");
}

const givesResults = ({ viewer }: AnyBet): boolean => Boolean(viewer?.isRuler || viewer?.canStandIn);

/** Asks whoever rules a pool for the results of its locked questions, and then a player for the next round's picks. */
function nextStepInPool(bet: AnyBet, { resultOwedSince }: PoolProgress): NextStep | undefined {
  if (resultOwedSince && givesResults(bet)) {
    const labels = { card: "Enter Results", embed: "Enter Results", table: "Results", chat: "Needs results" };
    return { to: "ruling", isDue: true, labels };
  }
  const labels = { card: "Make Picks", embed: "Make Picks", table: "Pick", chat: "Needs your picks" };
  return bet.viewer?.picksMissing ? { to: "picks", isDue: true, labels } : undefined;
}

const standInOffer = (bet: Bet): Phrase[] =>
  bet.viewer?.canStandIn ? [{ people: [rulerOf(bet)] }, " is late, so as an organiser you can stand in. "] : [];

function resultsOwed(bet: Bet): StatusLine | null {
  if (!bet.pool?.resultOwedSince || !givesResults(bet)) return null;
  const waiting = `${counted(bet.pool.locked - bet.pool.decided, "locked question has", "locked questions have")} no result yet.`;
  return { tone: "warning", icon: "clock", title: "Results to enter", detail: [...standInOffer(bet), waiting] };
}

const active: StatusWording = {
  badge: { label: "Active", tone: "green" },
  chatLabel: "Open",
  toViewer(bet) {
    const { viewer, challenge, picksHidden } = bet;
    const owed = resultsOwed(bet);
    if (owed || !viewer || viewer.pick === null) return owed ?? whyViewerCannotPick(bet);
    const detail: Phrase[] = [`${ownStake(bet)} on ${bet.pool ? "your picks" : `“${wordPick(bet, viewer.pick)}”`}.`];
    if (challenge) detail.push(" Waiting for ", opponentPhrase(bet), " to accept.");
    if (picksHidden) detail.push(` Only you can see ${bet.pool ? "each until it locks" : "it until betting closes"}.`);
    return { tone: "success", icon: "check", title: "You're in!", detail };
  },
  nextStep(bet) {
    const { viewer, pool } = bet;
    if (pool) return nextStepInPool(bet, pool);
    const labels = { card: "Accept or Decline", embed: "Accept or Decline", table: "Answer", chat: "Challenges you" };
    return viewer?.isChallenged ? { to: "challenge", isDue: true, labels } : undefined;
  },
};

export const NOTHING_TO_RULE = "Betting is closed, and there is nothing to rule on.";

/** Nobody joined, or nobody took the challenge. */
export const isEmpty = ({ totalPot, challenge, options }: AnyBet): boolean =>
  challenge ? options[challenge.option]?.voteCount === 0 : totalPot === 0;

export const refundDate = ({ refundAt }: Bet): Phrase[] =>
  refundAt ? ["Without a ruling by ", { time: refundAt }, ", everyone is refunded."] : [];

const pending: StatusWording = {
  badge: { label: "Pending Resolution", tone: "yellow" },
  chatLabel: "Waiting for a ruling",
  toViewer(bet, now) {
    if (isEmpty(bet)) return { tone: "info", icon: "undo", title: "Nobody joined", detail: [NOTHING_TO_RULE] };
    const owed = resultsOwed(bet);
    if (owed) return { ...owed, detail: [...owed.detail, " ", ...refundDate(bet)] };
    const question = bet.pool ? "Every result is in" : "Your call: who won?";
    const expected =
      now !== undefined && isResultAhead(bet, now) ? ["Result expected ", { time: bet.resolveBy }, ". "] : [];
    return {
      tone: "warning",
      icon: "clock",
      title: bet.viewer?.isRuler ? question : `Waiting for ${rulerOf(bet).name}`,
      detail: [
        bet.challenge ? "The challenge is on. " : "Betting is closed. ",
        ...standInOffer(bet),
        ...expected,
        ...refundDate(bet),
      ],
    };
  },
  nextStep(bet) {
    if (isEmpty(bet) || !givesResults(bet)) return undefined;
    if (bet.pool?.resultOwedSince) return nextStepInPool(bet, bet.pool);
    const labels = { card: "Resolve Now", embed: "Resolve Now", table: "Resolve", chat: "Needs your ruling" };
    return { to: "ruling", isDue: true, labels };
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
    const recourse = canDispute ? " You can accept or dispute it too." : "";
    const detail = heldUntil
      ? ["Held until ", heldUntil, `, or until ${whoAccepts(bet)} accepts the result.${recourse}`]
      : ["It is in your wallet, ready to spend."];
    return { tone: "success", icon: "trophy", title: `You won ${formatDollars(payout ?? 0)}!`, detail };
  }
  if (outcome === "lost") {
    const recourse = canDispute && heldUntil ? [" You can dispute this until ", heldUntil, "."] : [];
    const detail = [`${resultSentence(bet)} Your ${ownStake(bet)} went to the winners.`, ...recourse];
    return { tone: "info", icon: "flag", title: "Not this time", detail };
  }
  if (countWinners(bet) === 0) {
    const refund = heldUntil
      ? ["Every stake is refunded, and held until ", heldUntil, " unless all accept sooner."]
      : [refundSentence(bet)];
    const detail = [`${resultSentence(bet)} `, ...refund, ...(canDispute ? [" You can dispute this."] : [])];
    return { tone: "info", icon: "undo", title: "Nobody called it", detail };
  }
  return { tone: "info", icon: "trophy", title: "The result is in", detail: [resultSentence(bet)] };
}

const resolved: StatusWording = {
  badge: { label: "Resolved", tone: "grey" },
  chatLabel: "Result held",
  toViewer(bet) {
    const line = resultForViewer(bet);
    const { verdict, ruledOption } = bet.dispute ?? {};
    if (verdict === "upheld") line.detail.unshift("A vote upheld the ruling. ");
    if (verdict === "overturned")
      line.detail.unshift(`A vote overturned the ruling${bet.pool ? "" : ` for “${ruledOption?.text}”`}. `);
    return line;
  },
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

export const REPOSTED = "Fixed and reposted";

export const repostLink = ({ repost }: Bet): StatusLine["link"] =>
  repost ? { label: "Go to the new bet", url: repost.shareUrl } : undefined;

const cancelled: StatusWording = {
  badge: { label: "Cancelled", tone: "red" },
  chatLabel: "Cancelled",
  toViewer(bet) {
    const { exactCause, reason } = bet.cancellation ?? {};
    const detail = [sentences(reason && `“${reason}”`, refundSentence(bet))];
    const link = repostLink(bet);
    return { tone: "info", icon: "undo", title: link ? REPOSTED : wordCancelCause(exactCause), detail, link };
  },
};

export const statusWording: Record<BetStatus, StatusWording> = { active, pending, disputed, resolved, cancelled };

/** Labels that depend only on whether betting is still open. */
export const bettingLabels = {
  open: {
    deadline: "Closes",
    noPlayers: "Nobody has joined yet.",
    rule: "Close betting and resolve",
    ruleInChat: "Close betting and resolve",
    joinToComment: "Make a pick to join in. ",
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
