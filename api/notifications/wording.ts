import { formatCents } from "../contract/money.ts";
import type { NotificationKind } from "../contract/vocabulary.ts";
import type { NotificationRow } from "./tables.ts";

interface Facts extends Pick<NotificationRow, "betId" | "outcome" | "payoutCents"> {
  actor: string;
}

interface Wording {
  title: string;
  /** What the person can do about it, for messages that are read away from the bet. */
  advice: string;
  path: string;
}

function outcomeSuffix({ outcome, payoutCents }: Facts): string {
  if (outcome === "won") return `: you won ${formatCents(payoutCents ?? 0)}`;
  if (outcome === "refunded") return `: your ${formatCents(payoutCents ?? 0)} is back in your wallet`;
  return outcome === "lost" ? ": you lost" : "";
}

const bet = ({ betId }: Facts): string => `/bet/${betId}`;
const result = (facts: Facts): string => `${bet(facts)}/resolution`;

export const wordings: Record<NotificationKind, (facts: Facts) => Wording> = {
  invited: (facts) => ({ title: `${facts.actor} invited you to a bet`, advice: "Make your pick:", path: bet(facts) }),
  friend_request: ({ actor }) => ({
    title: `${actor} wants to be friends`,
    advice: "Accept or decline:",
    path: "/friends",
  }),
  friend_added: ({ actor }) => ({
    title: `You and ${actor} are now friends`,
    advice: "See your friends:",
    path: "/friends",
  }),
  needs_ruling: (facts) => ({
    title: "Your bet needs a ruling",
    advice: "Say who won. If it is not decided yet, move the date, or every stake will be refunded:",
    path: `${bet(facts)}/resolve`,
  }),
  result: (facts) => ({
    title: `${facts.actor} ruled${outcomeSuffix(facts)}`,
    advice:
      facts.outcome === "lost" ? "Accept the result, or dispute it while the winnings are held:" : "See the result:",
    path: result(facts),
  }),
  taken_back: (facts) => ({
    title: `${facts.actor} took the ruling back`,
    advice: "The stakes are in escrow again until the next ruling:",
    path: bet(facts),
  }),
  dispute: (facts) => ({
    title: `${facts.actor} disputed the result`,
    advice: "Vote on what really happened:",
    path: result(facts),
  }),
  vote_needed: (facts) => ({
    title: "A dispute is waiting for your vote",
    advice: "Vote before it ends:",
    path: result(facts),
  }),
  verdict: (facts) => ({
    title: `The vote is over${outcomeSuffix(facts)}`,
    advice: "See the verdict:",
    path: result(facts),
  }),
  refund: (facts) => ({ title: `A bet was cancelled${outcomeSuffix(facts)}`, advice: "See why:", path: bet(facts) }),
};
