import { describe, expect, test } from "vitest";
import { chatPlatforms } from "../../api/contract/vocabulary.ts";
import { givenChat } from "../support/chat.ts";
import { on } from "../support/groups.ts";
import { DAY, expectRefusal, HOUR, worldForFile } from "../support/world.ts";

const world = worldForFile();

const textOf = async (message) => (await message).text;
const post = (person, line) => person.press(person.command("create", `${line} in 60 days`), "Post");
const groupsOf = async (person) => (await (await person.account()).api("GET /groups")).groups;
const about = (cards, question) => cards.filter(({ text }) => text.includes(question));

async function givenTiedChannel(platform, settings = {}) {
  const chat = await givenChat(world, platform);
  const [ana, ben, cy] = await chat.people("Ana", "Ben", "Cy");
  await ana.press(ana.command("group", "Sunday *league*"), "Make this channel a group");
  const [organiser, [group]] = [await ana.account(), await groupsOf(ana)];
  await on(organiser, group, "PATCH /groups/{id}", { body: settings });
  return { chat, ana, ben, cy, organiser, group };
}

describe.for(chatPlatforms)("in %s", (platform) => {
  test("a channel becomes a group, whose bets, members and table are then made by playing there", async () => {
    const { chat, ben, cy, organiser, group } = await givenTiedChannel(platform);
    expect(await textOf(chat.card())).toContain("Ana tied this channel to the group Sunday *league*.");
    expect((await ben.command("group", "Another")).buttons).toEqual(["Table"]);
    expect(await textOf(ben.command("table"))).toContain("You are not in this group.");
    expect(await groupsOf(ben)).toEqual([]);

    expect(await textOf(post(ben, "Rain? yes/no"))).toContain("You are now in this channel's group, Sunday *league*.");
    const card = await chat.card();
    expect(about(chat.cards(), "Rain?")).toHaveLength(1);
    await ben.press(card, "yes");
    await cy.press(card, "no");
    expect((await on(organiser, group, "GET /groups/{id}/bets")).total).toBe(1);
    await ben.press(ben.press(ben.press(card, "Resolve"), "no"), "Close betting and resolve");

    for (const word of ["leaderboard", "standings", "table"]) {
      expect(await textOf(cy.command(word))).toMatch(
        /Season 1.*Cy \(you\) \+\$10.00.*Ben −\$10.00.*Ana has no result/s,
      );
    }
    await cy.press(cy.command("table"), "Post it here");
    expect(chat.cards().at(-1).text).toMatch(/Sunday \*league\* · Season 1.*Cy \+\$10.00/s);
  });

  test("a barred person's press makes them neither a member nor a player", async () => {
    const { chat, ana, ben, organiser, group } = await givenTiedChannel(platform);
    await on(organiser, group, "PUT /groups/{id}/barred/{userId}", { params: { userId: (await ben.account()).id } });
    await post(ana, "Rain? yes/no");
    expect(await textOf(ben.press(chat.card(), "yes"))).toContain("barred you");
    expect(await groupsOf(ben)).toEqual([]);
  });

  test("the group's bets made elsewhere, and their repeats, are posted once by two bots at a time", async () => {
    const { chat, organiser, group } = await givenTiedChannel(platform);
    const repeat = { every: "day", timeZone: "UTC" };
    await organiser.create({ question: "Late again?", groupId: group.id, repeat, deadline: world.inMs(HOUR) });
    await organiser.create({ question: "Not the group's?" });
    await Promise.all([chat.round(), chat.round()]);
    await chat.pass(HOUR / 2);
    expect(await textOf(chat.card())).toContain("Repeats every day.");
    expect(chat.cards()).toHaveLength(2);

    await chat.pass(HOUR);
    expect(about(chat.cards(), "Late again?")).toHaveLength(2);
  });

  test("a card that a stopped bot had leased is posted later, and not meanwhile", async () => {
    const { chat, ana, organiser, group } = await givenTiedChannel(platform);
    const bet = await organiser.create({ question: "Snow?", groupId: group.id });
    await world.service("POST /chat/cards/lease", { body: { platform } });
    await ana.command("share", bet.shareUrl);
    expect(about(chat.cards(), "Snow?")).toEqual([]);
    await chat.pass(30_000);
    expect(about(chat.cards(), "Snow?")).toHaveLength(1);
  });

  test("a members-only bet is played in the group's channel, and shows nowhere else", async () => {
    const { chat, ana, ben, organiser, group } = await givenTiedChannel(platform, { membersOnly: true });
    const bet = await organiser.create({ question: "A secret?", outcomes: ["Yes", "No"], groupId: group.id });
    expect(await textOf(ben.press(chat.card(), "Yes"))).toContain("You're in");
    expect(await textOf(chat.card())).toContain("Ben");

    const other = chat.addChannel();
    const dee = await chat.person("Dee", other);
    expect(await textOf(dee.command("share", bet.shareUrl))).not.toContain("A secret?");
    await (await dee.account()).api("POST /groups/join", { body: { inviteCode: group.inviteCode } });
    expect(await textOf(dee.command("share", bet.shareUrl))).toContain("only in that group's channels");
    const unfurl = { ...chat.channel, channelId: other.id, messageId: "1", unfurlUrl: bet.shareUrl };
    await expectRefusal(
      world.service("POST /chat/cards", { body: { ...unfurl, betId: bet.shareCode, version: 0 } }),
      403,
    );
    await chat.card();
    expect(chat.cardsIn(other)).toEqual([]);

    await ana.press(ana.press(ana.command("group"), "Untie this channel"), "Untie");
    expect(await textOf(ana.command("list"))).not.toContain("A secret?");
    await organiser.act(bet, "join", { optionIndex: 1 });
    expect(await textOf(chat.card())).toContain("Ana untied this channel");
    expect(about(chat.cards(), "A secret?")).toEqual([]);
  });

  test("only an organiser ties or unties, a channel has one group, and deleting it unties", async () => {
    const { chat, ana, ben, organiser, group } = await givenTiedChannel(platform);
    await post(ben, "Rain? yes/no");
    const { api } = await ben.account();
    await expectRefusal(api("POST /chat/me/untie", { body: chat.channel }), 403);
    await expectRefusal(api("POST /chat/me/tie", { body: { ...chat.channel, channelId: "C2", group } }), 403);
    await expectRefusal(
      api("POST /chat/me/tie", { body: { ...chat.channel, group: { name: "Mine" } } }),
      409,
      "has_group",
    );
    expect(await groupsOf(ben)).toHaveLength(1);

    await on(organiser, group, "DELETE /groups/{id}");
    expect(await textOf(post(ana, "Snow? yes/no"))).toContain("can join too");
    expect(await textOf(ana.command("leaderboard"))).toContain("No bet has been decided here yet.");
    await ben.submit(ben.press(ben.command("group"), "Make this channel a group"), { name: "Ben's" });
    expect(await textOf(chat.card())).toContain("Ben tied this channel to the group Ben's.");
  });

  test("a channel in which the bot cannot say so is not tied", async () => {
    const chat = await givenChat(world, platform);
    const other = chat.addChannel();
    const dee = await chat.person("Dee", other);
    chat.shutOut(other);
    const refusal = await dee.press(dee.command("group", "Quiet"), "Make this channel a group");
    expect(refusal).toMatchObject({ text: expect.stringContaining("It is not tied yet."), buttons: ["Try again"] });
    expect(await textOf(dee.command("group"))).toContain("no group yet");
    chat.takeRefusals();
  });

  test("a bet with no group repeats in its channel until it is told to stop", async () => {
    const chat = await givenChat(world, platform);
    const [ana] = await chat.people("Ana");
    const preview = ana.submit(ana.command("create", "Bins out? yes/no"), { deadline: world.inMs(2 * HOUR) });
    await ana.press(ana.choose(preview, "Repeat every day"), "Post");
    await chat.pass(3 * HOUR);
    expect(chat.cards()).toHaveLength(2);
    await ana.press(ana.choose(ana.command("cancel"), "Bins out?"), "Only stop it repeating");
    await chat.pass(DAY);
    expect(chat.cards()).toHaveLength(2);
  });
});

test("one group has channels on both platforms", async () => {
  const { chat: discord, ana, organiser, group } = await givenTiedChannel("discord");
  const slack = await givenChat(world, "slack");
  const [sam] = await slack.people("Sam");
  const account = await sam.account();
  await account.api("POST /groups/join", { body: { inviteCode: group.inviteCode } });
  const promotion = { params: { userId: account.id }, body: { role: "organiser" } };
  await on(organiser, group, "PATCH /groups/{id}/members/{userId}", promotion);
  await sam.choose(sam.command("group"), "Sunday");

  await post(ana, "Rain? yes/no");
  await sam.press(slack.card(), "yes");
  expect(await textOf(discord.card())).toContain("Sam");
  expect([discord, slack].map((chat) => about(chat.cards(), "Rain?").length)).toEqual([1, 1]);
});
