import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { block, makeFriends } from "../../tests/support/friends.ts";
import { played } from "../../tests/support/results.ts";
import { DAY, worldForFile } from "../../tests/support/world.ts";
import { users } from "../accounts/tables.ts";

const world = worldForFile();

const named = (...names) => Promise.all(names.map((name) => world.player(name)));
const read = (viewer, query = { period: "all" }) => viewer.api("GET /standings", { query });
const table = async (viewer, query?) =>
  (await read(viewer, query)).standings.map(({ rank, name, netWinnings }) => [rank, name, netWinnings]);
const skipTo = (time) => world.skip(Date.parse(time) - Date.parse(world.inMs(0)));

test("ties share a rank, friends with no result come last, and your row is there on every page", async () => {
  const [ana, ben, cy, dee, eve] = await named("Ana", "Ben", "Cy", "Dee", "Eve");
  await makeFriends(dee, eve);
  await played(ana, [ben, ana], [cy, dee]);
  await played(cy, [cy], [dee], { wager_amount: 2.55 });
  await dee.api("POST /wallet/deposit", { body: { amount: 500 } });

  expect(await table(dee)).toEqual([
    [1, "Ana", 10],
    [1, "Ben", 10],
    [3, "Cy", -7.45],
    [4, "Dee", -12.55],
    [null, "Eve", 0],
  ]);
  const pages = await Promise.all([1, 2, 3, 4].map((page) => read(dee, { period: "all", limit: 2, page })));
  expect(pages.map(({ standings }) => standings.map(({ name }) => name))).toEqual([
    ["Ana", "Ben"],
    ["Cy", "Dee"],
    ["Eve"],
    [],
  ]);
  for (const page of pages) {
    expect(page).toMatchObject({ total: 5, totalPages: 3, yourPage: 2, you: { id: dee.id, rank: 4, losses: 2 } });
  }
  expect(pages[1].standings.map(({ headToHead }) => headToHead)).toEqual([
    { wins: 0, losses: 1, draws: 1 },
    { wins: 0, losses: 0, draws: 0 },
  ]);
});

test("a row holds nothing of bets that the viewer could not find", async () => {
  const [ana, ben, cy, zed] = await named("Ana", "Ben", "Cy", "Zed");
  await makeFriends(ana, ben);
  await played(ana, [ben], [cy], { wager_amount: 1, visibility: "link" });
  await played(ben, [ben], [zed], { wager_amount: 2, visibility: "friends" });
  await played(zed, [ben], [zed], { wager_amount: 4, visibility: "public" });
  const seen = await read(ana);
  expect(await table(ana)).toEqual([
    [1, "Ben", 7],
    [2, "Cy", -1],
    [null, "Ana", 0],
  ]);

  await played(ben, [ben], [cy], { visibility: "link" });
  await played(zed, [cy], [ben], { visibility: "friends" });
  expect(await read(ana)).toEqual(seen);
  const { record } = await ana.api("GET /users/{id}/profile", { params: { id: ben.id } });
  expect(seen.standings[0]).toMatchObject(record);
});

test("a result counts while it is held or disputed, and follows its payout when that is reversed", async () => {
  const [ana, ben, cy] = await named("Ana", "Ben", "Cy");
  const own = async () => {
    const { you } = await read(ben);
    const { netWinnings, wins, losses } = await ben.api("GET /users/me/stats");
    expect(you).toMatchObject({ netWinnings, wins, losses });
    return [you.netWinnings, you.provisional];
  };
  const bet = await played(ana, [ana], [ben, cy]);
  expect(await own()).toEqual([-10, 1]);
  await ana.act(bet, "unresolve");
  expect(await own()).toEqual([0, 0]);
  await ana.act(bet, "resolve", { winningOptionIndex: 0 });
  await ben.act(bet, "dispute", { reason: "It was dry", optionIndex: 1 });
  expect(await own()).toEqual([-10, 1]);
  for (const voter of [cy, ana]) await voter.act(bet, "vote", { optionIndex: 1 });
  expect(await own()).toEqual([5, 0]);
});

test("people across a block, deleted or suspended are left out, and the ranks close up", async () => {
  const [ana, ...others] = await named("Ana", "Blocked", "Blocker", "Deleted", "Suspended", "Stays");
  const [blocked, blocker, deleted, suspended] = others;
  await makeFriends(ana, suspended);
  await played(ana, others, [ana]);
  await block(ana, blocked);
  await block(blocker, ana);
  await world.deps.db.update(users).set({ deletedAt: new Date() }).where(eq(users.id, deleted.id));
  await world.deps.db.update(users).set({ suspendedAt: new Date() }).where(eq(users.id, suspended.id));
  expect(await table(ana)).toEqual([
    [1, "Stays", 2],
    [2, "Ana", -10],
  ]);
});

test("a month and a season begin at the viewer's midnight", async () => {
  const year = new Date().getFullYear() + 1;
  await skipTo(`${year}-05-31T20:00:00Z`);
  const [ana, ben] = await named("Ana", "Ben");
  await played(ana, [ana], [ben], { wager_amount: 1 });
  await skipTo(`${year}-06-01T02:00:00Z`);
  await played(ana, [ana], [ben], { wager_amount: 2 });
  const net = async (query) => (await read(ana, query)).you.netWinnings;

  expect(await read(ana, {})).toMatchObject({ from: `${year}-06-01`, to: `${year}-06-30`, timeZone: "UTC" });
  expect(await net({})).toBe(2);
  expect(await net({ timeZone: "Asia/Kolkata" })).toBe(3);
  await ana.api("PUT /users/me/profile", { body: { timeZone: "America/New_York" } });
  expect(await read(ana, {})).toMatchObject({ from: `${year}-05-01`, you: { netWinnings: 3 } });

  const may31 = `${year}-05-31`;
  expect(await net({ from: may31, to: may31, timeZone: "UTC" })).toBe(1);
  expect(await net({ to: may31, timeZone: "Asia/Kolkata" })).toBe(0);
  expect(await net({ from: `${year}-06-01`, timeZone: "UTC" })).toBe(2);
  expect(await net({ from: "0000-01-01", to: "9999-12-31" })).toBe(3);

  await world.skip(DAY);
  expect(await table(ana, {})).toEqual([[null, "Ana", 0]]);
});

test.each([
  [{ from: "2030-02-30" }, "from", "The first day must be a date"],
  [{ from: "2030-02-02", to: "2030-02-01" }, "to", "The last day cannot be before the first"],
  [{ timeZone: "Mars/Olympus" }, "timeZone", "IANA"],
  [{ period: "week" }, "period", "month, all"],
])("%o is refused by its cause", async (query, field, words) => {
  await expect(read(await world.player(), query)).rejects.toMatchObject({
    status: 400,
    field,
    message: expect.stringContaining(words),
  });
});
