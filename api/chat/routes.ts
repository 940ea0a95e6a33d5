import { eq } from "drizzle-orm";
import type { Routes } from "../platform/http/call.ts";
import { betsInChannel, leaseCards, markGone, markShown, saveCard } from "./cards.ts";
import { groupOfChannel, tableOfChannel, tieChannel, untieChannel } from "./channels.ts";
import { readChatDraft, saveChatDraft } from "./drafts.ts";
import { readInstallation, saveInstallation } from "./installations.ts";
import { exchangeIdentity } from "./members.ts";
import { leaseMessages, markMessageDelivered } from "./messages.ts";
import { claimPost, dropPost, leasePosts } from "./posts.ts";
import { eraseSpace, listSpaces, removeSpace, restoreSpace } from "./spaces.ts";
import { standingsIn } from "./standings.ts";
import { chatCards } from "./tables.ts";

const noContent = async (work: Promise<unknown>): Promise<undefined> => void (await work);

export const chatRoutes = {
  "POST /chat/sessions": ({ deps, body }) => exchangeIdentity(deps, body),
  "POST /chat/cards": ({ deps, body }) => noContent(saveCard(deps, body)),
  "POST /chat/cards/lease": async ({ deps, body }) => ({
    ...(await leaseCards(deps, body)),
    posts: await leasePosts(deps, body),
  }),
  "POST /chat/cards/{id}/shown": ({ deps, params, body }) => noContent(markShown(deps, params.id, body)),
  "POST /chat/cards/{id}/gone": ({ deps, params }) => noContent(markGone(deps.db, params.id)),
  "DELETE /chat/cards/{id}": ({ deps, params }) =>
    noContent(deps.db.delete(chatCards).where(eq(chatCards.id, params.id))),
  "POST /chat/posts/claim": ({ deps, body }) => claimPost(deps, body),
  "POST /chat/posts/{id}/refused": ({ deps, params, body }) =>
    noContent(dropPost(deps.db, params.id, body.isChannelGone)),
  "GET /chat/group": async ({ deps, query }) => ({ group: await groupOfChannel(deps.db, query, query.playerId) }),
  "GET /chat/group/table": ({ deps, query }) => tableOfChannel(deps.db, query, query.playerId),
  "POST /chat/me/tie": async (call) => ({ group: await tieChannel(call, call.body) }),
  "POST /chat/me/untie": (call) => untieChannel(call, call.body),
  "GET /chat/bets": ({ deps, query }) => betsInChannel(deps, query),
  "GET /chat/standings": async ({ deps, query }) => ({ standings: await standingsIn(deps.db, query) }),
  "POST /chat/messages/lease": async ({ deps, body }) => ({ messages: await leaseMessages(deps, body) }),
  "DELETE /chat/messages/{id}": ({ deps, params, query }) => noContent(markMessageDelivered(deps.db, params.id, query)),
  "PUT /chat/drafts/{id}": ({ deps, params, body }) => noContent(saveChatDraft(deps.db, params.id, body)),
  "GET /chat/drafts/{id}": async ({ deps, params }) => ({ draft: await readChatDraft(deps.db, params.id) }),
  "PUT /chat/installations/{spaceId}": ({ deps, params, body }) =>
    noContent(saveInstallation(deps, params.spaceId, body.installation)),
  "GET /chat/installations/{spaceId}": async ({ deps, params }) => ({
    installation: await readInstallation(deps, params.spaceId),
  }),
  "GET /chat/spaces": ({ deps, query }) => listSpaces(deps.db, query.platform),
  "POST /chat/spaces/remove": ({ deps, body }) => noContent(removeSpace(deps.db, body)),
  "POST /chat/spaces/restore": ({ deps, body }) => noContent(restoreSpace(deps.db, body)),
  "POST /chat/spaces/erase": ({ deps, body }) => noContent(eraseSpace(deps.db, body)),
} satisfies Partial<Routes>;
