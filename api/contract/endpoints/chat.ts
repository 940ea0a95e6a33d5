import { z } from "zod";
import { user } from "../schemas/accounts.ts";
import { bet } from "../schemas/bets.ts";
import {
  cardPlace,
  channel,
  chatPerson,
  chatStanding,
  leasedCard,
  leasedMessage,
  leaseRequest,
  platform,
  platformId,
  space,
  storedJson,
} from "../schemas/chat.ts";
import type { EndpointTable } from "./endpoint.ts";

const service = { session: "service" } as const;

/** The endpoints for the bots. The service token gives access to these and no others. */
export const chatEndpoints = {
  "POST /chat/sessions": {
    ...service,
    summary: "Exchange a platform identity for a short chat session, making the account on first sight",
    body: chatPerson,
    answer: z.object({ token: z.string(), user, isNew: z.boolean() }),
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
    summary: "Take cards that are behind their bets, for 30 seconds",
    body: leaseRequest,
    answer: z.object({ cards: z.array(leasedCard) }),
  },
  "POST /chat/cards/{id}/shown": {
    ...service,
    summary: "End a card's lease, saying what it now shows",
    body: z.object({
      version: z.int().min(0).max(1e9),
      announced: platformId("announced").optional(),
      replyId: platformId("replyId").optional(),
    }),
  },
  "DELETE /chat/cards/{id}": { ...service, summary: "Forget a card whose message or channel is gone" },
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
  "DELETE /chat/messages/{id}": { ...service, summary: "Say that a notification was delivered, or never can be" },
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
    answer: z.object({ spaceIds: z.array(z.string()) }),
  },
  "POST /chat/spaces/erase": {
    ...service,
    summary: "Erase a server's or workspace's tokens, cards and platform data. The ledger stays whole",
    body: space,
  },
} as const satisfies EndpointTable;
