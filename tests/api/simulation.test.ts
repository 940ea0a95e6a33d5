import fc from "fast-check";
import { expect, test } from "vitest";
import { toCents } from "../../api/contract/money.ts";
import { makeFriends } from "../support/friends.ts";
import { ledgerResults } from "../support/ledger-results.ts";
import { DAY, HOUR, worldForFile } from "../support/world.ts";

const world = worldForFile();
const PLAYERS = 4;
const seed = Number(process.env.SEED ?? 2027);

/** Picks a player who is allowed to act. If there is none it picks the first, who should then be refused. */
async function whoever(players, bet, right) {
  const views = await Promise.all(players.map((player) => player.read(bet)));
  return players.find((_, index) => views[index].viewer[right]) ?? players[0];
}

/** Each step draws the same few numbers, and reads them as it needs. Most often the creator does a creator's job. */
const steps = {
  create: ({ player, cents, option, bets }) =>
    player
      .create({
        wager_amount: (100 + (cents % 4901)) / 100,
        outcomes: ["A", "B", "C"],
        optionIndex: cents % 2 ? option : null,
        deadline: world.inMs(DAY),
        visibility: ["link", "friends", "public"][cents % 3],
      })
      .then((bet) => bets.push({ ...bet, by: player })),
  join: ({ player, bet, option, key }) => player.join(bet, option, key),
  crowd: ({ players, bet, option }) =>
    Promise.allSettled(players.map((player, index) => player.join(bet, (option + index) % 2))),
  leave: async ({ players, bet }) => (await whoever(players, bet, "undoUntil")).act(bet, "leave"),
  close: ({ owner, bet }) => owner.act(bet, "close"),
  resolve: async ({ owner, bet, option, key }) => {
    await owner.act(bet, "close").catch(() => {});
    await owner.act(bet, "resolve", { winningOptionIndex: option }, key);
  },
  unresolve: async ({ owner, bet, bets }) => {
    const views = await Promise.all(bets.map((each) => each.by.read(each)));
    const held = bets.find((_, index) => views[index].viewer.canTakeBack);
    await (held?.by ?? owner).act(held ?? bet, "unresolve");
  },
  accept: async ({ players, bet }) => (await whoever(players, bet, "canAccept")).act(bet, "accept"),
  dispute: async ({ players, bet, cents, key }) => {
    const loser = await whoever(players, bet, "canDispute");
    const optionIndex = cents % 4 === 0 ? null : ((await loser.read(bet)).winningOption?.id ?? 0) ^ 1;
    await loser.act(bet, "dispute", { reason: "Not so", optionIndex }, key);
  },
  vote: ({ player, bet, option }) => player.act(bet, "vote", { optionIndex: option === 2 ? null : option }),
  ruling: async (drawn) => {
    const { player, players, bets, option, cents } = drawn;
    await steps.create({ ...drawn, cents: cents - (cents % 2) });
    await steps.crowd({ players, bet: bets.at(-1), option });
    await player.rule(bets.at(-1), option % 2);
  },
  /** A whole contested bet, whose vote is then left to later steps and to the clock. */
  quarrel: async (drawn) => {
    const { players, bets, cents } = drawn;
    await steps.ruling(drawn);
    const bet = bets.at(-1);
    if (cents % 3 === 0) await Promise.allSettled([steps.accept({ players, bet })]);
    await Promise.allSettled([steps.dispute({ players, bet, cents })]);
    const voters = players.filter((_, index) => (cents >> index) & 1);
    await Promise.allSettled(voters.map((voter) => voter.act(bet, "vote", { optionIndex: (cents >> 4) & 1 })));
  },
  secondThoughts: async (drawn) => {
    const { player, bets, option } = drawn;
    await steps.ruling(drawn);
    const bet = bets.at(-1);
    await player.act(bet, "unresolve").then(
      () => player.act(bet, "resolve", { winningOptionIndex: (option % 2) ^ 1 }),
      () => {},
    );
  },
  cancel: ({ owner, bet, key }) => owner.act(bet, "cancel", {}, key),
  deposit: ({ player, cents, key }) =>
    player.api("POST /wallet/deposit", { body: { amount: cents / 100 }, idempotencyKey: key }),
  withdraw: ({ player, cents, key }) =>
    player.api("POST /wallet/withdraw", { body: { amount: cents / 100 }, idempotencyKey: key }),
  wait: ({ cents }) => world.skip([HOUR, DAY, 4 * DAY][cents % 3]),
  dueWork: () => world.runDueWork(),
};

const step = fc.record({
  name: fc.constantFrom(
    ...Object.keys(steps),
    "create",
    "create",
    "join",
    "leave",
    "crowd",
    "crowd",
    "resolve",
    "resolve",
    "accept",
    "ruling",
    "quarrel",
    "dispute",
    "vote",
  ),
  who: fc.nat(PLAYERS - 1),
  back: fc.constantFrom(1, 1, 1, 2, 3),
  option: fc.constantFrom(0, 0, 1, 1, 2),
  cents: fc.integer({ min: 1, max: 12_000 }),
  key: fc.constantFrom(undefined, undefined, undefined, "a", "b"),
});

const sumCents = (rows, amountOf) => rows.reduce((sum, row) => sum + toCents(amountOf(row)), 0);

async function expectInvariants(players) {
  const wallets = await Promise.all(players.map((player) => player.wallet()));
  for (const { balance, availableBalance, activeBets, heldWinnings, transactions } of wallets) {
    expect(availableBalance).toBeGreaterThanOrEqual(0);
    expect(toCents(balance)).toBe(sumCents([availableBalance, activeBets, heldWinnings], Number));
    expect(sumCents(transactions, (row) => row.amount)).toBe(sumCents([availableBalance, heldWinnings], Number));
  }
  // Bets only pass money around the table: what the players hold is what they brought to it.
  const funds = wallets.flatMap((wallet) => wallet.transactions).filter(({ betId }) => betId === null);
  expect(sumCents(wallets, (wallet) => wallet.balance)).toBe(sumCents(funds, (row) => row.amount));
  await world.expectCleanAudit();
  return wallets;
}

/** The first two players are friends. Returns the ledger's results. */
async function expectStandingsOfLedger(players, bets) {
  const results = await ledgerResults(
    world.deps.db,
    bets.map(({ id }) => id),
  );
  const resultOf = (userId, betId) => results.find((result) => result.userId === userId && result.betId === betId);
  const count = (some, kind) => some.filter((result) => result.kind === kind).length;

  for (const [place, viewer] of players.entries()) {
    const friend = place < 2 ? players[1 - place] : undefined;
    function isSeen({ userId, betId }) {
      const { by, visibility } = bets.find(({ id }) => id === betId);
      const isListed = visibility === "public" || (visibility === "friends" && by === friend);
      return by === viewer || resultOf(viewer.id, betId) || (userId === friend?.id && isListed);
    }
    const expected = players.flatMap((player) => {
      const theirs = results.filter((result) => result.userId === player.id && isSeen(result));
      if (theirs.length === 0 && player !== viewer && player !== friend) return [];
      const opposed = theirs.filter(({ betId, kind }) => (resultOf(viewer.id, betId)?.kind ?? kind) !== kind);
      const netCents = theirs.reduce((sum, result) => sum + result.netCents, 0);
      return [
        [
          player.id,
          netCents,
          count(theirs, "win"),
          count(theirs, "loss"),
          count(opposed, "loss"),
          count(opposed, "win"),
        ],
      ];
    });
    const { standings, you } = await viewer.api("GET /standings", { query: { period: "all" } });
    const found = standings.map(({ id, netWinnings, wins, losses, headToHead }) => [
      id,
      toCents(netWinnings),
      wins,
      losses,
      headToHead.wins,
      headToHead.losses,
    ]);
    expect(found.sort()).toEqual(expected.sort());

    const ranked = standings.filter(({ wins, losses }) => wins + losses > 0);
    for (const { rank, netWinnings } of ranked)
      expect(rank).toBe(1 + ranked.filter((other) => other.netWinnings > netWinnings).length);
    const { netWinnings, wins, losses } = await viewer.api("GET /users/me/stats");
    expect(you).toMatchObject({ netWinnings, wins, losses });
  }
  return results;
}

test(`any sequence of calls keeps every cent accounted for, and the standings true (SEED=${seed})`, async () => {
  const succeeded = new Set();
  const verdicts = new Set();
  const winnersTurnedLosers = new Set();
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 25 }), async (sequence) => {
      const players = await world.players(PLAYERS);
      await makeFriends(players[0], players[1]);
      const bets = [];
      await steps.create({ player: players[0], cents: 901, option: 0, bets });
      let before = await expectInvariants(players);

      for (const drawn of sequence) {
        const player = players[drawn.who];
        const bet = bets.at(-drawn.back) ?? bets[0];
        const owner = drawn.cents % 7 === 0 ? player : bet.by;
        const refusal = await steps[drawn.name]({ ...drawn, players, player, owner, bet, bets }).then(
          () => null,
          (error) => error,
        );
        const after = await expectInvariants(players);
        if (refusal) {
          expect(refusal.status, refusal.message).toBeOneOf([400, 403, 409, 422]);
          expect(after).toEqual(before);
        } else succeeded.add(drawn.name);
        await expectStandingsOfLedger(players, bets);
        before = after;
      }

      await world.skip(12 * DAY);
      await world.runDueWork();
      for (const wallet of await expectInvariants(players))
        expect(wallet).toMatchObject({ activeBets: 0, heldWinnings: 0 });
      const results = await expectStandingsOfLedger(players, bets);
      for (const bet of bets) {
        const { final, dispute } = await bet.by.read(bet);
        expect(final).toBe(true);
        if (dispute) verdicts.add(dispute.verdict);
        if (results.some(({ betId, kind, wasReversed }) => betId === bet.id && wasReversed && kind === "loss")) {
          winnersTurnedLosers.add(dispute?.verdict === "overturned" ? "overturned" : "taken back");
        }
      }
    }),
    { seed, numRuns: 10, endOnFailure: true },
  );
  if (process.env.SEED) return;
  // The default seed is known to reach every step, every verdict, and both ways in which a win becomes a loss.
  expect(Object.keys(steps).filter((name) => !succeeded.has(name))).toEqual([]);
  expect(verdicts).toEqual(new Set(["upheld", "overturned", "refunded"]));
  expect(winnersTurnedLosers).toEqual(new Set(["overturned", "taken back"]));
}, 600_000);
