import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { rowsOf } from "../../api/platform/database/database.ts";
import { tableForEachTest } from "../support/discord/table.ts";
import { asHost } from "../support/host-command.ts";
import { upload } from "../support/pictures.ts";
import { givenSlack } from "../support/slack/bot.ts";
import { DAY, expectRefusal, worldForFile } from "../support/world.ts";

const world = worldForFile();
const table = tableForEachTest(world);
const takeDown = (bet) => asHost(world, "take-down", bet);

const SLUR = "grobnar";
const offensive = {
  question: `Is Sam a ${SLUR}?`,
  description: `A real ${SLUR}`,
  evidence_requirement: `Proof of ${SLUR}`,
  outcomes: [`Total ${SLUR}`, `Half ${SLUR}`],
  visibility: "public",
};

/** Every table, so that a new place for a bet's words cannot be forgotten. */
async function tablesHolding(word) {
  const { db } = world.deps;
  const found = [];
  for (const { name } of await rowsOf(db, sql`select tablename as name from pg_tables where schemaname = 'public'`)) {
    const rows = await rowsOf(db, sql`select 1 from ${sql.identifier(name)} t where t::text like ${`%${word}%`}`);
    if (rows.length > 0) found.push(name);
  }
  return found;
}

async function held({ creator, bet }) {
  await creator.act(bet, "close");
  await creator.act(bet, "resolve", {
    winningOptionIndex: 0,
    note: `Plainly ${SLUR}`,
    links: [`https://${SLUR}.example`],
  });
}
async function disputed(given) {
  await held(given);
  await given.players[1].act(given.bet, "dispute", { reason: `No ${SLUR}`, optionIndex: 1 });
}

test.for([
  ["open", async () => {}, "Returned 2 stakes of $10.00", [100, 100]],
  ["closed", ({ creator, bet }) => creator.act(bet, "close"), "Returned 2 stakes", [100, 100]],
  ["held", held, "Returned 2 stakes", [100, 100]],
  ["disputed", disputed, "Returned 2 stakes", [100, 100]],
  ["cancelled", ({ creator, bet }) => creator.act(bet, "cancel", { reason: SLUR }), "no money moved", [100, 100]],
  ["past its hold", (given) => held(given).then(() => world.skip(4 * DAY)), "no money moved", [110, 90]],
  [
    "decided by a vote",
    async (given) => {
      await disputed(given);
      for (const voter of [given.players[0], given.creator]) await voter.act(given.bet, "vote", { optionIndex: 1 });
    },
    "no money moved",
    [90, 110],
  ],
])("a bet that is %s loses every word, and its money adds up", async ([, reach, said, balances]) => {
  const given = await world.givenBet([0, 1], offensive);
  const { bet, players } = given;
  const picture = await upload(world, players[0]);
  await players[0].act(bet, "comments", { text: `Hello ${SLUR}`, pictures: [picture.id] });
  await reach(given);
  expect(await tablesHolding(SLUR)).toEqual(expect.arrayContaining(["bets", "comments"]));

  expect(await takeDown(bet.id)).toContain(said);
  const after = await players[1].read(bet);
  expect(after).toMatchObject({ removed: true, final: true, visibility: "link", participantCount: 2 });
  expect(after.options.map(({ text }) => text)).toEqual(["Option 1", "Option 2"]);
  expect(after.dispute?.verdict).not.toBeNull();
  expect(await tablesHolding(SLUR)).toEqual([]);
  expect((await world.request("GET", picture.url, { token: players[0].token })).status).toBe(404);
  expect(JSON.stringify((await players[0].wallet()).transactions)).toContain("A bet that the host took down");

  expect(await takeDown(bet.id)).toContain("already taken down");
  expect(await players[1].read(bet)).toEqual(after);
  expect(await Promise.all(players.map((player) => player.money()))).toEqual(balances.map((each) => [each, 0, 0]));
});

test("its creator cannot list it again", async () => {
  const { creator, bet } = await world.givenBet([0], offensive);
  await takeDown(bet.id);
  const relist = creator.api("PATCH /bets/{id}", { params: { id: bet.id }, body: { visibility: "public" } });
  await expectRefusal(relist, 409, "bet_closed");
});

test("it leaves Popular, oEmbed and the preview picture, and takes no more stakes", async () => {
  const { bet } = await world.givenBet([0], offensive);
  const shown = async () => {
    const paths = ["/api/bets/popular?filter=recent", `/oembed?url=${bet.shareUrl}`];
    return Promise.all(paths.map(async (path) => (await world.request("GET", path)).text.includes(SLUR)));
  };
  const picture = async () => (await world.request("GET", `/b/${bet.shareCode}/card.png`)).text;
  const before = await picture();
  expect(await shown()).toEqual([true, true]);
  await takeDown(bet.shareUrl);
  expect(await shown()).toEqual([false, false]);
  expect((await picture()) === before).toBe(false);
  await expectRefusal((await world.player()).join(bet, 0), 409);
});

test("a bet is named by whatever the host was sent", async () => {
  const { bet } = await world.givenBet();
  const site = "https://tunnel.example";
  for (const typed of [
    bet.shareCode,
    ` <${bet.shareUrl}?utm_source=x> `,
    `${site}/bet/${bet.id}/resolution`,
    `${site}/embed/bet/${bet.shareCode}`,
  ]) {
    expect(await takeDown(typed)).toContain(bet.id);
  }
  for (const typed of ["", "nothing", "a\0b", site]) expect(await takeDown(typed)).toContain("There is no bet at");
});

test("a finished bet's card and announcements are redrawn on both platforms", async () => {
  const { discord, accountOf, givenCard, card } = table();
  const slack = await givenSlack(world);
  const ana = discord.person("Ana");
  const { bet, card: open } = await givenCard(ana, offensive);
  await slack.person("Sam").command("share", bet.shareUrl);
  await discord.person("Ben").press(open, offensive.outcomes[0]);
  await held({ creator: await accountOf(ana), bet });
  const everything = async () => {
    await card();
    await slack.keep();
    return [discord.cards(), discord.replies(), slack.cards(), slack.replies()].map((messages) =>
      JSON.stringify(messages).includes(SLUR),
    );
  };
  expect(await everything()).toEqual([true, true, true, true]);

  expect(await takeDown(bet.id)).toContain("redraw 2 chat cards");
  expect(await everything()).toEqual([false, false, false, false]);
  expect(slack.cards().at(-1).buttons).toEqual(["Open"]);
});

test("a reminder that named the bet is overwritten", async () => {
  const { discord, givenCard, card } = table();
  const { bet, card: open } = await givenCard(discord.person("Ana"), offensive);
  await discord.person("Ben").press(open, offensive.outcomes[0]);
  await world.skip(DAY);
  await world.runDueWork();
  await card();
  expect(discord.replies()).toMatchObject([{ text: expect.stringContaining(SLUR), pings: ["Ana"] }]);
  await takeDown(bet.id);
  await card();
  expect(JSON.stringify(discord.replies())).not.toContain(SLUR);
});
