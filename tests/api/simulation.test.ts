import fc from "fast-check";
import { expect, test } from "vitest";
import { toCents } from "../../api/contract/money.ts";
import { gameNames, games } from "../../scripts/soak/games.ts";
import { poolQuestions } from "../../scripts/soak/pool.ts";
import { makeFriends } from "../support/friends.ts";
import { enterResults, joinGroup, on, savePicks } from "../support/groups.ts";
import { ledgerResults } from "../support/ledger-results.ts";
import { DAY, HOUR, worldForFile } from "../support/world.ts";

const world = worldForFile();
const PLAYERS = 4;
/** The first three players are a group, which the first organises. The last is an outsider. */
const MEMBERS = 3;
const seed = Number(process.env.SEED ?? 2027);

/** Picks a player who is allowed to act. If there is none it picks the first, who should then be refused. */
async function whoever(players, bet, right) {
  const views = await Promise.all(players.map((player) => player.read(bet)));
  return players.find((_, index) => views[index].viewer[right]) ?? players[0];
}

const asking = (game, fields = () => ({})) => ({ game: games[game], fields });
/** A pick is a sheet, and a result answers every question. Its judge has no stake, and so may end it at any time. */
const pool = {
  game: {
    fields: { kind: "pool" },
    picks: [{ 0: [2, 1], 1: 3.2, 2: 0 }, { 0: [1, 0], 1: 3.4, 2: 1 }, { 1: 0 }],
    results: [
      { 0: "void", 1: 3.3, 2: [0, 1] },
      { 0: [0, 1], 1: "void", 2: 2 },
    ],
  },
  fields: (other) => ({
    judgeId: other.id,
    pick: null,
    questions: poolQuestions.map(({ game, round, points }) => {
      return { ...games[game].fields, question: game, round, points, deadline: world.inMs(DAY) };
    }),
  }),
};
/** Every kind, stake rule and switch. `other` is a player besides the creator. */
const sorts = {
  ...Object.fromEntries(gameNames.map((game) => [game, asking(game)])),
  "hidden options": asking("choice", () => ({ hidden: true })),
  "own stakes": asking("list", () => ({ maxStake: 50 })),
  judged: asking("number", (other) => ({ judgeId: other.id, hidden: false })),
  challenge: asking("yes or no", (other) => ({ pick: 0, challenge: { stake: 7.77, opponentId: other.id } })),
  "judged open challenge": asking("yes or no", (other) => ({ pick: 0, challenge: { stake: 3 }, judgeId: other.id })),
  pool,
};
const sortNames = Object.keys(sorts);

const pickOf = ({ sort }, option) => sorts[sort].game.picks[option] ?? sorts[sort].game.picks[0];
/** After the first two picks come the results that several picks share, or that nobody wins by. */
const resultOf = ({ sort }, option, cents = 0) => {
  const { picks, results } = sorts[sort].game;
  return option < 2 ? picks[option] : results[cents % results.length];
};
const claimAgainst = (bet, ruling) => resultOf(bet, `${ruling}` === `${resultOf(bet, 0)}` ? 1 : 0);
const rulerOf = (bet) => bet.judgedBy ?? bet.by;

async function join(player, bet, option, cents, key) {
  if (bet.pool) {
    await player.act(bet, "join", {}, key);
    return Promise.allSettled([savePicks(player, bet, pickOf(bet, option))]);
  }
  const stake = bet.maxStake ? Math.max(bet.stake, (cents % 5001) / 100) : undefined;
  return player.act(bet, "join", { pick: pickOf(bet, option), stake }, key);
}

/** The newest bet that a step is meant for, or else the one that was drawn, which should then refuse it. */
async function latest({ bets, bet }, isFit) {
  const views = await Promise.all(bets.map((each) => rulerOf(each).read(each)));
  return bets.findLast((_, index) => isFit(views[index])) ?? bet;
}

/** Each step draws the same few numbers, and reads them as it needs. Most often whoever rules does the ruling. */
const steps = {
  async create({ players, player, sort, cents, option, bets, club }) {
    const isInClub = players.indexOf(player) < MEMBERS && cents % 5 < 3;
    const other = players[(players.indexOf(player) + 1) % PLAYERS];
    const bet = await player.create({
      outcomes: undefined,
      ...sorts[sort].game.fields,
      wager_amount: (100 + (cents % 2901)) / 100,
      pick: cents % 2 ? pickOf({ sort }, option) : null,
      deadline: world.inMs(DAY),
      visibility: ["link", "friends", "public"][cents % 3],
      groupId: isInClub ? club.id : undefined,
      ...sorts[sort].fields(other),
    });
    bets.push({
      ...bet,
      sort,
      by: player,
      other,
      judgedBy: bet.judge && other,
      season: isInClub && club.seasons.at(-1),
    });
  },
  join: ({ player, bet, option, cents, key }) => join(player, bet, option, cents, key),
  /** One after another, so that a seed always brings the same player to an open challenge. */
  async crowd({ players, bet, option, cents }) {
    for (const [index, player] of players.entries()) {
      await Promise.allSettled([join(player, bet, bet.challenge ? 1 : (option + index) % 2, cents * (index + 1))]);
    }
  },
  async changePick(drawn) {
    const bet = await latest(drawn, ({ picksHidden, entries }) => picksHidden && entries.length > 0);
    const player = await whoever(drawn.players, bet, "stake");
    if (bet.pool) return savePicks(player, bet, pickOf(bet, drawn.option));
    await player.api("PUT /bets/{id}/pick", { params: { id: bet.id }, body: { pick: pickOf(bet, drawn.option) } });
  },
  leave: async ({ players, bet }) => (await whoever(players, bet, "undoUntil")).act(bet, "leave"),
  async decline(drawn) {
    const isOpenChallenge = ({ status, challenge }) => status === "active" && challenge?.opponent;
    const bet = await latest(drawn, (view) => isOpenChallenge(view) || (view.judge && view.refundAt));
    await bet.other.act(bet, "decline");
    bet.judgedBy = null;
  },
  close: ({ owner, bet }) => owner.act(bet, "close"),
  async reopen(drawn) {
    const bet = await latest(drawn, ({ refundAt, hidden, challenge }) => refundAt && !hidden && !challenge);
    if (!bet.challenge) await Promise.allSettled([rulerOf(bet).act(bet, "close")]);
    await rulerOf(bet).act(bet, "reopen", { deadline: world.inMs(DAY) });
  },
  async resolve({ owner, bet, option, cents, key }) {
    // Closing a challenge that nobody took would refund it.
    if (!bet.challenge) await Promise.allSettled([owner.act(bet, "close")]);
    // A pool is first given other results, which are then corrected.
    for (const each of bet.pool ? [2, option] : []) await enterResults(owner, bet, resultOf(bet, each, cents));
    await owner.act(bet, "resolve", { result: resultOf(bet, option, cents) }, key);
  },
  async unresolve(drawn) {
    const bet = await latest(drawn, ({ viewer }) => viewer.canTakeBack);
    await rulerOf(bet).act(bet, "unresolve");
  },
  async accept(drawn) {
    const bet = await latest(drawn, ({ awaitingAcceptance }) => awaitingAcceptance > 0);
    await (await whoever(drawn.players, bet, "canAccept")).act(bet, "accept");
  },
  async dispute({ players, bet, cents, key }) {
    const loser = await whoever(players, bet, "canDispute");
    const result = cents % 4 === 0 ? null : claimAgainst(bet, (await loser.read(bet)).result);
    await loser.act(bet, "dispute", { reason: "Not so", result }, key);
  },
  async vote(drawn) {
    const bet = await latest(drawn, ({ status }) => status === "disputed");
    await drawn.player.act(bet, "vote", { result: drawn.option === 2 ? null : resultOf(bet, drawn.option) });
  },
  async ruling(drawn) {
    await steps.create({ ...drawn, cents: drawn.cents - (drawn.cents % 2) });
    const bet = drawn.bets.at(-1);
    await steps.crowd({ ...drawn, bet });
    await Promise.allSettled([steps.resolve({ ...drawn, bet, owner: rulerOf(bet), key: undefined })]);
  },
  /** A whole contested bet, whose vote is then left to later steps and to the clock. */
  async quarrel(drawn) {
    const { players, bets, cents } = drawn;
    await steps.ruling(drawn);
    const bet = bets.at(-1);
    if (cents % 3 === 0) await Promise.allSettled([steps.accept({ players, bet, bets })]);
    await Promise.allSettled([steps.dispute({ players, bet, cents })]);
    const voters = players.filter((_, index) => (cents >> index) & 1);
    const result = resultOf(bet, (cents >> 4) & 1);
    await Promise.allSettled(voters.map((voter) => voter.act(bet, "vote", { result })));
  },
  async secondThoughts(drawn) {
    await steps.ruling(drawn);
    const bet = drawn.bets.at(-1);
    const ruler = rulerOf(bet);
    await ruler.act(bet, "unresolve").then(
      () => steps.resolve({ owner: ruler, bet, option: (drawn.option % 2) ^ 1 }),
      () => {},
    );
  },
  cancel: ({ owner, bet, key }) => owner.act(bet, "cancel", {}, key),
  async leaveOut({ players, bet }) {
    await on(players[0], bet, "PUT /bets/{id}/left-out", { body: { isLeftOut: !bet.isLeftOut } });
    bet.isLeftOut = !bet.isLeftOut;
  },
  async newSeason({ players, club }) {
    club.seasons.push((await on(players[0], club, "POST /groups/{id}/seasons", { body: { name: "Next" } })).season.id);
  },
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
  sort: fc.constantFrom(...sortNames),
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

async function foundClub(players) {
  const { group } = await players[0].api("POST /groups", { body: { name: "The club" } });
  for (const member of players.slice(1, MEMBERS)) await joinGroup(member, group);
  return { id: group.id, seasons: [group.season.id] };
}

async function expectTablesOfLedger(players, bets, club, results) {
  const members = players.slice(0, MEMBERS).map(({ id }) => id);
  for (const season of club.seasons) {
    const counted = bets
      .filter((bet) => bet.season === season && !bet.isLeftOut)
      .map(({ id }) => results.filter(({ betId, userId }) => betId === id && members.includes(userId)))
      .filter((ofMembers) => ofMembers.length >= 2)
      .flat();
    const expected = members.map((id) => {
      const own = counted.filter(({ userId }) => userId === id);
      const wins = own.filter(({ kind }) => kind === "win").length;
      return [id, own.reduce((sum, { netCents }) => sum + netCents, 0), wins, own.length - wins];
    });
    const { rows } = await on(players[1], club, "GET /groups/{id}/table", { query: { season } });
    const found = rows.map(({ id, netWinnings, wins, losses }) => [id, toCents(netWinnings), wins, losses]);
    expect(found.sort()).toEqual(expected.sort());
  }
}

/** The first two players are friends. Returns the ledger's results. */
async function expectStandingsOfLedger(players, bets, club) {
  const results = await ledgerResults(
    world.deps.db,
    bets.map(({ id }) => id),
  );
  await expectTablesOfLedger(players, bets, club, results);
  const stakeOf = (userId, betId) => results.find((result) => result.userId === userId && result.betId === betId);
  const count = (some, kind) => some.filter((result) => result.kind === kind).length;

  for (const [place, viewer] of players.entries()) {
    const friend = place < 2 ? players[1 - place] : undefined;
    function isSeen({ userId, betId }) {
      const { by, visibility, judgedBy, challenge, other, season } = bets.find(({ id }) => id === betId);
      const isNamed = judgedBy === viewer || (challenge?.opponent && other === viewer);
      const isListed =
        isNamed ||
        (season && place < MEMBERS) ||
        visibility === "public" ||
        (visibility === "friends" && by === friend);
      return by === viewer || stakeOf(viewer.id, betId) || (userId === friend?.id && isListed);
    }
    const expected = players.flatMap((player) => {
      const theirs = results.filter((result) => result.userId === player.id && isSeen(result));
      if (theirs.length === 0 && player !== viewer && player !== friend) return [];
      const opposed = theirs.filter(({ betId, kind }) => (stakeOf(viewer.id, betId)?.kind ?? kind) !== kind);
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

test(`any sequence of calls keeps every cent accounted for, and the standings and tables true (SEED=${seed})`, async () => {
  const succeeded = new Set();
  const verdicts = new Set();
  const winnersTurnedLosers = new Set();
  const disputedSorts = new Set();
  let ties = 0;
  let runs = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 16, maxLength: 19 }), async (sequence) => {
      const players = await world.players(PLAYERS);
      await makeFriends(players[0], players[1]);
      const club = await foundClub(players);
      const bets = [];
      // Each run opens with a dispute over the next sort of bet, which the first option's backers have won.
      const opening = { players, player: players[0], bets, club, sort: sortNames[runs++], cents: 901, option: 0 };
      await steps.ruling(opening);
      await steps.dispute({ ...opening, bet: bets[0] });
      await steps.create({ ...opening, sort: sortNames.at(-runs) });
      let before = await expectInvariants(players);

      // Chance seldom brings these two steps while a bet is open to them.
      const first = { ...sequence[0], name: bets[1].picksHidden ? "changePick" : "decline" };
      for (const drawn of [first, ...sequence]) {
        const player = players[drawn.who];
        const bet = bets.at(-drawn.back) ?? bets[0];
        const owner = drawn.cents % 7 === 0 ? player : rulerOf(bet);
        const refusal = await steps[drawn.name]({ ...drawn, players, player, owner, bet, bets, club }).then(
          () => null,
          (error) => error,
        );
        const after = await expectInvariants(players);
        if (refusal) {
          expect(refusal.status, refusal.message).toBeOneOf([400, 403, 409, 422]);
          expect(after).toEqual(before);
        } else succeeded.add(drawn.name);
        await expectStandingsOfLedger(players, bets, club);
        before = after;
      }

      await world.skip(12 * DAY);
      await world.runDueWork();
      for (const wallet of await expectInvariants(players))
        expect(wallet).toMatchObject({ activeBets: 0, heldWinnings: 0 });
      const results = await expectStandingsOfLedger(players, bets, club);
      for (const bet of bets) {
        const { final, dispute, winners, entries } = await bet.by.read(bet);
        expect(final).toBe(true);
        if (dispute) verdicts.add(dispute.verdict);
        if (dispute) disputedSorts.add(bet.sort);
        const winningPicks = entries.filter(({ id }) => winners.some((winner) => winner.id === id));
        if (new Set(winningPicks.map(({ pick }) => `${pick}`)).size > 1) ties += 1;
        if (results.some(({ betId, kind, wasReversed }) => betId === bet.id && wasReversed && kind === "loss")) {
          winnersTurnedLosers.add(dispute?.verdict === "overturned" ? "overturned" : "taken back");
        }
      }
    }),
    { seed, numRuns: sortNames.length, endOnFailure: true },
  );
  expect(disputedSorts).toEqual(new Set(sortNames));
  if (process.env.SEED) return;
  // The default seed is known to reach every step, every verdict, a tie, and both ways in which a win becomes a loss.
  expect(Object.keys(steps).filter((name) => !succeeded.has(name))).toEqual([]);
  expect(verdicts).toEqual(new Set(["upheld", "overturned", "refunded"]));
  expect(ties).toBeGreaterThan(0);
  expect(winnersTurnedLosers).toEqual(new Set(["overturned", "taken back"]));
}, 600_000);
