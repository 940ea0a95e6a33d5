import { expect, test } from "vitest";
import { block, inboxKinds } from "../../../tests/support/friends.ts";
import { expectRefusal, worldForFile } from "../../../tests/support/world.ts";
import { startSession } from "../../accounts/sessions/sessions.ts";

const world = worldForFile();

test("a repost refunds the old bet, leads from it to the new one and invites its players, once", async () => {
  const { creator, bet, players } = await world.givenBet([0, 1], { visibility: "link" });
  const [ana, blocked] = players;
  await block(creator, blocked);
  const request = { body: world.betBody({ question: "Fixed?", repostOf: bet.id }), idempotencyKey: "fix" };
  const { bet: fixed } = await creator.api("POST /bets", request);
  expect((await creator.api("POST /bets", request)).betId).toBe(fixed.id);

  expect(await world.visitor("GET /bets/{id}", { params: { id: bet.shareCode } })).toMatchObject({
    status: "cancelled",
    repost: { shareCode: fixed.shareCode, shareUrl: fixed.shareUrl },
  });
  expect(await ana.money()).toEqual([100, 0, 0]);
  expect((await inboxKinds(ana)).toSorted()).toEqual(["invited", "refund"]);
  expect(await inboxKinds(blocked)).not.toContain("invited");
  expect((await world.request("GET", `/embed/bet/${bet.shareCode}`)).text).toContain(`href="${fixed.shareUrl}"`);
  await expectRefusal(creator.create({ repostOf: bet.id }), 409);
});

test("the creator's refund pays for their new pick", async () => {
  const creator = await world.player();
  const terms = { wager_amount: 50, optionIndex: 0 };
  const [bet] = [await creator.create(terms), await creator.create(terms)];
  await creator.create({ ...terms, repostOf: bet.id });
  expect(await creator.money()).toEqual([0, 100, 0]);
  expect((await creator.read(bet)).status).toBe("cancelled");
});

test("a repost that is refused leaves the old bet as it was", async () => {
  const { creator, bet, players } = await world.givenBet([0, 1]);
  const repostOf = bet.id;
  const inEmbed = world.playerOf({
    user: creator.user,
    token: await startSession(world.deps.db, creator.id, "embed", "https://blog.example"),
  });
  await expectRefusal(players[0].create({ repostOf }), 403);
  await expectRefusal(inEmbed.create({ repostOf }), 403);
  await expectRefusal(creator.create({ repostOf, optionIndex: 4 }), 400);
  await expectRefusal(creator.create({ repostOf: "bet_none" }), 404);
  expect(await creator.read(bet)).toMatchObject({ status: "active", totalPot: 20, repost: null });

  await creator.rule(bet, 0);
  await expectRefusal(creator.create({ repostOf }), 409, "already_resolved");
  expect((await creator.api("GET /bets/my")).bets).toHaveLength(1);
});
