import sharp from "sharp";
import { newEmailLink } from "../../api/accounts/addresses/links.ts";
import { emailOf } from "../../api/cli/demo/driver.ts";
import { DAY_MS } from "../../api/contract/durations.ts";
import { addHost } from "../../api/host/role.ts";
import { serviceTokenOf } from "../../api/platform/secret-key.ts";
import { storeUnreachableSubscription } from "../support/push-service.ts";
import type { Site } from "./site.ts";

const guest = async ({ clientFor }: Site, name: string) => {
  const { user, token } = await clientFor()("POST /auth/guest", { body: { name } });
  return { id: user.id, token, api: clientFor(token) };
};

export const openBetCall = (deadline: string) => ({
  body: {
    question: "Does a later release still pay this out?",
    outcomes: ["Yes", "No"],
    wager_amount: 10,
    evidence_requirement: "A passing test,\nwith a \\ in it",
    deadline,
    optionIndex: 0,
  },
  idempotencyKey: "recorded",
});

/** An open bet of $10 between two new people, for a later release to finish. The first made it, and backs option 0. */
export async function playOpenBet(site: Site) {
  const [creator, rival] = [await guest(site, "Zoë “Z” O'Neil"), await guest(site, "小林 🍜")];
  const { betId } = await creator.api("POST /bets", openBetCall(new Date(Date.now() + DAY_MS).toISOString()));
  await rival.api("POST /bets/{id}/join", { params: { id: betId }, body: { optionIndex: 1 } });
  return { id: betId, tokens: [creator.token, rival.token] };
}

async function playChat({ clientFor, deps }: Site, betId: string) {
  const service = clientFor(serviceTokenOf(deps.settings, deps.secretKey));
  const space = { platform: "slack", spaceId: "T1" };
  const installation = { bot: { token: "made-up" } };
  await service("PUT /chat/installations/{spaceId}", { params: space, body: { installation } });
  await service("POST /chat/cards", { body: { ...space, channelId: "C1", messageId: "1.1", betId, version: 0 } });
  await service("PUT /chat/drafts/{id}", { params: { id: "draft1" }, body: { ...space, draft: { text: "Rain?" } } });
  await service("POST /chat/spaces/remove", { body: { ...space, spaceId: "T2" } });
  const { token } = await service("POST /chat/sessions", { body: { ...space, userId: "U1", name: "Ivy in Slack" } });
  const api = clientFor(token);
  await api("POST /chat/me/web-link");
  const { group } = await api("POST /chat/me/tie", {
    body: { ...space, channelId: "C2", group: { name: "The office" } },
  });
  const { optionIndex, ...bet } = openBetCall(new Date(Date.now() + DAY_MS).toISOString()).body;
  await api("POST /bets", { body: { ...bet, groupId: group.id } });
}

async function playSeason(site: Site, token: string) {
  const api = site.clientFor(token);
  const { id } = (await api("POST /groups", { body: { name: "Sunday league", membersOnly: true } })).group;
  await api("POST /groups/{id}/seasons", { params: { id }, body: { name: "Spring" } });
  await api("PUT /groups/{id}/barred/{userId}", { params: { id, userId: (await guest(site, "Kit Kale")).id } });
}

/** Fills the tables that the demo's story leaves empty. */
export async function playRemainingTables(site: Site, token: string, betId: string) {
  const api = site.clientFor(token);
  await playChat(site, betId);
  await playSeason(site, token);
  await addHost(site.deps.db, (await api("GET /users/me")).id);
  await api("POST /users/me/link-code");
  const linkToken = async () => new URL((await api("POST /users/me/device-link")).url).hash.slice(1);
  await (await guest(site, "Kit")).api("POST /auth/device-link", { body: { token: await linkToken() } });
  await linkToken();
  // Its owner makes no bets, so no later release sends anything there.
  await (await guest(site, "Wes")).api("POST /webhooks", { body: { url: "https://hooks.invalid/potluck" } });
  await api("GET /push/key");
  await storeUnreachableSubscription(site.deps.db, token);
  await api("POST /friends/links", { body: {} });
  await api("POST /friends/blocks", { body: { userId: (await guest(site, "Jo Juniper")).id } });
  await api("PATCH /notifications/preferences", { body: { invited: { mail: false } } });
  await api("POST /wallet/withdraw", { body: { amount: 1.25, account: "Under the mattress", notes: "For the jar" } });
  const { id: userId } = await api("GET /users/me");
  await api("POST /reports", { body: { kind: "name", id: (await guest(site, "Rex Rude")).id, reason: "Not nice" } });
  await newEmailLink(site.deps, { userId, purpose: "confirm", email: emailOf("Ana") });
  await site.clientFor()("POST /auth/forgot-password", { body: { email: emailOf("Ben") } });

  const create = { width: 40, height: 30, channels: 3, background: "tomato" } as const;
  const { picture } = await site.call(token, "/pictures", {
    method: "POST",
    headers: { "content-type": "image/png" },
    body: await sharp({ create }).png().toBuffer(),
  });
  const comment = { text: "Proof", links: ["https://example.com/proof"], pictures: [picture.id] };
  await api("POST /bets/{id}/comments", { params: { id: betId }, body: comment });
}
