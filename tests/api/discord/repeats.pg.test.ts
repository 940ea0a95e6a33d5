import { expect, test } from "vitest";
import { joinActions } from "../../../bot/core/commands/join.ts";
import { tableForEachTest } from "../../support/discord/table.ts";
import { HOUR, MINUTE, worldForFile } from "../../support/world.ts";

const world = worldForFile();
const table = tableForEachTest(world);
const people = () => ["Ana", "Ben"].map((name) => table().discord.person(name));
const TOP_UP = "Top up play money and join";

test("one offer to top up pays in once, and a later offer for the same sum pays in again", async () => {
  const [ana, ben] = people();
  const [creator, player] = [await table().accountOf(ana), await table().accountOf(ben)];
  for (const _ of [1, 2]) await player.join(await creator.create({ wager_amount: 50 }), 0);
  const { bet, card } = await table().givenCard(ana);
  const offer = await ben.press(card, "No");
  await Promise.all([ben.press(offer, TOP_UP), ben.press(offer, TOP_UP)]);
  expect(await player.money()).toEqual([0, 110, 0]);

  // Back to the same balance, short of the same sum for the same bet.
  await player.act(bet, "leave");
  const lost = await creator.create({ optionIndex: 0 });
  await player.join(lost, 1);
  await creator.rule(lost, 0);
  expect(await player.money()).toEqual([0, 100, 0]);
  expect((await ben.press(await ben.press(card, "No"), TOP_UP)).text).toContain("You're in");
  expect(await player.money()).toEqual([0, 110, 0]);
});

test("a join that is delivered again after its undo does not say that you are in", async () => {
  const { bet } = await world.givenBet();
  const ben = await world.player();
  const turn = { interaction: { id: "one press" }, player: async () => ben };
  const deliver = async () => JSON.stringify(await joinActions.join.run(turn, [bet.id, "0"]));
  expect(await deliver()).toContain("You're in");
  await ben.act(bet, "leave");
  expect(await deliver()).toContain("That pick was undone");
  expect(await ben.money()).toEqual([100, 0, 0]);
});

test("an old notification of a result shows the ruling that stands before it can be accepted", async () => {
  const [ana, ben] = people();
  const creator = await table().accountOf(ana);
  const { bet, card } = await table().givenCard(ana, { outcomes: ["Red", "Green", "Blue"], optionIndex: 0 });
  await (await world.player()).join(bet, 1);
  await ben.press(card, "Blue");
  await ben.press(await ben.command("notify"), "Turn them on");
  await creator.rule(bet, 0);
  await table().card();
  const [notification] = table().discord.directMessages(ben);
  await creator.act(bet, "unresolve");
  expect((await ben.press(notification, "Accept or dispute")).text).toContain("nothing for you to accept");

  await creator.act(bet, "resolve", { winningOptionIndex: 1 });
  const review = await ben.press(notification, "Accept or dispute");
  expect(review).toMatchObject({ text: expect.stringContaining("this won: Green"), buttons: ["Accept", "Dispute"] });
  expect((await ben.press(review, "Accept")).text).toContain("The result is final");
});

test("a reminder whose channel was deleted goes under the next card", async () => {
  const { discord } = table();
  const [ana] = people();
  const { bet } = await table().givenCard(ana, { optionIndex: 0 });
  await world.skip(MINUTE);
  const second = { ...discord.channel, id: discord.state.newId() };
  discord.state.channels.set(second.id, second);
  await ana.in(second).command("share", bet.id);
  await table().card();
  await world.skip(HOUR);
  await world.runDueWork();
  // Both cards are up to date when the first goes, so only the reminder can find that out.
  const { cards } = await world.service("POST /chat/cards/lease", { body: { platform: "discord" } });
  for (const {
    id,
    bet: { version },
  } of cards)
    await world.service("POST /chat/cards/{id}/shown", { params: { id }, body: { version } });
  discord.state.channels.delete(discord.channel.id);

  // The reminder fails, the card is forgotten, and the reminder comes back.
  for (const waitMs of [2000, 2000, MINUTE]) {
    await world.skip(waitMs);
    expect(await table().round()).toEqual([]);
  }
  expect(discord.replies(second)).toMatchObject([{ pings: ["Ana"] }]);
  expect(discord.takeRefusals()).toMatchObject([{ code: 10003 }, { code: 10003 }]);
});
