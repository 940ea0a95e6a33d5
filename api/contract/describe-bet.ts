import { publicWording } from "./describe-in-public.ts";
import { hasAllResults } from "./describe-pool.ts";
import { type OptionRow, rowsOfBet } from "./describe-rows.ts";
import {
  type BadgeWording,
  bettingLabels,
  type ChannelAction,
  isEmpty,
  isResultAhead,
  type NextStep,
  type Phrase,
  rulerOf,
  type StatusLine,
  statusWording,
} from "./describe-status.ts";
import { limits } from "./limits.ts";
import { formatDollars } from "./money.ts";
import type { Bet, BetListItem } from "./schemas/bets.ts";
import type { PopularBet } from "./schemas/popular.ts";
import { counted } from "./text.ts";
import type { BetStatus } from "./vocabulary.ts";

// Pages, link pictures, chat cards and share text all draw what these functions return, and choose no status wording
// of their own. The viewer is the bet's `viewer`. Pass `now` where a clock runs; without it, the server's status stands.

/** What the viewer is offered. The API still judges every call. Answers to a ruling are in the bet's `viewer`. */
interface AllowedActions {
  /** Also true for someone signed out, who may turn out to be a challenge's opponent. */
  join: boolean;
  changePick: boolean;
  decline: boolean;
  nameJudge: boolean;
  stepDown: boolean;
  reopen: boolean;
  invite: boolean;
  close: boolean;
  moveDeadline: boolean;
  moveResultDate: boolean;
  rule: boolean;
  ruleEarly: boolean;
  cancel: boolean;
  takeBack: boolean;
  rematch: boolean;
  /** Each of a pool's questions says for itself whether it takes a pick, or a result. */
  makePicks: boolean;
  enterResults: boolean;
  addQuestions: boolean;
  moveQuestion: boolean;
  stopRepeating: boolean;
  /** Leave the bet out of its group's table, or count it again. */
  leaveOut: boolean;
}

/** What a whole bet and a bet in a list have in common. */
interface Outline {
  status: BetStatus;
  badge: BadgeWording;
  /** Whether betting is open. */
  isOpen: boolean;
  /** The time left to join. Undefined once betting is closed, and without a clock. */
  msLeft: number | undefined;
  rows: OptionRow[];
  /** The viewer won, and the result is not under a vote. */
  hasWon: boolean;
  nextStep: NextStep | undefined;
}

export interface BetDescription extends Outline {
  /** Null while the viewer can still join. */
  statusLine: StatusLine | null;
  labels: (typeof bettingLabels)["open"];
  can: AllowedActions;
  /** The time left for the viewer to undo their pick, or 0. */
  undoMsLeft: number;
  /** The dispute, while its vote is open. */
  openVote: Bet["dispute"];
  /** While a result is held and may be disputed, when its payouts are released at the latest. */
  heldUntil: string | null;
  /** Betting is closed, and there are stakes to rule on. */
  awaitingRuling: boolean;
  /** While it awaits one, the date that the creator gave the result, if any. */
  resultExpectedAt: string | null;
}

export interface ListedBetDescription extends Outline {
  /** How it ended for the viewer, in a few words. */
  outcome: string | undefined;
  /** The name of whoever must rule, unless that is the viewer. */
  waitingFor: string | undefined;
  /** What friends are waiting for the viewer to do, if the time for it has come. */
  reminder: string | undefined;
  chatLabel: string;
}

/** A deadline passes without a write, so a bet that was read earlier may say `active` for too long. */
export function statusAt(bet: Pick<Bet, "status" | "deadline">, now?: number): BetStatus {
  return bet.status === "active" && now !== undefined && now >= Date.parse(bet.deadline) ? "pending" : bet.status;
}

function outlineOf(bet: Bet | BetListItem, now?: number): Outline {
  const status = statusAt(bet, now);
  const isOpen = status === "active";
  return {
    status,
    badge: statusWording[status].badge,
    isOpen,
    msLeft: isOpen && now !== undefined ? Date.parse(bet.deadline) - now : undefined,
    rows: rowsOfBet(bet, bet.viewer?.pick, status === "resolved" ? bet.result : null),
    hasWon: status === "resolved" && bet.viewer?.outcome === "won",
    nextStep: statusWording[status].nextStep?.(bet),
  };
}

function allowedActions(bet: Bet, status: BetStatus): AllowedActions {
  const { viewer, removed, repost, challenge, hidden, pool } = bet;
  const { isCreator = false, isJudge = false, isRuler = false, isChallenged = false, isBarred = false } = viewer ?? {};
  const isOpen = status === "active";
  const isUnruled = isOpen || status === "pending";
  const isPlaying = (viewer?.pick ?? null) !== null;
  const isForSomeoneElse = viewer !== null && challenge !== null && !challenge.isOpenToAll && !isChallenged;
  const runsIt = isCreator || isJudge;
  const givesResults = isUnruled && (isRuler || Boolean(viewer?.canStandIn));
  const mayRule = givesResults && !isEmpty(bet) && (pool ? !isOpen && hasAllResults(pool) : !bet.picksHidden);
  const hasSeenHowItGoes = isPlaying && Boolean(pool?.locked);
  return {
    join: isOpen && !isPlaying && !isJudge && !isBarred && !isForSomeoneElse,
    changePick: isOpen && isPlaying && hidden && !isBarred && !pool,
    decline: isOpen && isChallenged,
    nameJudge: isOpen && isCreator && !bet.judge && bet.participantCount === Number(isPlaying),
    stepDown: isUnruled && isJudge,
    reopen: status === "pending" && isRuler && !hidden && !challenge && !pool,
    invite: isOpen && viewer !== null && (challenge?.isOpenToAll ?? true),
    close: isOpen && runsIt && !challenge && !(pool && isPlaying),
    moveDeadline: isOpen && runsIt && !pool,
    moveResultDate: runsIt && isUnruled && (isOpen || !isEmpty(bet)),
    rule: mayRule,
    ruleEarly: isOpen && mayRule,
    cancel: (isOpen ? runsIt : isUnruled && isRuler) && !hasSeenHowItGoes,
    takeBack: viewer?.canTakeBack ?? false,
    rematch: (status === "resolved" || status === "cancelled") && !removed && !repost && (isCreator || isPlaying),
    makePicks: pool !== null && isOpen && isPlaying,
    enterResults: pool !== null && givesResults && (!isPlaying || pool.locked > 0),
    addQuestions: pool !== null && isUnruled && runsIt && pool.questions < limits.poolQuestions,
    moveQuestion: pool !== null && isOpen && runsIt,
    stopRepeating: (isCreator || viewer?.groupRole === "organiser") && bet.repeat?.stopped === null,
    leaveOut: viewer?.groupRole === "organiser",
  };
}

const hasOwnResultDate = ({ resolveBy, deadline, closedAt, challenge }: Bet): boolean =>
  resolveBy !== closedAt && (resolveBy !== deadline || challenge !== null);

export function describeBet(bet: Bet, now?: number): BetDescription {
  const outline = outlineOf(bet, now);
  const { status } = outline;
  const undoMs = now !== undefined && bet.viewer?.undoUntil ? Date.parse(bet.viewer.undoUntil) - now : 0;
  const awaitingRuling = status === "pending" && !isEmpty(bet);
  return {
    ...outline,
    statusLine: statusWording[status].toViewer(bet, now),
    labels: bettingLabels[outline.isOpen ? "open" : "closed"],
    can: allowedActions(bet, status),
    undoMsLeft: outline.isOpen && undoMs > 0 ? Math.min(undoMs, limits.undoMs) : 0,
    openVote: status === "disputed" ? bet.dispute : null,
    heldUntil: status === "resolved" && !bet.final ? bet.holdUntil : null,
    awaitingRuling,
    resultExpectedAt: awaitingRuling && hasOwnResultDate(bet) ? bet.resolveBy : null,
  };
}

function outcomeOf({ status, viewer, final }: BetListItem): string | undefined {
  if (status === "disputed") return "Held for a vote";
  if (viewer.outcome === "refunded" && !final) return "Refund held";
  if (viewer.outcome === "won") return `You won ${formatDollars(viewer.payout ?? 0)}`;
  return viewer.outcome ? { lost: "You lost", refunded: "Refunded" }[viewer.outcome] : undefined;
}

function reminderOf(bet: BetListItem, step: NextStep | undefined, now: number): string | undefined {
  if (step?.to === "picks") return `${counted(bet.viewer.picksMissing, "pick")} to make`;
  if (step?.to === "ruling" && bet.pool?.resultOwedSince) return "Your turn to enter results";
  if (step?.to === "ruling" && !isResultAhead(bet, now)) return "Your turn to resolve";
  if (!step?.isDue || step.to === "ruling") return undefined;
  if (step.to === "challenge") return "Your turn to accept or decline";
  return step.to === "vote" ? "Your turn to vote" : "Your turn to accept or dispute";
}

export function describeListedBet(bet: BetListItem, now?: number): ListedBetDescription {
  const outline = outlineOf(bet, now);
  const { status, nextStep } = outline;
  return {
    ...outline,
    outcome: outcomeOf(bet),
    waitingFor: status === "pending" && !bet.viewer.isRuler && !isEmpty(bet) ? rulerOf(bet).name : undefined,
    reminder: now === undefined ? undefined : reminderOf(bet, nextStep, now),
    chatLabel: nextStep?.isDue ? nextStep.labels.chat : statusWording[status].chatLabel,
  };
}

export function describePopularBet(
  bet: PopularBet,
  now: number,
): Pick<Outline, "isOpen" | "msLeft" | "rows"> & { note: string; canJoin: boolean } {
  const isOpen = statusAt(bet, now) === "active";
  const options = bet.options.map((text, id) => ({ id, text, voteCount: bet.voteCounts[id] ?? 0 }));
  return {
    isOpen,
    msLeft: isOpen ? Date.parse(bet.deadline) - now : undefined,
    rows: rowsOfBet({ ...bet, options, participants: [] }, bet.viewerPick),
    note: isOpen ? counted(bet.participants, "participant") : "Betting closed",
    canJoin: isOpen && bet.canJoin && bet.viewerPick === null,
  };
}

/** The bet as a chat card tells it, which is the same for everyone in the channel. */
export function describeToChannel(bet: Bet): { lines: Phrase[][]; actions: ChannelAction[] } {
  const { toChannel, channelActions } = publicWording[bet.status];
  return {
    lines: toChannel(bet),
    actions: bet.removed || bet.repost ? [] : bet.final ? ["rematch"] : channelActions(bet),
  };
}

/** Where the bet stands and what is at stake, for a preview of its link. */
export function describeInLinkPreview(bet: Bet): Phrase[] {
  const status = publicWording[bet.status].toLinkPreview(bet);
  if (bet.status === "cancelled" || bet.participantCount === 0) return status;
  return [...status, ` ${formatDollars(bet.totalPot)} pot, ${counted(bet.participantCount, "player")}.`];
}

/** Why the viewer cannot do each of these, if they cannot. A chat card offers its buttons to everyone, so it must say. */
export function describeRefusals(bet: Bet): Record<"pick" | "manage" | "cancel" | "rule" | "vote", string | undefined> {
  const { status, isOpen, can, openVote } = describeBet(bet);
  const { viewer, judge, creator } = bet;
  const onlyCreator = `Only ${creator.name}, who made this bet, can do that.`;
  const onlyRuler = judge ? `Only ${judge.name}, this bet's judge, can do that.` : onlyCreator;
  const isOver = isOpen || status === "pending" ? undefined : `This bet is already ${bet.status}.`;
  const manage = viewer?.isCreator || viewer?.isJudge ? isOver : onlyCreator;
  const notYet = isEmpty(bet)
    ? "Nobody has joined, so there is nothing to rule on."
    : bet.pool
      ? "Every question needs a result first. Enter one, or make it void."
      : "Close betting first, which shows the picks.";
  const cannotCancel =
    bet.pool?.locked && viewer?.stake
      ? "A question has locked, so only someone with no stake in this pool can cancel it."
      : onlyRuler;
  const noVote = bet.dispute ? "The vote on this bet has ended." : "This bet is not disputed.";
  const onlyVoters = `Only this bet's players and its ${judge ? "judge" : "creator"} can vote.`;
  return {
    pick: isOpen ? undefined : "Betting on this has closed.",
    manage,
    cancel: manage ?? (can.cancel ? undefined : cannotCancel),
    rule: viewer?.isRuler || viewer?.canStandIn ? (isOver ?? (can.rule ? undefined : notYet)) : onlyRuler,
    vote: !openVote ? noVote : viewer?.canVote ? undefined : onlyVoters,
  };
}
