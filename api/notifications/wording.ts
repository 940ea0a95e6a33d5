import type { BetRow } from "../bets/tables.ts";
import { formatCents } from "../contract/money.ts";
import { mayObject } from "../contract/payout.ts";
import { counted } from "../contract/text.ts";
import type { CancelCause, NotificationKind } from "../contract/vocabulary.ts";
import type { NotificationRow } from "./tables.ts";

interface Facts extends Pick<NotificationRow, "userId" | "betId" | "outcome" | "payoutCents" | "otherActors"> {
  actor: string;
  bet: Pick<BetRow, "cancelCause" | "cancelReason" | "finalAt" | "winnersAnswer" | "judgeId"> | null;
}

export interface Wording {
  title: string;
  /** What became of the reader's stake, with which a message begins. */
  outcome?: string;
  /** What the person can do about it, for messages that are read away from the bet. */
  advice: string;
  path: string;
  /** The reader can still accept or dispute the ruling that this tells of. */
  awaitsAnswer?: boolean;
}

function outcomeSuffix({ outcome, payoutCents }: Facts): string {
  if (outcome === "won") return `: you won ${formatCents(payoutCents ?? 0)}`;
  if (outcome === "refunded") return `: your ${formatCents(payoutCents ?? 0)} is back in your wallet`;
  return outcome === "lost" ? ": you lost" : "";
}

function outcomeOf({ outcome, payoutCents }: Facts): string | undefined {
  if (outcome === "won") return `You won ${formatCents(payoutCents ?? 0)}`;
  if (outcome === "refunded") return `You get your ${formatCents(payoutCents ?? 0)} back`;
  return outcome === "lost" ? "You lost" : undefined;
}

const awaitsAnswer = ({ outcome, bet }: Pick<Facts, "outcome" | "bet">): boolean =>
  outcome !== null && bet?.finalAt === null && mayObject(bet, outcome);

const SHORT_LINE = 80;

/** For people's words in a title, which is also a mail's subject. */
export function oneShortLine(text: string): string {
  const letters = [...text.replace(/\s+/g, " ")];
  return letters.slice(0, SHORT_LINE).join("") + (letters.length > SHORT_LINE ? "…" : "");
}

const cancelCauses: Record<CancelCause, string> = {
  creator: " by its creator",
  nobody_joined: ", because nobody joined",
  never_ruled: ", because it was never ruled",
  no_verdict: ", because the vote settled nothing",
  creator_left: ", because its creator deleted their account",
  removed: " by the host",
  judge: " by its judge",
  declined: ", because the challenge was declined",
};

function whyCancelled({ bet }: Facts): string {
  const reason = oneShortLine(bet?.cancelReason ?? "");
  return cancelCauses[bet?.cancelCause ?? "creator"] + (reason && ` (“${reason}”)`);
}

const bet = ({ betId }: Facts): string => `/bet/${betId}`;
const result = (facts: Facts): string => `${bet(facts)}/resolution`;

export const wordings: Record<NotificationKind, (facts: Facts) => Wording> = {
  invited: (facts) => ({ title: `${facts.actor} invited you to a bet`, advice: "Make your pick.", path: bet(facts) }),
  friend_request: ({ actor }) => ({
    title: `${actor} wants to be friends`,
    advice: "Accept or decline.",
    path: "/friends",
  }),
  friend_added: ({ actor }) => ({
    title: `You and ${actor} are now friends`,
    advice: "See your friends.",
    path: "/friends",
  }),
  needs_ruling: (facts) => ({
    title: facts.bet?.judgeId === facts.userId ? "A bet that you judge needs a ruling" : "Your bet needs a ruling",
    advice: "Say who won. If it is not decided yet, move the date, or every stake will be refunded.",
    path: `${bet(facts)}/resolve`,
  }),
  postponed: (facts) => ({
    title: `${facts.actor} postponed the result, and with it the refund date`,
    advice: "See the new dates.",
    path: bet(facts),
  }),
  result: (facts) => ({
    title:
      facts.outcome === "refunded" && awaitsAnswer(facts)
        ? `${facts.actor} ruled that nobody won: your ${formatCents(facts.payoutCents ?? 0)} refund is held`
        : `${facts.actor} ruled${outcomeSuffix(facts)}`,
    outcome: outcomeOf(facts),
    advice: awaitsAnswer(facts) ? "Accept the result, or dispute it while the money is held." : "See the result.",
    awaitsAnswer: awaitsAnswer(facts),
    path: result(facts),
  }),
  taken_back: (facts) => ({
    title: `${facts.actor} took the ruling back`,
    advice: "The stakes are in escrow again until the next ruling.",
    path: bet(facts),
  }),
  dispute: (facts) => ({
    title: `${facts.actor} disputed the result`,
    advice: "Vote on what really happened.",
    path: result(facts),
  }),
  vote_needed: (facts) => ({
    title: "A dispute is waiting for your vote",
    advice: "Vote before it ends.",
    path: result(facts),
  }),
  verdict: (facts) => ({
    title: `The vote is over${outcomeSuffix(facts)}`,
    outcome: outcomeOf(facts),
    advice: "See the verdict.",
    path: result(facts),
  }),
  refund: (facts) => ({
    title: `A bet was cancelled${whyCancelled(facts)}${outcomeSuffix(facts)}`,
    outcome: outcomeOf(facts),
    advice: "See the bet.",
    path: bet(facts),
  }),
  webhook_off: () => ({
    title: "A webhook of yours failed for three days, and is switched off",
    advice: "Mend its receiver, then switch it on again.",
    path: "/webhooks",
  }),
  reported: () => ({
    title: "A player reported something to you",
    advice: "Take it down, or dismiss the report.",
    path: "/host?tab=reports",
  }),
  name_removed: () => ({
    title: "The host took your name and username down",
    advice: "Choose new ones.",
    path: "/account",
  }),
  challenged: (facts) => ({ title: `${facts.actor} challenged you`, advice: "Accept or decline.", path: bet(facts) }),
  challenge_accepted: (facts) => ({
    title: `${facts.actor} accepted the challenge`,
    advice: "Both stakes are in escrow.",
    path: bet(facts),
  }),
  named_judge: (facts) => ({
    title: `${facts.actor} asked you to judge a bet`,
    advice: "You will say who won. If you would rather not, step down.",
    path: bet(facts),
  }),
  judge_left: (facts) => ({
    title: "The judge stepped down, so the bet's creator will rule",
    advice: "See the bet.",
    path: bet(facts),
  }),
  reopened: (facts) => ({
    title: `${facts.actor} reopened betting`,
    advice: "See the new deadline.",
    path: bet(facts),
  }),
  group_bet: (facts) => ({
    title: `${facts.actor} made a bet in your group`,
    advice: "Make your pick.",
    path: bet(facts),
  }),
  picks_due: (facts) => ({
    title: "Last call to make your picks",
    advice: "The round locks soon.",
    path: bet(facts),
  }),
  questions_added: (facts) => ({
    title: `${facts.actor} added questions to a pool`,
    advice: "Make your picks.",
    path: bet(facts),
  }),
  question_moved: (facts) => ({
    title: `${facts.actor} postponed a question in a pool`,
    advice: "See the new deadline.",
    path: bet(facts),
  }),
  repeat_stopped: (facts) => ({ title: "Your bet has stopped repeating", advice: "See why.", path: bet(facts) }),
  closing_soon: (facts) => ({ title: "Last call to make your pick", advice: "Betting closes soon.", path: bet(facts) }),
  joined: (facts) => ({
    title: `${facts.actor}${facts.otherActors > 0 ? ` and ${counted(facts.otherActors, "other")}` : ""} joined your bet`,
    advice: "See who is in.",
    path: bet(facts),
  }),
  commented: (facts) => ({ title: `${facts.actor} commented on your bet`, advice: "Read it.", path: bet(facts) }),
};
