import { expect, test } from "vitest";
import { ask, block, makeFriends } from "../../../tests/support/friends.ts";
import { addPassword } from "../../../tests/support/linking.ts";
import { makeKey, readCsv } from "../../../tests/support/own-account.ts";
import { expectRefusal, worldForFile } from "../../../tests/support/world.ts";
import { lockWallets, transfer } from "../../ledger/ledger.ts";
import { MINT } from "../../ledger/tables.ts";
import { rowsOf } from "../../platform/database/database.ts";

const world = worldForFile();
const download = ({ token }, query) => world.request("GET", `/api/users/me/export?${query}`, { token });
const cents = (amounts) => amounts.reduce((sum, amount) => sum + Math.round(amount * 100), 0);

test("the CSV has each transaction with its bet's question, and its date in the person's zone", async () => {
  const ana = await world.player();
  await ana.api("PUT /users/me/profile", { body: { timeZone: "Asia/Kolkata" } });
  const bet = await ana.create({ question: '=Zoë says "soon", really?', optionIndex: 0, wager_amount: 19.99 });
  const notes = "-first\nsecond";
  const { transaction } = await ana.api("POST /wallet/withdraw", { body: { amount: 5, notes } });

  const { headers, text } = await download(ana, "format=csv");
  expect(headers.get("content-type")).toBe("text/csv; charset=utf-8");
  expect(headers.get("content-disposition")).toMatch(/^attachment; filename="potluck-\d{4}-\d\d-\d\d\.csv"$/);
  expect(headers.get("cache-control")).toBe("no-store");
  const [head, ...rows] = readCsv(text);
  const at = (hours) => new Date(Date.parse(transaction.created_at) + hours * 3_600_000).toISOString();
  const written = (hours) => [{ bare: at(hours).slice(0, 10) }, { bare: at(hours).slice(11, 19) }];
  expect(rows.map((row) => Object.fromEntries(head.map((name, index) => [name, row[index]])))).toMatchObject([
    {
      Date: written(5.5)[0],
      "Time (Asia/Kolkata)": written(5.5)[1],
      Type: "withdrawal",
      Amount: { bare: "-5.00" },
      Notes: `'${notes}`,
    },
    { Type: "bet", Amount: { bare: "-19.99" }, Question: `'${bet.question}`, "Bet ID": bet.id },
    { Description: "Welcome gift", Amount: { bare: "100.00" } },
  ]);
  expect(readCsv((await download(ana, "format=csv&timeZone=UTC")).text)[1].slice(0, 2)).toEqual(written(0));
  await expectRefusal(ana.api("GET /users/me/export", { query: { format: "xlsx" } }), 400, "invalid");
});

test("no row is left out, and the rows add up to the wallet even while money moves", async () => {
  const ana = await world.player();
  await world.deps.db.transaction(async (tx) => {
    const to = (await lockWallets(tx, [ana.id]))(ana.id).available;
    await transfer(tx, Array(1500).fill({ kind: "deposit", from: MINT, to, amountCents: 1 }));
  });
  expect(readCsv((await download(ana, "format=csv")).text)).toHaveLength(1 + 1501);

  const deposits = async () => {
    for (let count = 0; count < 20; count += 1) await ana.api("POST /wallet/deposit", { body: { amount: 1 } });
  };
  const [{ json }] = await Promise.all([download(ana, "format=json"), deposits()]);
  expect(json.transactions.length).toBeGreaterThanOrEqual(1501);
  expect(cents(json.transactions.map(({ amount }) => amount))).toBe(cents([json.wallet.availableBalance]));
});

test("the JSON tells the person's own part in each bet, one that they left included", async () => {
  const { creator, bet, players } = await world.givenBet([0, 1]);
  const [, ana] = players;
  const left = await creator.create();
  await ana.join(left, 0);
  await ana.act(left, "leave");
  await creator.rule(bet, 0);
  await ana.act(bet, "dispute", { reason: "It was dry", optionIndex: 1 });
  await ana.act(bet, "vote", { optionIndex: null });

  const { bets } = await ana.api("GET /users/me/export");
  expect(bets).toMatchObject([
    {
      id: bet.id,
      ownPick: { option: 1, outcome: "lost", payout: 0 },
      ownDispute: { option: 1, reason: "It was dry" },
      ownActions: [{ kind: "joined" }, { kind: "disputed" }, { kind: "voted", option: null }],
    },
    { id: left.id, ownPick: null, ownActions: [{ kind: "joined" }, { kind: "left" }] },
  ]);
  expect((await creator.api("GET /users/me/export")).bets[0]).toMatchObject({ ownDispute: null, ownPick: null });
});

test("the JSON holds no secret, and nothing that is other people's own", async () => {
  const [ana, friend, blocker] = await world.players(3);
  const [own, theirs] = [await addPassword(ana), await addPassword(friend)];
  await makeFriends(ana, friend);
  await block(blocker, ana);
  const { token } = await makeKey(ana);
  const { text } = await download(ana, "format=json");
  const hashes = await rowsOf(
    world.deps.db,
    "select token_hash as hash from sessions union select password_hash from users where password_hash is not null",
  );
  for (const secret of [token, ana.token, theirs.email, blocker.id, ...hashes.map(({ hash }) => hash)]) {
    expect(text).not.toContain(secret);
  }
  expect(JSON.parse(text)).toMatchObject({ profile: { email: own.email }, friends: [{ person: { id: friend.id } }] });

  await ask(ana, blocker);
  expect((await blocker.api("GET /users/me/export")).requestsReceived).toEqual([]);
});
