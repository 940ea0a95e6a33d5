import { expect, test, vi } from "vitest";
import { tableForEachTest } from "../../support/discord/table.ts";
import { DAY, HOUR, MINUTE, worldForFile } from "../../support/world.ts";

const world = worldForFile();
const table = tableForEachTest(world);
const patiently = { timeout: 30_000 };
const refusedCodes = () =>
  table()
    .discord.takeRefusals()
    .map(({ code }) => code);

async function givenCard() {
  const [ana, ben] = ["Ana", "Ben"].map((name) => table().discord.person(name));
  return { ana, ben, creator: await table().accountOf(ana), ...(await table().givenCard(ana)) };
}

/** Returns a function that lets the held calls through. */
function stallApi() {
  let release: () => void;
  const stall = new Promise((resolve) => (release = resolve));
  table().beforeCall = () => stall;
  return release;
}

test("a stalled API delays no acknowledgement, and the answers follow", async () => {
  const { ben, card } = await givenCard();
  const release = stallApi();
  const [join, create] = [ben.press(card, "Yes"), ben.command("create")];
  await Promise.all([join.acknowledged, create.acknowledged]);
  table().discord.skip(10_000);
  release();
  expect((await join).text).toContain("You're in");
  expect((await ben.open(await create)).title).toBe("Your time zone");
});

test("a bot that is stopping first finishes what it has acknowledged", async () => {
  const ana = table().discord.person("Ana");
  const bet = await (await table().accountOf(ana)).create();
  const release = stallApi();
  const shared = ana.command("share", bet.id);
  await shared.acknowledged;
  const stopped = table().adapter.stop();
  release();
  await stopped;
  expect((await shared).text).toContain("Its card is in this channel");
});

test("an interaction that is delivered twice acts once", async () => {
  const { ben, card } = await givenCard();
  expect((await ben.twice().press(card, "Yes")).text).toContain("You're in");
  await vi.waitFor(() => expect(refusedCodes()).toEqual([40060]), patiently);
  expect(await (await table().accountOf(ben)).money()).toEqual([90, 10, 0]);
});

test("a post whose answer is lost is sent again, and makes one card", async () => {
  table().discord.state.faults.push({ route: "POST /channels/*/messages", status: 502, afterActing: true });
  await givenCard();
  expect([table().discord.state.faults, table().discord.cards().length]).toEqual([[], 1]);
});

function loseAnswersToJoins(times) {
  table().beforeCall = async (url, init) => {
    if (!url.endsWith("/join") || times-- <= 0) return;
    await world.app.request(url, init);
    throw new TypeError("connection reset");
  };
}

test("a pick whose answer is lost is confirmed, and while none comes the bot says that it does not know", async () => {
  const { ben, card } = await givenCard();
  loseAnswersToJoins(1);
  expect((await ben.press(card, "Yes")).text).toContain("You're in");

  const cy = table().discord.person("Cy");
  loseAnswersToJoins(3);
  const answer = await cy.press(card, "No");
  expect(answer.text).toContain("not known yet whether that went through");
  expect((await cy.press(answer, "Try again")).text).toMatch(/already/);
  for (const person of [ben, cy]) expect(await (await table().accountOf(person)).money()).toEqual([90, 10, 0]);
});

test("fifty presses at once make fifty joins, a few edits and a right card", async () => {
  const { card } = await givenCard();
  // Here the API shares the bot's thread, which it never does in use, so its work must wait for the acknowledgements.
  const release = stallApi();
  const presses = Array.from({ length: 50 }, (_, place) =>
    table()
      .discord.person(`Fan ${place}`)
      .press(card, place < 30 ? "Yes" : "No"),
  );
  await Promise.all(presses.map(({ acknowledged }) => acknowledged));
  release();
  await Promise.race(presses);
  await table().round();
  for (const { text } of await Promise.all(presses)) expect(text).toContain("You're in");
  const { text, edits } = await table().card();
  expect(text).toMatch(/60% \(30\).*40% \(20\).*Pot \$500/s);
  expect(edits).toBeLessThanOrEqual(4);
});

test("a card is updated two days later, by a bot that has restarted", async () => {
  const { ana, ben, bet, card } = await givenCard();
  await ben.press(card, "Yes");
  await table().adapter.stop();
  table().discord.skip(2 * DAY);
  await world.skip(2 * DAY);
  await (await table().accountOf(ana)).act(bet, "resolve", { winningOptionIndex: 0 });
  await table().start();
  expect((await table().card()).text).toContain("Result: Yes");
});

test("a join after the result gets a private reason, and the card is refreshed, not replaced", async () => {
  const { ana, ben, creator, bet, card } = await givenCard();
  await ana.press(card, "Yes");
  await creator.rule(bet, 0);
  const reason = await ben.press(card, "No");
  expect(reason.text).toMatch(/closed|resolved|ended/i);
  expect(table().discord.cards()[0].text).toContain("Will it rain");
  expect(await table().card()).toMatchObject({ id: card.id, text: expect.stringContaining("Result: Yes") });
});

test("when the creator's direct messages are closed, the reminder is a reply that mentions them alone", async () => {
  const { ana, ben, card } = await givenCard();
  await ben.press(card, "Yes");
  await ana.command("notify", "on");
  ana.closeDirectMessages();
  await world.skip(HOUR + MINUTE);
  await world.runDueWork();
  await table().card();
  await table().card();
  const { discord } = table();
  expect([refusedCodes(), discord.directMessages()]).toEqual([[50007], []]);
  expect(discord.replies()).toMatchObject([{ replyTo: card.id, pings: ["Ana"] }]);

  expect((await ana.press(discord.replies()[0], "Resolve")).buttons).toEqual(["Yes", "No"]);
  await table().card();
  expect(discord.replies()[0].edits).toBe(0);
});

test("a result reaches a card whose thread has been archived", async () => {
  const { ana, ben, creator, bet, card } = await givenCard();
  await ana.press(card, "Yes");
  await ben.press(card, "No");
  await table().card();
  table().discord.channel.archived = true;
  await creator.rule(bet, 0);
  expect((await table().card()).text).toContain("Result: Yes");
  expect(refusedCodes()).toEqual([50083]);
  expect(table().discord.replies()).toMatchObject([{ replyTo: card.id }]);
});

test("a deleted card is forgotten, and can be shared again", async () => {
  const { ana, creator, bet, card } = await givenCard();
  table().discord.deleteMessage(card);
  await creator.join(bet, 0);
  await table().card();
  expect(refusedCodes()).toEqual([10008]);
  await ana.command("share", bet.id);
  expect(table().discord.cards()).toHaveLength(1);
});

test("a card that was deleted while its bet stood still can be shared again at once", async () => {
  const { ana, bet, card } = await givenCard();
  table().discord.deleteMessage(card);
  await ana.command("share", bet.id);
  expect(refusedCodes()).toEqual([10008]);
  expect(table().discord.cards()).toHaveLength(1);
});

test.each([
  ["ReadMessageHistory", "Read Message History", [160002]],
  ["EmbedLinks", "Embed Links", []],
])("losing %s is logged with its mend, and not tried for ever", async (permission, words, codes) => {
  const { creator, bet } = await givenCard();
  await creator.join(bet, 0);
  table().discord.channel.denied.add(permission);
  await creator.act(bet, "cancel");
  await table().card();
  await world.skip(MINUTE);
  await table().card();
  expect([refusedCodes(), table().warnings]).toEqual([codes, [expect.stringContaining(words)]]);
});

test("an edit that meets a long rate limit is made in a later round", async () => {
  const { creator, bet } = await givenCard();
  const limited = { status: 429, headers: { "retry-after": "600" }, body: { code: 30046, retry_after: 600 } };
  table().discord.state.faults.push({ route: "PATCH /channels/*/messages/*", ...limited });
  await creator.join(bet, 0);
  expect(await table().round()).toHaveLength(1);
  await world.skip(MINUTE);
  expect((await table().card()).text).toContain("100% (1)");
});

test("an answer after its token has expired is dropped, and logged", async () => {
  const { ben } = await givenCard();
  const asked = ben.command("balance");
  table().beforeCall = () => table().discord.skip(16 * MINUTE);
  await expect(asked).rejects.toThrow("Invalid Webhook Token");
  expect(refusedCodes()).toEqual([50027]);
  await vi.waitFor(
    () => expect(table().warnings).toEqual([expect.stringContaining("did not take the answer")]),
    patiently,
  );
});
