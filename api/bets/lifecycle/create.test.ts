import { expect, test, vi } from "vitest";
import { DAY, expectRefusal, worldForFile } from "../../../tests/support/world.ts";
import { createClient } from "../../contract/client.ts";

const world = worldForFile();
const FAMILY = "👨‍👩‍👧‍👦";

test("creating costs nothing, and fills in the defaults", async () => {
  const ana = await world.player("Ana María Ruiz");
  const bet = await ana.create({
    question: "  Rain\nor shine? ",
    outcomes: [" Rain ", "", { description: "Shine" }, "\u200b"],
  });
  expect(bet).toMatchObject({
    question: "Rain or shine?",
    options: [
      { id: 0, text: "Rain" },
      { id: 1, text: "Shine" },
    ],
    category: "Other",
    visibility: "friends",
    resolveBy: bet.deadline,
    status: "active",
    creator: { id: ana.id, avatar: "AR" },
  });
  expect(await ana.money()).toEqual([100, 0, 0]);
});

test("the creator's own pick joins them, and without the money there is no bet", async () => {
  const ana = await world.player();
  for (const _ of [1, 2]) await ana.create({ wager_amount: 50, optionIndex: 1 });
  await expectRefusal(ana.create({ optionIndex: 0 }), 409, "insufficient_funds");
  expect(await ana.api("GET /bets/my")).toMatchObject({
    total: 2,
    bets: [{ viewer: { option: 1 } }, { viewer: { option: 1 } }],
  });
});

test("a create whose answer was lost is retried, and makes one bet", async () => {
  const ana = await world.player();
  const fetch = vi.fn((url, init) => world.app.request(url, init));
  fetch.mockImplementationOnce(async (url, init) => {
    await world.app.request(url, init);
    throw new TypeError("connection reset");
  });
  const api = createClient({ baseUrl: "http://localhost/api", getToken: () => ana.token, fetch });
  const { betId } = await api("POST /bets", { body: world.betBody({ optionIndex: 0 }) });
  expect(fetch).toHaveBeenCalledTimes(2);
  expect((await ana.api("GET /bets/my")).bets.map((bet) => bet.id)).toEqual([betId]);
  expect(await ana.money()).toEqual([90, 10, 0]);
});

test("a repeat gets the bet as it now stands, and keys belong to one person", async () => {
  const [ana, ben] = await world.players(2);
  const call = { body: world.betBody(), idempotencyKey: "k" };
  const { bet } = await ana.api("POST /bets", call);
  expect((await ben.api("POST /bets", call)).betId).not.toBe(bet.id);
  await expectRefusal(ana.api("POST /bets", { ...call, body: world.betBody({ question: "Other?" }) }), 422);
  await world.skip(DAY);
  await world.runDueWork();
  expect((await ana.api("POST /bets", call)).bet).toMatchObject({ id: bet.id, status: "cancelled" });
});

test("lengths count characters as a person sees them", async () => {
  const bet = await (await world.player()).create({
    question: FAMILY.repeat(300),
    outcomes: ["e\u0301".repeat(100), "🇫🇷".repeat(100)],
  });
  expect(bet.question).toBe(FAMILY.repeat(300));
});

test.each([
  ["question", " ", /Question is required/],
  ["question", undefined, /Question is required/],
  ["question", "x".repeat(301), /300/],
  ["question", `e${"\u0301".repeat(9000)}`, /300/],
  ["question", "a\u0000b", /control/],
  ["question", "a\ud800b", /broken/],
  ["description", "x".repeat(2001), /2,000/],
  ["evidence_requirement", "", /Evidence requirement is required/],
  ["evidence_requirement", "x".repeat(2001), /2,000/],
  ["wager_amount", undefined, /Wager amount is required/],
  ["wager_amount", "10", /number/],
  ["wager_amount", 0.99, /Minimum stake/],
  ["wager_amount", 50.01, /Maximum stake: \$50/],
  ["wager_amount", 10.001, /two decimals/],
  ["outcomes", "Yes", /At least two options are required/],
  ["outcomes", ["Yes", " "], /At least two valid options/],
  ["outcomes", [..."abcdef"], /Maximum 5/],
  ["outcomes", ["New York", "new  york"], /twice/],
  ["outcomes", ["Yes", "x".repeat(101)], /100/],
  ["deadline", undefined, /Deadline is required/],
  ["deadline", "friday", /Invalid deadline date format/],
  ["deadline", "2031-02-30T10:00:00Z", /Invalid deadline date format/],
  ["deadline", "2031-01-01T10:00:00", /offset/],
  ["deadline", "2020-01-01T10:00:00Z", /must be in the future/],
  ["deadline", "9999-12-31T23:00:00-12:00", /10 years/],
  ["resolveBy", "2020-01-01T10:00:00Z", /before the deadline/],
  ["resolveBy", "2999-01-01T10:00:00Z", /10 years/],
  ["category", "Gossip", /Sports/],
  ["visibility", "secret", /link/],
  ["optionIndex", 2, /options/],
])("a bad %s is refused by name (%#)", async (field, value, cause) => {
  const ana = await world.player();
  await expect(ana.create({ [field]: value })).rejects.toMatchObject({
    status: 400,
    field,
    message: expect.stringMatching(cause),
  });
  expect((await ana.api("GET /bets/my")).total).toBe(0);
});
