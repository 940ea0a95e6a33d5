import { expect, test } from "vitest";
import { expectRefusal, worldForFile } from "../../../tests/support/world.ts";

const world = worldForFile();

test("a signed-out reader gets counts, and no name but the creator's", async () => {
  const { creator, bet } = await world.givenBet([0, 1]);
  await creator.rule(bet, 0);
  const seen = await world.visitor("GET /bets/{id}", { params: { id: bet.shareCode } });
  expect(seen).toMatchObject({
    participantCount: 2,
    participants: [],
    winners: [],
    viewer: null,
    creator: { name: "Creator" },
  });
  expect(JSON.stringify(seen)).not.toContain("Player");
});

test("a crowded bet names its first 100 participants and winners, and always the caller", async () => {
  const { creator, bet, players } = await world.givenBet([1, 1, ...Array(102).fill(0)]);
  await creator.rule(bet, 0);
  const ids = players.map(({ id }) => id);
  const seen = await players.at(-1).read(bet);
  expect(seen.participants.map(({ id }) => id)).toEqual([...ids.slice(0, 100), ids.at(-1)]);
  expect(seen.winners.map(({ id }) => id)).toEqual([...ids.slice(2, 102), ids.at(-1)]);
  expect((await creator.read(bet)).participants).toHaveLength(100);
});

test("the share link is the same each time", async () => {
  const { creator, bet } = await world.givenBet();
  expect(await creator.act(bet, "share")).toEqual({
    shareCode: bet.shareCode,
    shareUrl: `http://localhost:3000/b/${bet.shareCode}`,
  });
});

test("my bets are paged, filtered and searched as plain text", async () => {
  const {
    creator,
    bet,
    players: [ana],
  } = await world.givenBet([0, 1], { question: "Is 100% sure?" });
  await creator.rule(bet, 0);
  await ana.act(await ana.create({ question: "Is 1000 sure?", category: "Work" }), "cancel");
  await ana.create({ question: "Newest?" });
  const questions = async (query) => (await ana.api("GET /bets/my", { query })).bets.map(({ question }) => question);

  expect(await ana.api("GET /bets/my", { query: { limit: 2, page: 2 } })).toMatchObject({
    total: 3,
    page: 2,
    totalPages: 2,
    bets: [{ id: bet.id }],
  });
  expect(await questions({ status: "completed,canceled" })).toEqual(["Is 1000 sure?", "Is 100% sure?"]);
  expect(await questions({ final: "false" })).toEqual(["Newest?", "Is 100% sure?"]);
  expect(await questions({ search: "100%" })).toEqual(["Is 100% sure?"]);
  expect(await questions({ category: "Work" })).toEqual(["Is 1000 sure?"]);
  await expectRefusal(questions({ limit: 101 }), 400);
  await expectRefusal(questions({ status: "won" }), 400);
  expect(await ana.api("GET /users/me/stats")).toMatchObject({
    netWinnings: 10,
    wins: 1,
    losses: 0,
    counts: { all: 3, active: 1 },
    categories: ["Work", "Other"],
  });
});

test("another person's list shows only what the caller may find anyway", async () => {
  const [ana, ben] = await world.players(2);
  const open = await ana.create({ visibility: "public" });
  const shared = await ana.create({ visibility: "link" });
  await ana.create({ visibility: "link" });
  await ana.create({ visibility: "friends" });
  await ben.join(shared, 0);
  const { bets } = await ben.api("GET /users/{id}/bets", { params: { id: ana.id } });
  expect(bets.map(({ id }) => id).sort()).toEqual([open.id, shared.id].sort());
  await expectRefusal(ben.api("GET /users/{id}/bets", { params: { id: "usr_nobody" } }), 404);
});
