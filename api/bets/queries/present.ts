import { toPerson } from "../../accounts/people.ts";
import { kindOf } from "../../contract/kinds/kinds.ts";
import { limits } from "../../contract/limits.ts";
import { dollarsFromCents } from "../../contract/money.ts";
import type { Bet, BetListItem, BetViewer } from "../../contract/schemas/bets.ts";
import type { Settings } from "../../platform/settings.ts";
import { toDispute, toVoter } from "../disputes/present.ts";
import { canUndo, isHeld, isUnruled, statusAt, undoUntil } from "../lifecycle/status-and-times.ts";
import type { BetRow } from "../tables.ts";
import type { Roster, RosterEntry } from "./roster.ts";

export interface BetFacts {
  bet: BetRow;
  creatorName: string;
  now: Date;
  disputerName?: string | null;
}

const iso = (time: Date | null): string | null => time?.toISOString() ?? null;

const shareUrlOf = (settings: Settings, shareCode: string): string => `${settings.publicUrl}/b/${shareCode}`;

function toViewer({ bet, now }: BetFacts, viewerId: string, own: RosterEntry | null | undefined): BetViewer {
  const isCreator = bet.creatorId === viewerId;
  const joinedAt = own && new Date(own.joinedAt);
  const mayAnswer = isHeld(bet, now) && !!own && own.outcome !== "won" && !own.accepted;
  return {
    isCreator,
    option: own ? kindOf(bet).optionOf(own.pick) : null,
    undoUntil: joinedAt && canUndo(bet, joinedAt, now) ? iso(undoUntil(joinedAt, bet.deadline)) : null,
    outcome: own?.outcome ?? null,
    payout: own?.outcome ? dollarsFromCents(own.payoutCents ?? 0) : null,
    accepted: own?.accepted ?? false,
    canAccept: mayAnswer,
    canDispute: mayAnswer,
    ...toVoter(bet, now, isCreator, own),
    canTakeBack: isHeld(bet, now) && isCreator && !bet.takenBack,
  };
}

/** What a whole bet and a list item have in common. */
export function outline({ bet, creatorName, now }: BetFacts) {
  return {
    id: bet.id,
    version: bet.version,
    shareCode: bet.shareCode,
    kind: bet.kind,
    question: bet.question,
    category: bet.category,
    deadline: bet.deadline.toISOString(),
    resolveBy: bet.resolveBy.toISOString(),
    totalPot: dollarsFromCents(bet.potCents),
    status: statusAt(bet, now),
    final: bet.finalAt !== null,
    creator: toPerson({ id: bet.creatorId, name: creatorName }),
    options: kindOf(bet)
      .options(bet.terms)
      .map((text, id) => ({ id, text, voteCount: bet.pickCounts[id] ?? 0 })),
    winningOption: bet.result === null ? null : { id: bet.result, text: kindOf(bet).wordResult(bet.terms, bet.result) },
  };
}

export function toListItem(facts: BetFacts, viewerId: string, own: RosterEntry | null): BetListItem {
  return {
    ...outline(facts),
    wager_amount: dollarsFromCents(facts.bet.stakeCents),
    participant_count: facts.bet.participantCount,
    created_at: facts.bet.createdAt.toISOString(),
    refundAt: isUnruled(facts.bet) ? iso(facts.bet.refundAt) : null,
    holdUntil: iso(facts.bet.holdUntil),
    viewer: toViewer(facts, viewerId, own),
  };
}

export function toBet(settings: Settings, facts: BetFacts, viewerId: string | null, roster: Roster): Bet {
  const { bet, now } = facts;
  const named = (people: Roster): Roster =>
    people.filter(({ userId }, index) => index < limits.namedParticipants || userId === viewerId);
  // Adding to a spread object is several times slower, and this is the hottest read.
  return Object.assign(outline(facts), {
    shareUrl: shareUrlOf(settings, bet.shareCode),
    description: bet.description,
    evidenceRequirement: bet.evidenceRequirement,
    stake: dollarsFromCents(bet.stakeCents),
    createdAt: bet.createdAt.toISOString(),
    closedAt: iso(bet.closedAt ?? (now >= bet.deadline ? bet.deadline : null)),
    visibility: bet.visibility,
    participantCount: bet.participantCount,
    participants: named(roster).map(({ userId, name, pick, accepted }) =>
      Object.assign(toPerson({ id: userId, name }), { option: kindOf(bet).optionOf(pick) ?? -1, accepted }),
    ),
    winners: named(roster.filter(({ outcome }) => outcome === "won")).map(({ userId, name, payoutCents }) =>
      Object.assign(toPerson({ id: userId, name }), { payout: dollarsFromCents(payoutCents ?? 0) }),
    ),
    resolutionNote: bet.resolutionNote,
    resolvedAt: iso(bet.resolvedAt),
    holdUntil: iso(bet.holdUntil),
    awaitingAcceptance: bet.awaitingAcceptance,
    dispute: toDispute(bet, facts.disputerName ?? null),
    refundAt: isUnruled(bet) ? iso(bet.refundAt) : null,
    cancellation: bet.cancelCause && {
      cause: bet.cancelCause,
      reason: bet.cancelReason,
      at: (bet.finalAt ?? now).toISOString(),
    },
    repost: bet.repostCode ? { shareCode: bet.repostCode, shareUrl: shareUrlOf(settings, bet.repostCode) } : null,
    removed: bet.removedAt !== null,
    viewer:
      viewerId === null
        ? null
        : toViewer(
            facts,
            viewerId,
            roster.find(({ userId }) => userId === viewerId),
          ),
  });
}
