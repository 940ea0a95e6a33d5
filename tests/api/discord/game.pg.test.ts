import { expect, test } from "vitest";
import { tableForEachTest } from "../../support/discord/table.ts";
import { DAY, HOUR, worldForFile } from "../../support/world.ts";

const world = worldForFile();
const table = tableForEachTest(world);
const people = (...names) => names.map((name) => table().discord.person(name));
const moneyOf = async (person) => (await table().accountOf(person)).money();
const QUESTION = "Will it rain on Saturday?";

async function rule(creator, option) {
  const options = await creator.press(await table().card(), "Resolve");
  const confirmation = await creator.press(options, option);
  return creator.press(confirmation, confirmation.buttons[0]);
}

test("a bet is joined, ruled, disputed and overturned, all from its card", async () => {
  const { discord, givenCard, card } = table();
  const [ana, ben, cy, dee] = people("Ana", "Ben", "Cy", "Dee");
  const open = (await givenCard(ana)).card;
  expect(open.buttons).toEqual(expect.arrayContaining(["Yes", "No", "Close betting", "Resolve"]));

  const receipt = await ben.press(open, "No");
  expect(receipt.text).toMatch(/Welcome to Potluck.*\n.*\$10(\.00)? on No/);
  expect(await ben.press(receipt, "Undo")).toMatchObject({ id: receipt.id, buttons: [] });
  expect(await moneyOf(ben)).toEqual([100, 0, 0]);
  await ben.press(open, "Yes");
  await cy.press(open, "No");
  await dee.press(open, "No");
  expect((await card()).text).toMatch(/33% \(1\) · Ben\nNo\n.*67% \(2\) · Cy, Dee/);

  expect((await ben.press(open, "Resolve")).text).toContain("Only Ana");
  await ana.press(await ana.press(open, "Close betting"), "Close betting");
  expect((await card()).text).toContain("Waiting for Ana to rule");
  expect((await rule(ana, "Yes")).text).toContain("Ruled: Yes");
  const ruled = await card();
  expect(ruled.text).toMatch(/Ben wins \$30/);

  const form = await cy.press(await cy.press(ruled, "Dispute"), "No");
  expect((await cy.submit(form, { reason: "It stayed *dry*" })).text).toContain("Disputed");
  const disputed = await card();
  expect(disputed.text).toContain("“It stayed *dry*”");
  for (const voter of [ben, dee, ana]) {
    const ballot = await voter.press(disputed, "Vote");
    if (ballot.buttons.includes("No")) await voter.press(ballot, "No");
  }

  expect((await card()).text).toMatch(/overturned.*Result: No\nCy, Dee win \$15/);
  expect(await Promise.all([ben, cy, dee].map(moneyOf))).toEqual([
    [90, 0, 0],
    [105, 0, 0],
    [105, 0, 0],
  ]);
  await card();
  expect(discord.cards()).toHaveLength(1);
  const announced = discord.replies().filter(({ text }) => /Result|Disputed/.test(text));
  expect(announced.map(({ text }) => /Result: \w+|Disputed/.exec(text)?.[0])).toEqual([
    "Result: Yes",
    "Disputed",
    "Result: No",
  ]);
  expect(announced.map(({ replyTo }) => replyTo)).toEqual([open.id, open.id, open.id]);
  expect((await ben.command("leaderboard")).text).toMatch(/🥇 (Cy|Dee) \+\$5.*\n.*\n.*Ben .*\$10/);
  expect(table().warnings).toEqual([]);
});

test("a ruling is taken back, made again, accepted from /bet mine, and played again", async () => {
  const { givenCard, card } = table();
  const [ana, ben, cy] = people("Ana", "Ben", "Cy");
  const open = (await givenCard(ana)).card;
  await ben.press(open, "Yes");
  await cy.press(open, "No");
  const mistaken = await ana.press(await ana.press(open, "Resolve"), "No");
  expect((await ana.press(mistaken, "Back")).buttons).toEqual(["Yes", "No"]);
  await ana.press(await rule(ana, "No"), "Take it back");
  await rule(ana, "Yes");
  expect((await ben.command("balance")).text).toMatch(/\$90(\.00)? to spend\n.*\$20(\.00)? held/);

  const review = await cy.choose(await cy.command("mine"), QUESTION);
  expect((await cy.press(review, "Accept")).text).toContain("The result is final");
  expect(await moneyOf(ben)).toEqual([110, 0, 0]);
  // Cy has only ever pressed buttons, so his time zone is asked for first.
  const rematch = await cy.open(await cy.submit(await cy.press(await card(), "Rematch"), { zone: "Los Angeles" }));
  expect(rematch.values).toMatchObject({ question: QUESTION, options: "Yes\nNo", deadline: "" });
});

test("a bet is picked from suggestions or a menu, and a made-up value is refused", async () => {
  const { givenCard, card } = table();
  const [ana, ben, cy] = people("Ana", "Ben", "Cy");
  const { bet } = await givenCard(ana);
  await givenCard(ana, { question: `Snow${"❄️".repeat(200)}?` });

  expect(await ben.suggest("join")).toHaveLength(2);
  expect(await ben.suggest("join", "RAIN")).toEqual([{ name: QUESTION, value: bet.id }]);
  expect(await ben.suggest("resolve")).toEqual([]);
  await ben.press(await ben.command("join", bet.id), "Yes");
  await cy.press(await cy.choose(await cy.command("list"), QUESTION), "No");
  expect((await cy.command("join", "bet_madeup")).text).toContain("no such bet");
  expect((await ana.choose(await ana.command("resolve"), QUESTION)).buttons).toEqual(["Yes", "No"]);

  await ana.press(await ana.choose(await ana.command("cancel", "rain"), QUESTION), "Cancel the bet");
  await card();
  expect(table().discord.cards()[0].text).toContain("Cancelled by its creator");
  expect(await moneyOf(ben)).toEqual([100, 0, 0]);
});

test("someone short of money tops up and joins with one press", async () => {
  const [ana, ben] = people("Ana", "Ben");
  for (const _ of [1, 2]) await ben.press((await table().givenCard(ana, { wager_amount: 50 })).card, "Yes");
  const refusal = await ben.press((await table().givenCard(ana)).card, "No");
  expect((await ben.press(refusal, "Top up play money and join")).text).toContain("You're in");
  expect(await moneyOf(ben)).toEqual([0, 110, 0]);
});

test("a long bet gets a last call, and its creator a direct reminder that can put the result off", async () => {
  const { discord, givenCard, card } = table();
  const [ana, ben] = people("Ana", "Ben");
  const { bet, card: open } = await givenCard(ana, { deadline: world.inMs(3 * DAY) });
  await ben.press(open, "Yes");
  expect((await ana.press(await ana.command("notify"), "Turn them on")).text).toContain("are on");

  await world.skip(3 * DAY - HOUR / 2);
  await card();
  expect(discord.replies()).toMatchObject([{ text: expect.stringContaining("Last call"), pings: [] }]);
  await world.skip(HOUR);
  await world.runDueWork();
  await card();
  const [reminder, ...others] = discord.directMessages(ana);
  expect([others, discord.replies().length]).toEqual([[], 1]);

  await ana.press(await ana.press(reminder, "Not decided yet"), "A week later");
  const { resolveBy } = await (await table().accountOf(ana)).read(bet);
  expect(Date.parse(resolveBy) - Date.parse(bet.resolveBy)).toBe(7 * DAY);
});

test("in a direct message the same account answers, and no card is posted", async () => {
  const [ana] = people("Ana");
  const { bet, card } = await table().givenCard(ana);
  await ana.press(card, "Yes");
  const alone = ana.inDirectMessages();
  expect((await alone.command("balance")).text).toMatch(/\$90(\.00)? to spend/);
  expect((await alone.command("share", bet.id)).text).toContain("needs a channel");
  expect((await alone.command("help")).text).toContain("/bet leaderboard");
});

test("a player is named by their nickname, unless it shows nothing", async () => {
  const [ana, ben, cy] = people("Ana", "Ben", "Cy");
  const { card } = await table().givenCard(ana);
  ben.setNickname("_Benny_");
  cy.setNickname("\u2800");
  for (const player of [ben, cy]) await player.press(card, "Yes");
  expect((await table().card()).text).toContain("_Benny_, Cy");
});

test("a pasted link command keeps its code", async () => {
  const [ana] = people("Ana");
  const { code } = await (await world.player("Ana Web")).api("POST /users/me/link-code");
  expect((await ana.paste("link", code)).text).toContain("Ana Web");
});

test("the lists show my pick, and what I have yet to pick", async () => {
  const [ana, ben] = people("Ana", "Ben");
  await ben.press((await table().givenCard(ana)).card, "No");
  await table().givenCard(ana, { question: "Snow?" });
  for (const command of ["list", "mine"]) {
    const { text } = await ben.command(command);
    expect(text).toMatch(/Will it rain on Saturday\?.*Your pick: No/);
    expect(text).toMatch(/Snow\?.*No pick yet/);
  }
  expect((await ana.command("mine")).text.match(/No pick yet/g)).toHaveLength(2);
  expect((await ben.choose(await ben.command("mine"), "Snow?")).buttons).toEqual(["Yes", "No"]);
});

test("the leaderboard shows my row below the top fifteen", async () => {
  const [ana, last, ...winners] = people("Ana", "Zed", ...Array.from({ length: 16 }, (_, place) => `W${place}`));
  const { bet } = await table().givenCard(ana);
  for (const winner of winners) await (await table().accountOf(winner)).join(bet, 0);
  await (await table().accountOf(last)).join(bet, 1);
  await (await table().accountOf(ana)).rule(bet, 0);
  expect((await last.command("leaderboard")).text).toMatch(/…\n#17 Zed \(you\) .*\$10/);
  expect((await ana.command("leaderboard")).text).toContain("You have no result here yet");
});

test("a time zone is saved as people name it, and one that could be several is asked about", async () => {
  const [ana] = people("Ana");
  expect((await ana.command("timezone", "EST")).text).toContain("America/New_York");
  expect((await ana.suggest("timezone", "india"))[0].value).toBe("Asia/Kolkata");
  expect((await ana.command("timezone", "IST")).text).toMatch(/Asia\/Kolkata.*Europe\/Dublin/);
});

test("a second rematch points to the first in the channel, and can still go ahead", async () => {
  const { givenCard, card, accountOf, discord } = table();
  const [ana, ben] = people("Ana", "Ben");
  const { bet } = await givenCard(ana);
  await (await accountOf(ben)).join(bet, 0);
  await (await accountOf(ana)).act(bet, "cancel");
  const finished = await card();
  for (const person of [ana, ben]) await person.command("timezone", "London");
  const when = { deadline: "in 2 days" };
  await ana.press(await ana.submit(await ana.press(finished, "Rematch"), when), "Post");

  const pointer = await ben.press(finished, "Rematch");
  expect(pointer.text).toContain("Ana already started a rematch");
  expect((await ben.press(pointer, "Join it")).buttons).toEqual(["Yes", "No"]);
  const again = await ben.press(await ben.press(finished, "Rematch"), "Start another");
  await ben.press(await ben.submit(again, when), "Post");
  expect(discord.cards()).toHaveLength(3);
});

test("a creator fixes and reposts from /bet cancel, keeping what the form does not show", async () => {
  const { givenCard, card, accountOf, discord } = table();
  const [ana, ben] = people("Ana", "Ben");
  const { bet, card: old } = await givenCard(ana, { question: "Will it rian?", description: "In town" });
  await ben.press(old, "Yes");
  await ana.command("timezone", "London");
  const form = await ana.press(await ana.command("cancel", bet.id), "Fix and repost");
  const preview = await ana.submit(form, { question: "Will it rain?" });
  expect(preview.text).toContain("cancels the old bet");
  await ana.press(preview, "Post");

  expect((await card()).text).toContain("Will it rain?");
  expect(discord.cards()).toHaveLength(2);
  expect(await moneyOf(ben)).toEqual([100, 0, 0]);
  const account = await accountOf(ana);
  const { repost } = await account.read(bet);
  expect(await account.read({ id: repost.shareCode })).toMatchObject({ description: "In town", stake: 10 });
});
