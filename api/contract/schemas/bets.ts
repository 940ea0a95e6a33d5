import { z } from "zod";
import { betStatuses, cancelCauses, categories, kindNames, visibilities } from "../vocabulary.ts";
import { person } from "./accounts.ts";
import { dispute } from "./disputes.ts";
import { dollars, pageFields, time } from "./fields.ts";

const option = z.object({ id: z.int(), text: z.string(), voteCount: z.int() });

const viewer = z
  .object({
    isCreator: z.boolean(),
    option: z.int().nullable().meta({ description: "The caller's pick; null when they are not playing." }),
    undoUntil: time.nullable().meta({ description: "Until when the pick can be undone; null once it is final." }),
    outcome: z.enum(["won", "lost", "refunded"]).nullable(),
    payout: dollars.nullable().meta({ description: "What came back: the winnings, the refund, or 0." }),
    accepted: z.boolean(),
    canAccept: z.boolean(),
    canDispute: z.boolean(),
    canVote: z.boolean(),
    voteNeeded: z.boolean().meta({ description: "The vote is waiting for the caller." }),
    vote: z
      .object({ option: z.int().nullable() })
      .nullable()
      .meta({ description: "Null until the caller has voted. A null option is a vote for none." }),
    canTakeBack: z.boolean(),
  })
  .meta({ id: "BetViewer", description: "The bet as it concerns the caller." });

export const bet = z
  .object({
    id: z.string(),
    shareCode: z.string(),
    shareUrl: z.string(),
    kind: z.enum(kindNames),
    question: z.string(),
    description: z.string(),
    category: z.enum(categories),
    evidenceRequirement: z.string(),
    stake: dollars,
    totalPot: dollars,
    deadline: time,
    resolveBy: time,
    createdAt: time,
    closedAt: time.nullable().meta({ description: "When betting ended, early or at the deadline." }),
    visibility: z.enum(visibilities),
    version: z.int(),
    status: z.enum(betStatuses),
    final: z.boolean().meta({ description: "True once no money can move." }),
    creator: person,
    options: z.array(option),
    participants: z
      .array(z.object({ ...person.shape, option: z.int(), accepted: z.boolean() }))
      .meta({ description: "In order of joining: the first 100, and always the caller. Empty when signed out." }),
    participantCount: z.int(),
    winningOption: option.omit({ voteCount: true }).nullable(),
    winners: z.array(z.object({ ...person.shape, payout: dollars })),
    resolutionNote: z.string().nullable(),
    resolvedAt: time.nullable(),
    holdUntil: time.nullable().meta({ description: "When held winnings are released at the latest." }),
    awaitingAcceptance: z.int().meta({ description: "Players who did not win, and have not accepted a held result." }),
    dispute: z.union([dispute, z.null()]).meta({ description: "Null unless the result is or was disputed." }),
    refundAt: time.nullable().meta({ description: "When the bet is refunded if it is never ruled." }),
    cancellation: z.object({ cause: z.enum(cancelCauses), reason: z.string().nullable(), at: time }).nullable(),
    repost: z
      .object({ shareCode: z.string(), shareUrl: z.string() })
      .nullable()
      .meta({ description: "The corrected bet that this one was cancelled for." }),
    removed: z.boolean().meta({ description: "The host took it down. Its question and options are placeholders." }),
    viewer: z.union([viewer, z.null()]).meta({ description: "Null when signed out." }),
  })
  .meta({ id: "Bet" });
export type Bet = z.output<typeof bet>;
export type BetViewer = z.output<typeof viewer>;

export const betListItem = z
  .object({
    id: z.string(),
    shareCode: z.string(),
    kind: z.enum(kindNames),
    question: z.string(),
    wager_amount: dollars,
    deadline: time,
    participant_count: z.int(),
    category: z.enum(categories),
    status: z.enum(betStatuses),
    created_at: time,
    version: z.int(),
    resolveBy: time,
    refundAt: bet.shape.refundAt,
    holdUntil: bet.shape.holdUntil,
    totalPot: dollars,
    final: z.boolean(),
    creator: person,
    options: z.array(option),
    winningOption: option.omit({ voteCount: true }).nullable(),
    viewer,
  })
  .meta({ id: "BetListItem" });
export type BetListItem = z.output<typeof betListItem>;

export const betList = z.object({ bets: z.array(betListItem), ...pageFields });
export type BetList = z.output<typeof betList>;

export const joinReceipt = z.object({
  betId: z.string(),
  optionIndex: z.int(),
  undoUntil: time,
  availableBalance: dollars,
});
export type JoinReceipt = z.output<typeof joinReceipt>;

export const betStats = z.object({
  netWinnings: dollars.meta({ description: "Payouts less stakes, over ruled bets." }),
  wins: z.int(),
  losses: z.int(),
  counts: z.object({
    all: z.int(),
    active: z.int(),
    pending: z.int(),
    disputed: z.int(),
    resolved: z.int(),
    cancelled: z.int(),
  }),
  categories: z.array(z.enum(categories)).meta({ description: "The categories of the caller's bets." }),
});
export type BetStats = z.output<typeof betStats>;
