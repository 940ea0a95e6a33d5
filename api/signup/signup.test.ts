import { randomUUID } from "node:crypto";
import { afterAll, describe, expect, test } from "vitest";
import { readSources } from "../../scripts/lint/imports.ts";
import { newScene, table } from "../../tests/api/access-scene.ts";
import { createPool, game, givenGroup, on } from "../../tests/support/groups.ts";
import { asHost } from "../../tests/support/host-command.ts";
import { startIdentityProvider } from "../../tests/support/identity-provider.ts";
import { beforeInviteOnly } from "../../tests/support/invite-only.ts";
import { mailWorldForFile, newAddress, password } from "../../tests/support/mail-world.ts";
import { expectRefusal, HOUR } from "../../tests/support/world.ts";
import { users } from "../accounts/tables.ts";
import { endpoints } from "../contract/endpoints.ts";
import { claimLink } from "../host/claim-link.ts";
import { packageRoot } from "../platform/package-root.ts";

const provider = await startIdentityProvider();
afterAll(() => provider.stop());
const { world, mailTo } = await mailWorldForFile({ ...provider.env, SIGNUP: "invite", CHAT_SPACES: "1001, TOURS" });

const countUsers = () => world.deps.db.$count(users);
const member = () => beforeInviteOnly(world, () => world.player());
const groupWith = (settings = {}) => beforeInviteOnly(world, () => givenGroup(world, 0, settings));
const friendsLink = async (from) => (await from.api("POST /friends/links", { body: {} })).url.split("/").at(-1);
const isUsable = async (invitation) =>
  (await world.visitor("POST /auth/invitation/check", { body: { invitation } })).isUsable;

const guest = (invitation?) => world.visitor("POST /auth/guest", { body: { name: "Sage", invitation } });
const register = (invitation?, email = newAddress()) =>
  world.visitor("POST /auth/register", { body: { name: "Sage", email, password, invitation } });
const inChat = (platform, spaceId, more = {}) =>
  world.service("POST /chat/sessions", { body: { platform, spaceId, userId: randomUUID(), name: "Sage", ...more } });

async function expectKeptOut(attempt: () => Promise<unknown>, advice: RegExp) {
  const before = await countUsers();
  await expect(attempt()).rejects.toMatchObject({
    status: 403,
    code: "invitation_needed",
    message: expect.stringMatching(advice),
  });
  expect(await countUsers()).toBe(before);
}

describe("every way of making an account", () => {
  /** By the file that makes the account. */
  const ways = {
    async "api/signup/routes.ts"() {
      for (const way of [guest, register]) await expectKeptOut(way, /by invitation\. Ask someone who plays here/);
    },
    async "api/accounts/oidc/sync.ts"() {
      const { user } = await world.visitor("POST /users/sync", { token: await provider.idToken(), body: {} });
      expect(user.isGuest).toBe(false);
    },
    async "api/chat/members.ts"() {
      await expectKeptOut(() => inChat("discord", "2002"), /this server, by adding 2002 to CHAT_SPACES/);
      await expectKeptOut(() => inChat("slack", "TOTHER", { homeSpaceId: "TOURS" }), /adding TOTHER to CHAT_SPACES/);
      await expectKeptOut(() => inChat("discord", "dm"), /Start in a server/);
      const userId = randomUUID();
      const { user } = await inChat("discord", "1001", { userId });
      expect((await inChat("discord", "dm", { userId })).user.id).toBe(user.id);
      expect((await inChat("slack", "TOURS")).isNew).toBe(true);
    },
  };

  test.each(Object.keys(ways))("%s keeps to the rule", (file) => ways[file]());

  test("no other file makes one: a new way needs a check of SIGNUP, and a row above", () => {
    const makesUser = /\.insert\(users\)|insert\s+into\s+"?users\b|\b(createPerson|findOrCreatePerson)\b/i;
    const found = Object.entries(readSources(packageRoot))
      .filter(([path, text]) => path.startsWith("api/") && !path.includes(".test.") && makesUser.test(text))
      .map(([path]) => path);
    const definitions = ["api/accounts/people.ts", "api/accounts/identities.ts"];
    expect(found.sort()).toEqual([...definitions, ...Object.keys(ways)].sort());
  });

  test("no call that a stranger can make adds a user", { timeout: 60_000 }, async () => {
    const refused = [];
    for (const [name, { session }] of Object.entries(endpoints)) {
      if (name.startsWith("GET") || (session !== "none" && session !== "optional")) continue;
      const { body } = (await beforeInviteOnly(world, async () => table[name].given?.(await newScene(world)))) ?? {};
      const before = await countUsers();
      const [method, path] = name.split(" ");
      const { json } = await world.request(method, `/api${path}`, { body });
      expect(await countUsers(), name).toBe(before);
      if (json?.code === "invitation_needed") refused.push(name);
    }
    expect(refused).toEqual(["POST /auth/register", "POST /auth/guest"]);
  });

  test("a stranger's address is mailed no sign-in link, and a member's is not revealed", async () => {
    const [strangers, members] = [newAddress(), newAddress()];
    await world.visitor("POST /auth/email-link/send", { body: { email: strangers } });
    expect(await mailTo(strangers)).toEqual([]);
    await register((await groupWith()).group.inviteCode, members);
    await expectKeptOut(() => register(undefined, members), /by invitation/);
  });
});

describe("an invitation", () => {
  const codeOfBet = async (terms = {}) => (await (await member()).create(terms)).shareCode;
  async function codeInGroup(settings) {
    const { organiser, group } = await groupWith(settings);
    return (await organiser.create({ groupId: group.id })).shareCode;
  }
  async function codeOnce(change) {
    const creator = await member();
    const bet = await creator.create();
    await change(creator, bet);
    return bet.shareCode;
  }

  test.each(
    Object.entries({
      "a group's code": async () => (await groupWith()).group.inviteCode,
      "a friend's code": async () => friendsLink(await member()),
      "the host's claim link": async () => (await claimLink(world.deps)).split("#")[1],
      "a bet for friends": codeOfBet,
      "a bet for whoever has the link": () => codeOfBet({ visibility: "link" }),
      "a bet in a private group": () => codeInGroup({}),
      "a pool": async () => (await createPool(await member(), [game(world), game(world, 2)])).shareCode,
    }),
  )("is %s", async (_, given) => {
    for (const way of [guest, register]) {
      const code = await given();
      expect(await isUsable(code)).toBe(true);
      expect((await way(code)).user).toMatchObject({ display_name: "Sage", balance: 100 });
    }
  });

  test.each(
    Object.entries({
      "a public bet": () => codeOfBet({ visibility: "public" }),
      "a bet in a public group": () => codeInGroup({ isPublic: true }),
      "a closed bet": () => codeOnce((creator, bet) => creator.act(bet, "close")),
      "a cancelled bet": () => codeOnce((creator, bet) => creator.act(bet, "cancel", {})),
      "a bet past its deadline": () => codeOnce(() => world.skip(2 * HOUR)),
      "the code that embeds a group": async () => (await groupWith({ isPublic: true })).group.code,
      async "a group's replaced code"() {
        const { organiser, group } = await groupWith();
        await on(organiser, group, "POST /groups/{id}/invitation");
        return group.inviteCode;
      },
      async "the link of a suspended friend"() {
        const friend = await member();
        const code = await friendsLink(friend);
        await asHost(world, "suspend", friend.id);
        return code;
      },
      "a mistyped claim link": async () => `${(await claimLink(world.deps)).split("#")[1]}x`,
      "any other text": async () => "let me\u0000 in",
    }),
  )("is not %s", async (_, given) => {
    const code = await given();
    expect(await isUsable(code)).toBe(false);
    for (const way of [guest, register]) await expectKeptOut(() => way(code), /does not let new players in\. Ask/);
  });

  test("from a friend lets in one of those who use it at once, and befriends them", async () => {
    const ana = await member();
    const [code, before] = [await friendsLink(ana), await countUsers()];
    const tries = await Promise.allSettled([1, 2, 3].map(() => guest(code)));
    expect(tries.map(({ reason }) => reason?.code).sort()).toEqual([
      "invitation_needed",
      "invitation_needed",
      undefined,
    ]);
    expect(await countUsers()).toBe(before + 1);
    const sage = world.playerOf(tries.find(({ value }) => value).value);
    expect((await ana.api("GET /friends")).friends).toMatchObject([{ id: sage.id }]);
    expect((await sage.api("POST /friends/links/{token}/accept", { params: { token: code } })).status).toBe("friends");
  });

  test("from a friend outlasts a refused form, and an answer that was lost", async () => {
    const [code, email] = [await friendsLink(await member()), newAddress()];
    await beforeInviteOnly(world, () => register(undefined, email));
    await expectRefusal(register(code, email), 409, "email_taken");
    const call = {
      body: { name: "Sage", email: newAddress(), password, invitation: code },
      idempotencyKey: randomUUID(),
    };
    const { user } = await world.visitor("POST /auth/register", call);
    expect((await world.visitor("POST /auth/register", call)).user.id).toBe(user.id);
  });

  test("is not looked at by an open site", async () => {
    const code = await friendsLink(await member());
    for (const sent of [code, "unknown"]) await beforeInviteOnly(world, () => guest(sent));
    expect(await isUsable(code)).toBe(true);
  });
});

describe("a signed-out visitor", () => {
  test("has no reads but those that this file knows", () => {
    const reads = Object.keys(endpoints).filter(
      (name) => name.startsWith("GET") && endpoints[name].session === "optional",
    );
    const lists = [
      "/bets/popular",
      "/bets/{id}/table",
      ...["", "/bets", "/table", "/seasons"].map((part) => `/groups/{id}${part}`),
    ];
    const others = [
      "/auth/session",
      "/live",
      "/bets/{id}",
      "/bets/{id}/questions",
      "/friends/links/{token}",
      "/groups/invitations/{inviteCode}",
    ];
    expect(reads.sort()).toEqual([...lists, ...others].map((path) => `GET ${path}`).sort());
  });

  test("is shown no list that any player may see, by the API, a page or a frame", async () => {
    const { organiser, group } = await groupWith({ isPublic: true, name: "Thursday Club" });
    const pool = await createPool(organiser, [game(world), game(world, 2)], { groupId: group.id });
    const outsider = await member();
    const lists = [
      ["/bets/popular", 401],
      [`/bets/${pool.id}/table`, 401],
      ...["", "/bets", "/table", "/seasons"].map((part) => [`/groups/${group.id}${part}`, 404]),
    ];
    for (const [path, status] of lists) {
      expect((await world.request("GET", `/api${path}`)).status, path).toBe(status);
      expect((await world.request("GET", `/api${path}`, { token: outsider.token })).status, path).toBe(200);
    }
    for (const path of [`/groups/${group.id}`, `/embed/group/${group.code}`, `/embed/bet/${pool.shareCode}`]) {
      const { status, text } = await world.request("GET", path);
      expect([status, text.includes("Thursday Club")], path).toEqual([200, false]);
    }
    const url = `${world.deps.settings.publicUrl}/groups/${group.id}`;
    expect((await world.request("GET", `/oembed?url=${url}`)).status).toBe(404);
    expect(await on(world.visitor, pool, "GET /bets/{id}")).toMatchObject({ needsAccount: true, group: null });
  });
});
