import { describe, expect, test } from "vitest";
import { eraseRemovedSpaces } from "../../api/chat/spaces.ts";
import { givenChat } from "../support/chat.ts";
import { DAY, HOUR, MINUTE, worldForFile } from "../support/world.ts";

const world = worldForFile();

const spacesOn = ({ platform }) => world.service("GET /chat/spaces", { query: { platform } });
const groupIn = async (channel) => (await world.service("GET /chat/group", { query: channel })).group;
const cardAbout = (chat, question) => chat.cards().find(({ text }) => text.includes(question));

/** A channel with a group, and in it the card of a bet that Ben has joined. Ben takes direct messages. */
async function givenChannelInUse(platform, mode?) {
  const chat = await givenChat(world, platform, mode);
  const [ana, ben] = await chat.people("Ana", "Ben");
  await ana.press(ana.command("group", "Sunday league"), "Make this channel a group");
  await ben.command("notify", "on");
  await ana.press(ana.command("create", "Rain? yes/no $10 in 400 days"), "Post");
  await ben.press(chat.card(), "yes");
  await chat.card();
  const [bet] = (await world.service("GET /chat/bets", { query: chat.channel })).bets;
  const groupId = (await groupIn(chat.channel)).id;
  const creator = await ana.account();
  // Unlike a chat session, this one lasts through the days that a test skips.
  const { url } = await creator.api("POST /chat/me/web-link");
  const body = { token: new URL(url).hash.slice(1) };
  const onWeb = world.playerOf(await world.visitor("POST /auth/chat-link", { body }));

  const expectRemoved = (spaceIds) =>
    expect.poll(async () => (await spacesOn(chat.channel)).removedIds, { timeout: 30_000 }).toEqual(spaceIds);
  return {
    chat,
    ben,
    bet,
    onWeb,
    postInGroup: (question) => onWeb.create({ question, groupId, deadline: world.inMs(60 * DAY) }),
    async remove() {
      await chat.removeBot();
      await expectRemoved([chat.channel.spaceId]);
    },
    async addAgain() {
      await chat.addBotAgain();
      await expectRemoved([]);
    },
  };
}

// A stand-in refuses every call about a server that has removed the bot, and a refusal fails the test.
describe.for(["discord", "slack http", "slack socket"])("in %s", (setUp) => {
  const [platform, mode] = setUp.split(" ");

  test("nothing is sent while the bot is removed, and within ten days it finds accounts, cards and groups", async () => {
    const { chat, ben, bet, onWeb, postInGroup, remove, addAgain } = await givenChannelInUse(platform, mode);
    const [benId, cards] = [(await ben.account()).id, chat.cards()];
    await remove();
    await (await world.player("Cy")).join(bet, 1);
    await onWeb.rule(bet, 0);
    await postInGroup("Snow?");
    await chat.card();
    await chat.pass(10 * DAY - HOUR);
    expect([chat.cards(), chat.replies(), chat.directMessages()]).toEqual([cards, [], []]);

    await addAgain();
    await chat.pass(2 * HOUR);
    expect(cardAbout(chat, "Rain?").text).toMatch(/Ben.*\$20.00/s);
    expect(chat.replies()).toHaveLength(1);
    expect(chat.directMessages()).toEqual([]);
    expect((await ben.press(cardAbout(chat, "Snow?"), "Yes")).text).toContain("You have $100.00 left");

    await chat.pass(11 * DAY);
    expect((await ben.account()).id).toBe(benId);
    expect(await groupIn(chat.channel)).toMatchObject({ name: "Sunday league" });
  });

  test("after ten days all is erased but the bets, and adding the bot starts afresh", async () => {
    const { chat, ben, bet, onWeb, remove, addAgain } = await givenChannelInUse(platform, mode);
    await remove();
    await chat.pass(10 * DAY + MINUTE);
    expect(await spacesOn(chat.channel)).toEqual({ spaceIds: [], removedIds: [] });
    const after = await onWeb.read(bet);
    expect(after.totalPot).toBe(10);
    expect(JSON.stringify(after)).toContain("Former player");

    await addAgain();
    expect((await ben.command("balance")).text).toContain("$100.00");
    expect(await (await ben.account()).money()).toEqual([100, 0, 0]);
    expect(await groupIn(chat.channel)).toBeNull();
  });
});

test("a private Slack channel keeps its cards and group until the bot is invited again, for ten days", async () => {
  const { chat, bet, postInGroup, remove, addAgain } = await givenChannelInUse("slack", "http");
  chat.shutOut(chat.home);
  await remove();
  await (await world.player("Cy")).join(bet, 1);
  await postInGroup("Snow?");
  await addAgain();
  await chat.card();
  expect(chat.takeRefusals().sort()).toEqual(["chat.postMessage: channel_not_found", "chat.update: channel_not_found"]);

  chat.home.hasBot = true;
  await chat.pass(5 * MINUTE);
  expect(cardAbout(chat, "Rain?").text).toContain("Cy");
  expect(cardAbout(chat, "Snow?")).toBeDefined();

  await chat.pass(10 * DAY);
  chat.shutOut(chat.home);
  await postInGroup("Hail?");
  await chat.card();
  expect(chat.takeRefusals()).toHaveLength(1);
  expect(await groupIn(chat.channel)).toBeNull();
});

test("someone in two Discord servers keeps their account until both are erased, by two replicas at once", async () => {
  const [first, second] = ["A", "B"].map((spaceId) => ({ platform: "discord", spaceId }));
  const arrive = async (space) =>
    world.playerOf(await world.service("POST /chat/sessions", { body: { ...space, userId: "U", name: "Ana" } }));
  const removeFor = async (ms, ...spaces) => {
    for (const body of spaces) await world.service("POST /chat/spaces/remove", { body });
    await world.skip(ms);
    await Promise.all([eraseRemovedSpaces.run(world.deps), eraseRemovedSpaces.run(world.deps)]);
  };
  const { id } = await arrive(first);
  await arrive(second);
  await removeFor(9 * DAY, first);
  await removeFor(DAY, first);
  expect((await spacesOn(first)).spaceIds, "a second report of one removal does not move its day").toEqual(["B"]);
  expect((await arrive(first)).id).toBe(id);

  await removeFor(10 * DAY, first, second);
  expect((await arrive(first)).id).not.toBe(id);
});
