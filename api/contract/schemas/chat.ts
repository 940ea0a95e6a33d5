import { z } from "zod";
import { limits } from "../limits.ts";
import { chatPlatforms, groupRoles } from "../vocabulary.ts";
import { chatName, timeZone } from "./accounts.ts";
import { bet } from "./bets.ts";
import { dollars, oneOf, requiredAs, time } from "./fields.ts";
import { poolTable } from "./pools.ts";

export const platformId = (label: string) =>
  z.string(requiredAs(label, "text")).regex(/^[\w.-]{1,64}$/, `${label} must be an id of the platform's`);

export const platform = oneOf("platform", chatPlatforms);

/** A Discord server or a Slack workspace. */
export const space = z.object({ platform, spaceId: platformId("spaceId") });
export type Space = z.output<typeof space>;

export const channel = space.extend({ channelId: platformId("channelId") });
export type Channel = z.output<typeof channel>;

export const cardPlace = channel.extend({
  messageId: platformId("messageId"),
  unfurlUrl: z
    .url("unfurlUrl must be a link")
    .max(2000)
    .regex(/^[!-~]+$/, "unfurlUrl must be a link")
    .optional()
    .meta({
      description: "Set when the card is Slack's preview of this link in someone's message.",
    }),
});
export type CardPlace = z.output<typeof cardPlace>;

export const chatPerson = space.extend({
  userId: platformId("userId").meta({ description: "Unique on Discord, and within a workspace on Slack." }),
  homeSpaceId: platformId("homeSpaceId").optional().meta({
    description: "A Slack user's own workspace, if known. It differs from spaceId for a guest by Slack Connect.",
  }),
  name: chatName,
  timeZone: timeZone.optional(),
});
export type ChatPerson = z.input<typeof chatPerson>;

export const channelGroup = z.object({
  id: z.string(),
  name: z.string(),
  isPublic: z.boolean(),
  role: z.enum(groupRoles).nullable().meta({ description: "The player's, where one is named." }),
});
export type ChannelGroup = z.output<typeof channelGroup>;

const winnerMentions = z.array(z.string()).meta({ description: "The platform's ids of up to 50 of the winners." });

const ofRound = { key: z.string(), round: z.string().nullable() };

const roundNews = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("last_call"),
    ...ofRound,
    deadline: time,
    yetToPick: z.int(),
    mentions: z.array(z.string()).meta({ description: "The platform's ids of up to 50 of those players." }),
  }),
  z.object({
    kind: z.literal("round_decided"),
    ...ofRound,
    winners: poolTable.shape.rows,
    hasMoreWinners: z.boolean(),
    mentions: winnerMentions,
    table: poolTable.shape.rows.meta({ description: "The top, over all rounds." }),
  }),
]);
export type RoundNews = z.output<typeof roundNews>;

const announcements = ["closing_soon", "result", "dispute", "verdict", "cancelled"] as const;
export type Announcement = (typeof announcements)[number];

export const leasedCard = z.object({
  id: z.string(),
  place: cardPlace,
  bet: bet.meta({ description: "With its participants' names, and no viewer." }),
  announce: z
    .object({ kind: z.enum(announcements), key: z.string() })
    .nullable()
    .meta({ description: "A reply that the channel is still owed. Report its key once it is posted." }),
  mentions: winnerMentions,
  roundNews: z.array(roundNews).meta({ description: "Replies about a pool's rounds that the channel is still owed." }),
  repost: z.union([bet, z.null()]).meta({
    description: "The open bet that replaces this one, while its cancellation is to be announced. Post its card too.",
  }),
  outdatedReplyIds: z
    .array(z.string())
    .meta({ description: "Earlier announcements that quote a bet which has been taken down. Overwrite them." }),
});
export type LeasedCard = z.output<typeof leasedCard>;

export const withdrawnCard = z.object({ id: z.string(), place: cardPlace, replyIds: z.array(z.string()) });
export type WithdrawnCard = z.output<typeof withdrawnCard>;

export const leasedPost = z.object({ id: z.string(), channel, bet });
export type LeasedPost = z.output<typeof leasedPost>;

export const leasedMessage = z.object({
  id: z.string(),
  spaceId: z.string(),
  userId: z.string().meta({ description: "The platform's id of the person." }),
  direct: z.boolean().meta({ description: "They asked for direct messages, so try one first." }),
  card: cardPlace.nullable().meta({ description: "For what they must act on: the card to reply to, with a mention." }),
  cardId: z.string().nullable(),
  title: z.string(),
  lines: z.array(z.string()).meta({ description: "Where it stands for several notifications, a line for each." }),
  question: z.string().nullable(),
  url: z.string(),
  betId: z.string().nullable(),
  asks: z.enum(["ruling", "vote", "acceptance"]).nullable(),
  namedAs: z
    .enum(["opponent", "judge"])
    .nullable()
    .meta({ description: "The part that they were just given, and may decline." }),
});
export type LeasedMessage = z.output<typeof leasedMessage>;

export const CHAT_STANDINGS_ROWS = 15;

export const chatStanding = z.object({
  rank: z.int(),
  name: z.string(),
  netWinnings: dollars,
  wins: z.int(),
  losses: z.int(),
  isViewer: z.literal(true).optional().meta({ description: "Set on the row of the person in userId." }),
});

export const chatAccount = z.object({ id: z.string(), platform, name: z.string(), linkedAt: time });
export type ChatAccount = z.output<typeof chatAccount>;

/** Any JSON object, which the API stores for a bot and returns unchanged. */
export const storedJson = z.record(z.string(), z.unknown(), "This must be a JSON object");

export const leaseRequest = z.object({ platform, limit: z.int().min(1).max(limits.pageSize).default(10) });
