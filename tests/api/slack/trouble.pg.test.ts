import { EventEmitter, once } from "node:events";
import { expect, test } from "vitest";
import { formAfter, givenSlack } from "../../support/slack/bot.ts";
import { DAY, HOUR, MINUTE, worldForFile } from "../../support/world.ts";

const world = worldForFile();

test("markup in a question is shown as typed, and pings nobody", async () => {
  const slack = await givenSlack(world);
  const question = "A&B <3 <!channel> @everyone @every@everyoneone *x* [a](b) &amp; :our_logo:";
  const ana = slack.person("Ana");
  const card = await slack.post(ana, { question, options: "<@U123>\n_no_" });
  await ana.press(card, "_no_");
  await ana.press(await ana.choose(await ana.command("cancel"), question), "Cancel the bet");
  await slack.keep();

  expect(card.buttons.slice(0, 2)).toEqual(["<@U123>", "_no_"]);
  expect(slack.replies()).toHaveLength(1);
  for (const shown of [card, ...slack.cards(), ...slack.replies()]) expect(shown.text).toContain(question);
  expect([card, ...slack.cards(), ...slack.replies(), ...ana.seen].flatMap(({ pings }) => pings)).toEqual([]);
});

test.for([
  ["R&D", "R&D", ["R&D", "&amp;"]],
  ["the longest bet, in emoji,", "🎲".repeat(300), [..."😀😁😂🤣😃"].map((face) => face.repeat(100))],
  ["the longest bet, in families,", "👨‍👩‍👧‍👦".repeat(300), [..."12345"].map((digit) => digit + "👨‍👩‍👧‍👦".repeat(99))],
])("%s is the same after three rounds of the edit form", async ([, question, options]) => {
  const slack = await givenSlack(world);
  const ana = slack.person("Ana");
  const blank = await formAfter(ana, await ana.command("create"));
  let preview = await ana.submit(blank, { question, options: options.join("\n"), deadline: world.inMs(HOUR) });
  const first = preview.text;
  for (let round = 0; round < 3; round += 1) {
    preview = await ana.submit(await formAfter(ana, await ana.press(preview, "Edit")));
  }
  expect(preview.text).toBe(first);
  await ana.press(preview, "Post");
  for (const text of [question, ...options]) expect(slack.cards()[0].text).toContain(`${text}\n`);
});

test.for(["socket", "http"])("over %s a press is acknowledged while the API stalls, then answered", async (mode) => {
  const slack = await givenSlack(world, mode);
  const card = await slack.post(slack.person("Ana"));
  const recovery = new EventEmitter();
  const stall = once(recovery, "done");
  // A new process knows no token, so over HTTP it has to ask the API for that too.
  await slack.restart(() => {
    slack.network.gate = () => stall;
  });

  const answer = slack.person("Ben").press(card, "Yes");
  await answer.acknowledged;
  recovery.emit("done");
  expect((await answer).text).toContain("You're in");
});

test.for(["socket", "http"])("over %s, with the API down, a person is told and keeps their words", async (mode) => {
  const slack = await givenSlack(world, mode);
  await slack.restart(() => {
    slack.network.gate = () => Promise.reject(new TypeError("fetch failed"));
  });
  const answer = await slack.person("Ana").command("", "Will R&D ship? $5 by friday");
  expect(answer).toMatchObject({ isPrivate: true, text: expect.stringMatching(/isn't answering.*Will R&D ship\?/s) });
});

test.for([[[1]], [[0, 1]]])("deliveries %j act once", async ([retries]) => {
  const slack = await givenSlack(world);
  const [ana, ben] = [slack.person("Ana"), slack.person("Ben")];
  const form = await formAfter(ana, await ana.command("create", "", { retries }));
  const preview = await ana.submit(form, { question: "Once?", deadline: world.inMs(HOUR) }, { retries });
  await ana.press(preview, "Post", { retries });
  await ben.press(slack.cards()[0], "Yes", { retries });

  await slack.adapter().idle();
  expect((await ben.command("balance")).text).toMatch(/\$90(\.00)? to spend/);
  expect(ben.seen).toHaveLength(2);
  expect(slack.cards()).toHaveLength(1);
});

test("fifty presses at once make fifty joins, a few edits and a right card", async () => {
  const slack = await givenSlack(world);
  const card = await slack.post(slack.person("Ana"));
  const presses = Array.from({ length: 50 }, (_, index) => slack.person(`Fan ${index}`).press(card, "Yes"));
  const startedAt = Date.now();
  for (const press of presses) {
    expect((await press).text).toContain("You're in");
    await slack.round();
  }
  const { text, edits } = await slack.keep();
  expect(text).toMatch(/100% \(50\).*Pot \$500/s);
  expect(edits).toBeLessThanOrEqual(2 + (Date.now() - startedAt) / 1500);
});

test("a card is updated two days and a restart later, and a late join only refreshes it", async () => {
  const slack = await givenSlack(world);
  const { creator, bet } = await world.givenBet([0, 1], { deadline: world.inMs(3 * DAY) });
  await slack.person("Ana").command("share", bet.shareUrl);
  const [stale] = slack.cards();
  await slack.restart(() => world.skip(2 * DAY));
  slack.workspace.skippedMs = 2 * DAY;
  await creator.rule(bet, 0);
  const ruled = await slack.keep();
  expect(ruled.text).toContain("Result: Yes");

  const reason = await slack.person("Ben").press(stale, "No");
  expect(reason).toMatchObject({ isPrivate: true, replaces: false, text: expect.stringMatching(/closed|no longer/i) });
  expect(await slack.keep()).toMatchObject({ text: ruled.text, edits: ruled.edits + 1 });
});

test.for([true, false])("a reminder finds a creator whose direct messages are closed: %s", async (isClosed) => {
  const slack = await givenSlack(world);
  const ana = slack.person("Ana", { hasClosedMessages: isClosed });
  const card = await slack.post(ana);
  await slack.person("Ben").press(card, "Yes");
  await slack.keep();
  await ana.command("notify", "on");
  await world.skip(HOUR + MINUTE);
  await world.runDueWork();
  await slack.keep();

  const [reminder, ...others] = [...slack.replies(), ...slack.directMessages()];
  expect(others).toEqual([]);
  expect(reminder).toMatchObject(isClosed ? { threadTs: card.ts, pings: [ana.id] } : { to: "Ana", pings: [] });
  expect(slack.takeRefusals()).toEqual(isClosed ? ["chat.postMessage: messages_tab_disabled"] : []);
  expect(await ana.press(reminder, "Resolve")).toMatchObject({ replaces: false, buttons: ["Yes", "No"] });
});

test("in a private channel without the bot, the person is told to invite it, and the bet is kept", async () => {
  const slack = await givenSlack(world);
  const channel = slack.addChannel({ isPrivate: true, hasBot: false });
  const ana = slack.person("Ana", { channelId: channel.id });
  await slack.post(ana, { question: "Kept?" });
  expect(ana.seen.at(-1).text).toContain("/invite @Potluck");
  expect(slack.takeRefusals()).toEqual(["chat.postMessage: channel_not_found"]);

  channel.hasBot = true;
  await ana.press(ana.seen.at(-1), "Try again");
  expect(slack.cards()).toMatchObject([{ channelId: channel.id, text: expect.stringContaining("Kept?") }]);
});

test("a deleted card is forgotten", async () => {
  const slack = await givenSlack(world);
  const ana = slack.person("Ana");
  await ana.press(await slack.post(ana), "Yes");
  slack.workspace.messages.length = 0;
  await slack.keep();
  expect(slack.takeRefusals()).toEqual(["chat.update: message_not_found"]);
  expect((await ana.command("list")).text).toContain("no open bet");
});

test("a form that stayed open longer than its response URL is still answered", async () => {
  const slack = await givenSlack(world);
  const ana = slack.person("Ana");
  const form = await formAfter(ana, await ana.command("create"));
  slack.workspace.skippedMs = HOUR;
  expect((await ana.submit(form, { question: "Slow?", deadline: world.inMs(HOUR) })).buttons).toEqual(["Post", "Edit"]);
  expect(slack.takeRefusals()).toEqual(["response: expired_url"]);
});

test("a form whose trigger has expired is offered behind a button", async () => {
  const slack = await givenSlack(world);
  const ana = slack.person("Ana");
  const offer = ana.command("timezone");
  slack.workspace.skippedMs = MINUTE;
  expect((await ana.press(await offer, "Your time zone")).isForm).toBe(true);
  expect(slack.takeRefusals()).toEqual(["views.open: expired_trigger_id"]);
});

test("a Post that meets an outage can be pressed again", async () => {
  const slack = await givenSlack(world);
  const ana = slack.person("Ana");
  const form = await formAfter(ana, await ana.command("create"));
  const preview = await ana.submit(form, { question: "Kept?", deadline: world.inMs(HOUR) });
  slack.network.gate = () => Promise.reject(new TypeError("fetch failed"));
  const apology = await ana.press(preview, "Post");
  slack.network.gate = async () => {};
  await ana.press(apology, "Try again");
  expect(slack.cards().map(({ text }) => text)).toEqual([expect.stringContaining("Kept?")]);
});

test("without the scope for profiles, a person plays under their handle", async () => {
  const slack = await givenSlack(world);
  const card = await slack.post(slack.person("Ana"));
  slack.workspace.scopes = slack.workspace.scopes.filter((scope) => scope !== "users:read");
  await slack.person("Ben").press(card, "Yes");
  expect((await slack.keep()).text).toContain("(1) · ben");
  expect(slack.takeRefusals()).toEqual(["users.info: missing_scope"]);
});
