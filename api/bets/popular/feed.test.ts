import { expect, test } from "vitest";
import { DAY, worldForFile } from "../../../tests/support/world.ts";

const world = worldForFile();

test("the feed orders, filters and pages what its caller may find", async () => {
  const terms = { visibility: "public", deadline: world.inMs(9 * DAY) };
  const old = await world.givenBet([0, 0, 1, 1], terms);
  await world.skip(2 * DAY);
  const hot = await world.givenBet([0, 1, 1], { ...terms, wager_amount: 50, category: "Work" });
  const fresh = await world.givenBet([], { ...terms, wager_amount: 1 });
  const hidden = await world.givenBet([], { visibility: "link" });
  const feed = (query, api = world.visitor) => api("GET /bets/popular", { query });
  const expectFeed = async (query, given, api?) =>
    expect((await feed(query, api)).bets.map(({ id }) => id)).toEqual(given.map(({ bet }) => bet.id));

  await expectFeed({}, [hot, old, fresh]);
  await expectFeed({ filter: "recent" }, [fresh, hot, old]);
  await expectFeed({ filter: "highest" }, [hot, old, fresh]);
  await expectFeed({ filter: "most-active" }, [old, hot, fresh]);
  await expectFeed({ category: "Work" }, [hot]);
  await expectFeed({ timeframe: "today" }, [hot, hidden, fresh], hidden.creator.api);
  await expectFeed({ timeframe: "today", visibility: "public" }, [hot, fresh], hidden.creator.api);
  expect((await feed({}, hot.players[1].api)).bets.map(({ viewerOption }) => viewerOption)).toEqual([1, null, null]);
  expect((await feed({})).bets.map(({ isHot }) => isHot)).toEqual([true, false, false]);
  expect(await feed({ limit: 2, offset: 2 })).toMatchObject({ bets: [{ id: fresh.bet.id }], total: 3, page: 2 });
});

test("a bet stops being Hot when betting closes", async () => {
  const { creator, bet } = await world.givenBet([0, 0, 1], { visibility: "public", category: "Politics" });
  const isHot = async () =>
    (await creator.api("GET /bets/popular", { query: { category: "Politics" } })).bets.find(({ id }) => id === bet.id)
      .isHot;
  expect(await isHot()).toBe(true);
  await creator.act(bet, "close");
  expect(await isHot()).toBe(false);
});
