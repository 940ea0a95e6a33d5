import { expect, test } from "vitest";
import { DAY, expectRefusal, worldForFile } from "../../tests/support/world.ts";
import { withdrawalCompletesAt } from "./history.ts";

const world = worldForFile();
const deposit = (player, amount, idempotencyKey?) =>
  player.api("POST /wallet/deposit", { body: { amount }, idempotencyKey });

test("deposits of 19.99, 0.10 and 0.09 pay fees of 1.00, 0.01 and none", async () => {
  const ana = await world.player();
  expect(await deposit(ana, 19.99)).toMatchObject({
    fee: 1,
    transaction: { amount: 19.99, method: "Play card ending 4242" },
  });
  expect((await deposit(ana, 0.1)).fee).toBe(0.01);
  const { fee, wallet } = await deposit(ana, 0.09);
  expect([fee, wallet.balance]).toEqual([0, 119.17]);
  expect(wallet.transactions.map(({ amount }) => amount)).toEqual([0.09, -0.01, 0.1, -1, 19.99, 100]);
  expect(wallet.transactions.at(-1).description).toBe("Welcome gift");
});

test.each([0, -5, 10_000.01, 1.005, 1e30, "5", null])("a deposit of %j is refused", async (amount) => {
  await expect(deposit(await world.player(), amount)).rejects.toMatchObject({ status: 400, field: "amount" });
});

test("a deposit sent three times at once is made once", async () => {
  const ana = await world.player();
  const receipts = await Promise.all([1, 2, 3].map(() => deposit(ana, 10_000, "k")));
  expect(new Set(receipts.map(({ transaction }) => transaction.id)).size).toBe(1);
  expect(await ana.money()).toEqual([9600, 0, 0]);
  await expectRefusal(ana.api("POST /wallet/withdraw", { body: { amount: 10_000 }, idempotencyKey: "k" }), 422);
});

test("a withdrawal is bounded by what can be spent, and shows as processing at first", async () => {
  const ana = await world.player();
  await expect(ana.api("POST /wallet/withdraw", { body: { amount: 100.01 } })).rejects.toThrow(
    "You can only withdraw up to $100.00.",
  );
  const { transaction } = await ana.api("POST /wallet/withdraw", { body: { amount: 100, notes: "Rent" } });
  expect(transaction).toMatchObject({
    amount: -100,
    status: "processing",
    method: "Bank transfer",
    account: "Play account ending 9876",
    notes: "Rent",
  });
  await world.skip(5 * DAY);
  expect((await ana.wallet()).transactions[0].status).toBe("completed");
});

test("a weekend is not business days", () => {
  expect(withdrawalCompletesAt(new Date("2027-01-15T12:00:00Z"))).toEqual(new Date("2027-01-19T12:00:00Z"));
});

test("the wallet holds the newest 50 transactions, and the history all of them", async () => {
  const ana = await world.player();
  for (let count = 0; count < 26; count += 1) await deposit(ana, 1);
  expect((await ana.wallet()).transactions).toHaveLength(50);
  expect(await ana.api("GET /users/me/transactions", { query: { page: 6 } })).toMatchObject({
    total: 53,
    totalPages: 6,
    transactions: { length: 3 },
  });
});

test("the trend follows funds and results, and ends on the balance", async () => {
  const {
    creator,
    bet,
    players: [ana],
  } = await world.givenBet([0, 1]);
  await creator.rule(bet, 0);
  await world.skip(1000);
  await ana.api("POST /wallet/withdraw", { body: { amount: 5 } });
  await ana.create({ optionIndex: 0 });
  const { points } = await ana.api("GET /wallet/trend");
  expect(points.map(({ balance, netWinnings }) => [balance, netWinnings])).toEqual([
    [100, 0],
    [110, 10],
    [105, 10],
  ]);
  expect((await ana.api("GET /users/me")).balance).toBe(105);
});

test("a deposit and its fee are one point of the trend", async () => {
  const [ana] = await world.players(1);
  const { wallet } = await ana.api("POST /wallet/deposit", { body: { amount: 100 } });
  expect(wallet.balance).toBeLessThan(200);
  expect((await ana.api("GET /wallet/trend")).points.map(({ balance }) => balance)).toEqual([100, wallet.balance]);
});
