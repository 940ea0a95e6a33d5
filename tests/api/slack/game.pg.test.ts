import { expect, test } from "vitest";
import { formAfter, givenSlack } from "../../support/slack/bot.ts";
import { HOUR, worldForFile } from "../../support/world.ts";

const world = worldForFile({ PUBLIC_URL: "https://potluck.example" });

test.for(["socket", "http"])("a bet is made, joined, ruled, disputed and settled over %s", async (mode) => {
  const slack = await givenSlack(world, mode);
  const [ana, ben, cy] = ["Ana", "Ben", "Cy"].map((name) => slack.person(name));
  const card = await slack.post(ana, { question: "Will Sam be late?", stake: "$5" });
  expect(card.buttons).toEqual(["Yes", "No", "Close betting", "Resolve", "Open"]);

  expect(await ben.press(card, "Yes")).toMatchObject({ replaces: false, buttons: ["Undo"] });
  const options = await cy.choose(await cy.command("join"), "Will Sam be late?");
  expect(await cy.press(options, "No")).toMatchObject({ replaces: true, buttons: ["Undo"] });
  await cy.press(card, "Open");
  expect((await slack.keep()).text).toMatch(/Ben.*Cy.*Pot \$10/s);

  await ana.press(await ana.press(await ana.press(card, "Resolve"), "Yes"), "Close betting and resolve");
  const ruled = await slack.keep();
  expect(ruled.text).toContain("Ben wins $10");

  const form = await formAfter(cy, await cy.press(await cy.press(ruled, "Dispute"), "No"));
  expect((await cy.submit(form, { reason: "He was early" })).text).toContain("Disputed.");
  const disputed = await slack.keep();
  for (const voter of [ben, ana]) await voter.press(await voter.press(disputed, "Vote"), "No");

  expect((await slack.keep()).text).toMatch(/overturned.*Cy wins \$10.*This is final/s);
  expect((await cy.command("balance")).text).toMatch(/\$105(\.00)? to spend/);
  expect((await ben.command("balance")).text).toMatch(/\$95(\.00)? to spend/);
  expect((await ana.command("leaderboard")).text).toMatch(/Cy \+\$5.*Ben/s);
  expect(slack.cards()).toHaveLength(1);
  expect(slack.replies().filter(({ toChannel }) => toChannel)).toHaveLength(3);
  expect(slack.workspace.calls.filter((method) => method === "users.info")).toHaveLength(3);
});

test("a line is read in the zone that Slack gives, with or without the word create", async () => {
  const slack = await givenSlack(world);
  const ana = slack.person("Ana", { timeZone: "Asia/Tokyo" });
  for (const word of ["", "create"]) {
    const preview = await ana.command(word, "Will R&D ship <3 apps? yes/no $5 by tomorrow 6pm");
    expect(preview.buttons).toEqual(["Post", "Edit"]);
    expect(preview.text).toMatch(/^Will R&D ship <3 apps\?.*T09:00:00/s);
  }
});

test("the shortcut fills the form with a message as its readers see it", async () => {
  const slack = await givenSlack(world);
  const [ana, sam] = [slack.person("Ana"), slack.person("Sam")];
  const form = await formAfter(ana, await ana.shortcut(`Will <@${sam.id}> fix <http://a.example|a.example> &amp; go?`));
  expect(form.fields.question).toBe("Will @Sam fix a.example & go?");
});

test("emoji, mentions and times are single words, and are stored as people saw them", async () => {
  const slack = await givenSlack(world);
  const [ana, bob, jo] = ["Ana", "Bob | AFK", "Smith, Jo"].map((name) => slack.person(name));
  const formFor = async (answer) => formAfter(ana, await answer);
  const named = await formFor(ana.shortcut(`Who is in at <!date^1900000000^{time}|then>? <@${bob.id}> <@${jo.id}>`));
  expect(named.fields).toMatchObject({ question: "Who is in at 6:46 PM GMT+1?", options: "@Bob | AFK\n@Smith, Jo" });
  const lunch = await formFor(ana.command("create", "Lunch? :pizza: or :taco:"));
  expect(lunch.fields.options).toBe("🍕\n🌮");
  const preview = await ana.submit(lunch, { options: ":sushi:\n:our_logo:", deadline: "2030-03-17T17:46:40Z" });
  expect(preview.text).toMatch(/🍣.*:our_logo:/s);
});

test("a question with no options opens the form with the question filled in", async () => {
  const ana = (await givenSlack(world)).person("Ana");
  const { fields } = await formAfter(ana, await ana.command("", "who gets there first $5 by tomorrow"));
  expect(fields).toMatchObject({ question: "who gets there first", stake: "$5.00" });
  expect(fields.options).toBeFalsy();
});

test("a link code and a sign-in link reach the API", async () => {
  const ana = (await givenSlack(world)).person("Ana");
  expect((await ana.command("web")).links).toEqual([expect.stringContaining("https://potluck.example/")]);
  expect((await ana.command("link", "AAAA-BBBB")).text).toMatch(/code/i);
});

test("the App Home shows the balance and the bets, and answers its own presses", async () => {
  const slack = await givenSlack(world);
  const ana = slack.person("Ana");
  const card = await slack.post(ana);
  await slack.person("Ben").press(card, "Yes");
  await ana.press(await ana.press(card, "Close betting"), "Close betting");

  const home = await ana.openHome();
  expect(home.text).toMatch(/\$100(\.00)? to spend.*Needs your ruling · Will it rain\?/s);
  const confirmation = await ana.press(await ana.choose(home, "Will it rain?"), "Yes");
  expect(await ana.press(confirmation, "Resolve")).toMatchObject({
    isHome: true,
    text: expect.stringContaining("Ruled: Yes"),
  });
});

test("a pasted link becomes a card that takes presses and follows its bet", async () => {
  const slack = await givenSlack(world);
  const { creator, bet } = await world.givenBet([0], { question: "Is *this* <!here> as typed?" });
  const ana = slack.person("Ana");
  await ana.paste("https://potluck.example/b/nosuchbet000");
  await ana.paste(bet.shareUrl.replace("potluck.example", "other.example"));
  await ana.paste(bet.shareUrl);
  expect(await slack.keep()).toMatchObject({ unfurlUrl: bet.shareUrl, pings: [] });

  expect((await ana.press(slack.cards()[0], "No")).text).toContain("You're in");
  await creator.rule(bet, 1);
  expect((await slack.keep()).text).toMatch(/^Is \*this\* <!here> as typed\?.*Ana wins \$20/s);
  expect(slack.cards()).toHaveLength(1);
});

test("a web bet is shared by its link, after waiting out a throttle", async () => {
  const slack = await givenSlack(world);
  const { bet } = await world.givenBet();
  slack.workspace.throttled.add("chat.postMessage");
  await slack.person("Ana").command("share", bet.shareUrl);
  expect(slack.cards().map(({ links }) => links)).toEqual([[bet.shareUrl]]);
});

test("a direct message to the bot holds no card", async () => {
  const slack = await givenSlack(world);
  const { bet } = await world.givenBet();
  const answer = await slack.person("Ana", { channelId: "D123" }).command("share", bet.shareUrl);
  expect(answer.text).toContain("needs a channel");
});

test("a press in a thread is answered in that thread, and a press on the card above it in the channel", async () => {
  const slack = await givenSlack(world);
  const ana = slack.person("Ana");
  const card = await slack.post(ana);
  await slack.person("Ben").press(card, "Yes");
  await world.skip(HOUR);
  await world.runDueWork();
  await slack.keep();
  const reminder = slack.replies().find(({ buttons }) => buttons.includes("Resolve"));
  const inThread = { threadTs: card.ts, isPrivate: true };

  const options = await ana.press(reminder, "Resolve");
  expect(options).toMatchObject(inThread);
  expect(await ana.press(options, "Yes")).toMatchObject({ ...inThread, replaces: true });
  expect((await ana.press(card, "Resolve")).threadTs).toBeUndefined();

  const form = await formAfter(ana, await ana.shortcut("Will it snow?", card.ts));
  slack.workspace.skippedMs += HOUR;
  expect(await ana.submit(form, { deadline: world.inMs(HOUR) })).toMatchObject(inThread);
  expect(slack.takeRefusals()).toEqual(["response: expired_url"]);
});

test("someone in a Slack Connect channel pays from the wallet that they have in their own workspace", async () => {
  const slack = await givenSlack(world);
  const card = await slack.post(slack.person("Ana"));
  const guest = slack.person("Ben", { homeTeamId: "TOTHER" });
  await guest.press(card, "Yes");
  expect((await guest.command("balance")).text).toMatch(/\$90(\.00)? to spend/);
});

test("a lone word is a command or gets help, and never starts a bet", async () => {
  const ana = (await givenSlack(world)).person("Ana");
  expect((await ana.command("standings")).text).toContain("No bet has been decided here yet");
  expect((await ana.command("pizza")).text).toContain("/bet create");
});

test("a card of a bet that was fixed on the web links to the new bet, whose card follows it once", async () => {
  const slack = await givenSlack(world);
  const { creator, bet } = await world.givenBet([0], { question: "Will it rian?" });
  const ana = slack.person("Ana");
  await ana.command("share", bet.shareUrl);
  const [stale] = slack.cards();
  const fixed = await creator.create({ question: "Will it rain?", repostOf: bet.id });
  await slack.keep();
  await ana.press(stale, "Yes");
  await slack.keep();
  expect(slack.cards()).toMatchObject([
    { text: expect.stringContaining("Fixed and reposted"), links: [fixed.shareUrl] },
    { text: expect.stringContaining("Will it rain?"), buttons: expect.arrayContaining(["Yes"]) },
  ]);
});
