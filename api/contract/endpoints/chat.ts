import { z } from "zod";
import { user } from "../schemas/accounts.ts";
import { bet } from "../schemas/bets.ts";
import {
  cardPlace,
  channel,
  channelGroup,
  chatPerson,
  chatStanding,
  leasedCard,
  leasedMessage,
  leasedPost,
  leaseRequest,
  platform,
  platformId,
  space,
  storedJson,
  withdrawnCard,
} from "../schemas/chat.ts";
import { flag, requiredLine } from "../schemas/fields.ts";
import { groupTable, newGroup } from "../schemas/groups.ts";
import type { EndpointTable } from "./endpoint.ts";

const service = { session: "service" } as const;

const playerInChannel = channel.extend({
  playerId: platformId("playerId").optional().meta({ description: "The id of a Potluck account." }),
});

/** The endpoints for the bots. The service token gives access to these and no others. */
export const chatEndpoints = {
  "POST /chat/sessions": {
    ...service,
    summary: "Exchange a platform identity for a short chat session, making the account on first sight",
    body: chatPerson.extend({
      pressedIn: platformId("pressedIn")
        .optional()
        .meta({ description: "A channel. If it has a group, the person becomes a member, unless they are barred." }),
    }),
    answer: z.object({ token: z.string(), user, isNew: z.boolean(), joinedGroup: channelGroup.nullable() }),
  },
  "POST /chat/cards": {
    ...service,
    summary: "Keep a card's place, so that it follows its bet. For a known place, have the card drawn again",
    body: cardPlace.extend({
      betId: platformId("betId"),
      version: z.int().min(0).max(1e9).meta({ description: "The version that it shows; 0 if that is not known." }),
    }),
  },
  "POST /chat/cards/lease": {
    ...service,
    summary: "Take cards that are behind their bets or not yet posted, for 30 seconds",
    body: leaseRequest,
    answer: z.object({
      cards: z.array(leasedCard),
      withdrawn: z
        .array(withdrawnCard)
        .meta({ description: "Cards of bets that their channel may no longer see. Overwrite and forget them." }),
      posts: z.array(leasedPost).meta({ description: "Cards that a channel is owed. Saving one ends its lease." }),
    }),
  },
  "POST /chat/cards/{id}/shown": {
    ...service,
    summary: "End a card's lease, saying what it now shows",
    body: z.object({
      version: z.int().min(0).max(1e9),
      announced: platformId("announced").optional(),
      replyId: platformId("replyId").optional(),
      roundReplyIds: z.array(platformId("roundReplyIds")).max(10).default([]),
    }),
  },
  "DELETE /chat/cards/{id}": { ...service, summary: "Forget a card" },
  "POST /chat/cards/{id}/gone": {
    ...service,
    summary: "Say that a card was not found. It is forgotten, unless its server or workspace removed the bot lately",
  },
  "POST /chat/posts/claim": {
    ...service,
    summary: "Ask before posting a card. It refuses a members-only bet outside its group's channels",
    body: channel.extend({ betId: platformId("betId") }),
    answer: z.object({
      postId: z.string().nullable().meta({ description: "The channel was owed this card, and it is now leased." }),
      isUnderWay: z.boolean().meta({ description: "Another bot process is posting it, so leave it." }),
    }),
  },
  "POST /chat/posts/{id}/refused": {
    ...service,
    summary: "Give up a card that a channel is owed. A channel that is gone is untied",
    body: z.object({ isChannelGone: flag("isChannelGone") }),
  },
  "GET /chat/group": {
    ...service,
    summary: "The group that a channel is tied to",
    query: playerInChannel,
    answer: z.object({ group: channelGroup.nullable() }),
  },
  "GET /chat/group/table": {
    ...service,
    summary: "The top 15 of a channel's group in its current season",
    query: playerInChannel,
    answer: groupTable,
  },
  "GET /chat/bets": {
    ...service,
    summary: "The unfinished bets with a card in a channel, open ones first, at most 25",
    query: channel,
    answer: z.object({
      bets: z.array(bet),
      cards: z.array(
        z.object({ id: z.string(), betId: z.string(), place: cardPlace, rematchOf: z.string().nullable() }),
      ),
    }),
  },
  "GET /chat/standings": {
    ...service,
    summary: "The top 15 of a server or workspace, over the bets posted there while open",
    query: space.extend({
      userId: platformId("userId")
        .optional()
        .meta({ description: "Also returns this person's row, wherever it falls." }),
    }),
    answer: z.object({ standings: z.array(chatStanding) }),
  },
  "POST /chat/messages/lease": {
    ...service,
    summary: "Take notifications to deliver, for 30 seconds",
    body: leaseRequest,
    answer: z.object({ messages: z.array(leasedMessage) }),
  },
  "DELETE /chat/messages/{id}": {
    ...service,
    summary: "Say that a notification was delivered, or never can be",
    query: z.object({
      cardId: platformId("cardId").optional(),
      replyId: platformId("replyId").optional().meta({ description: "The message, if it was a reply to that card." }),
    }),
  },
  "PUT /chat/drafts/{id}": {
    ...service,
    summary: "Keep a bet that is being previewed, for a day",
    body: space.extend({ draft: storedJson }),
  },
  "GET /chat/drafts/{id}": { ...service, summary: "Read a kept draft", answer: z.object({ draft: storedJson }) },
  "PUT /chat/installations/{spaceId}": {
    ...service,
    summary: "Store a Slack workspace's installation, encrypted",
    body: z.object({ installation: storedJson }),
  },
  "GET /chat/installations/{spaceId}": {
    ...service,
    summary: "Read a Slack workspace's installation",
    answer: z.object({ installation: storedJson }),
  },
  "GET /chat/spaces": {
    ...service,
    summary: "The servers or workspaces that anything is stored for",
    query: z.object({ platform }),
    answer: z.object({
      spaceIds: z.array(z.string()),
      removedIds: z.array(z.string()).meta({ description: "Those of them that have removed the bot." }),
    }),
  },
  "POST /chat/spaces/remove": {
    ...service,
    summary: "Say that the bot was removed. Tokens are erased now, and the rest in ten days unless it comes back",
    body: space,
  },
  "POST /chat/spaces/restore": {
    ...service,
    summary: "Say that the bot was added again. Storing a Slack installation does this too",
    body: space,
  },
  "POST /chat/spaces/erase": {
    ...service,
    summary: "Erase a server's or workspace's tokens, cards and platform data at once. The ledger stays whole",
    body: space,
  },
} as const satisfies EndpointTable;

const fromChat = { admits: ["chat"], idempotent: true } as const;

/** Only a bot holds a chat session, so these can trust that the caller is in the channel. */
export const channelEndpoints = {
  "POST /chat/me/tie": {
    ...fromChat,
    summary: "Tie a channel to a group that the caller organises, or to a new one",
    body: channel.extend({
      group: z.union([z.object({ id: requiredLine("id", 64) }), newGroup], "group must have an id or a name"),
    }),
    answer: z.object({ group: channelGroup }),
  },
  "POST /chat/me/untie": {
    ...fromChat,
    summary: "Untie a channel from a group that the caller organises",
    body: channel,
  },
} as const satisfies EndpointTable;
