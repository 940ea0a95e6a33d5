import { describe, expect, test } from "vitest";
import { about, block, inboxKinds, invite, makeFriends } from "../../tests/support/friends.ts";
import { expectRefusal, worldForFile } from "../../tests/support/world.ts";

const world = worldForFile();
const idsIn = async (player, list, input = {}) => (await player.api(list, input)).bets.map(({ id }) => id);
const refusalOf = (call) => call.then(undefined, ({ status, code, message }) => ({ status, code, message }));

describe.each([
  ["the creator blocks", (creator, other) => block(creator, other)],
  ["the creator is blocked", (creator, other) => block(other, creator)],
])("when %s", (_name, separate) => {
  test("no list shows the bet to the other, until the block is lifted", async () => {
    const [creator, other, mutual] = await world.players(3);
    await makeFriends(mutual, creator, other);
    const bet = await creator.create({ visibility: "public" });
    await mutual.join(bet, 0);
    await invite(mutual, bet, other);
    const lists = [
      ["GET /bets/popular", { query: { filter: "recent" } }],
      ["GET /bets/popular", { query: { filter: "recent", visibility: "public" } }],
      ["GET /bets/suggested"],
      ["GET /users/{id}/bets", about(creator)],
      ["GET /users/{id}/bets", about(mutual)],
    ];
    const listed = () => Promise.all(lists.map(async (list) => (await idsIn(other, ...list)).includes(bet.id)));

    await separate(creator, other);
    expect(await listed()).toEqual(lists.map(() => false));
    expect(await inboxKinds(other)).not.toContain("invited");
    expect(await idsIn(mutual, ...lists[0])).toContain(bet.id);

    await creator.api("DELETE /friends/blocks/{id}", about(other));
    await other.api("DELETE /friends/blocks/{id}", about(creator));
    expect(await listed()).toEqual(lists.map(() => true));
  });

  test("its id and its link get the other the same refusal as a bet that does not exist", async () => {
    const [creator, other, stranger] = await world.players(3);
    await separate(creator, other);
    const bet = await creator.create({ visibility: "public" });
    const missing = await refusalOf(other.read({ id: "bet_missing" }));
    const site = await other.api("POST /users/me/site-sessions", { body: { site: "https://blog.example.com" } });
    const embedded = world.playerOf({ user: other.user, token: site.token });
    for (const id of [bet.id, bet.shareCode]) {
      for (const player of [other, embedded]) {
        expect(await refusalOf(player.read({ id }))).toEqual(missing);
        expect(await refusalOf(player.join({ id }, 0))).toEqual(missing);
      }
      for (const part of ["timeline", "comments", "invitees"]) {
        expect(await refusalOf(other.api(`GET /bets/{id}/${part}`, { params: { id } }))).toEqual(missing);
      }
    }
    expect(missing).toMatchObject({ status: 404, message: expect.stringContaining("or it is not open to you") });
    expect(await other.money()).toEqual([100, 0, 0]);

    await stranger.join(bet, 0);
    expect(await world.visitor("GET /bets/{id}", { params: { id: bet.id } })).toMatchObject({ totalPot: 10 });
  });

  test("a mutual friend cannot invite the other", async () => {
    const [creator, other, mutual] = await world.players(3);
    await makeFriends(mutual, creator, other);
    await separate(creator, other);
    const bet = await creator.create();
    await invite(mutual, bet, other);
    expect(await inboxKinds(other)).toEqual(["friend_request"]);
  });

  test("someone who is already in keeps the bet, their stake and their say", async () => {
    const { creator, bet, players } = await world.givenBet([0, 1, 1]);
    const [, other] = players;
    await separate(creator, other);
    expect(await idsIn(other, "GET /bets/my")).toEqual([bet.id]);
    await expectRefusal(other.join(bet, 0), 409, "already_joined");
    await creator.rule(bet, 0);
    await other.act(bet, "dispute", { reason: "It was dry", optionIndex: 1 });
    expect(await other.read(bet)).toMatchObject({ status: "disputed", viewer: { option: 1 } });
  });

  test("undoing a pick is answered, also when repeated, and there is no way back in", async () => {
    const { creator, bet, players } = await world.givenBet([0]);
    const [other] = players;
    await separate(creator, other);
    for (const _try of [1, 2]) {
      expect(await other.act(bet, "leave", undefined, "key")).toMatchObject({ bet: { totalPot: 0 } });
    }
    await expectRefusal(other.join(bet, 0), 404);
    expect(await other.money()).toEqual([100, 0, 0]);
  });
});
