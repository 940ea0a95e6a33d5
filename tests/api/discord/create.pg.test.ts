import { expect, test } from "vitest";
import { tableForEachTest } from "../../support/discord/table.ts";
import { worldForFile } from "../../support/world.ts";

const world = worldForFile();
const table = tableForEachTest(world);
const YEAR = new Date().getFullYear() + 1;
const [IN_PARIS, INSTANT] = [`${YEAR}-01-15 18:00`, `${YEAR}-01-15T17:00:00.000Z`];

async function inParis(name = "Ana") {
  const person = table().discord.person(name);
  await person.command("timezone", "paris");
  return person;
}
const previewOf = async (person, values) =>
  person.submit(await person.command("create"), { deadline: IN_PARIS, ...values });
const betsOf = async (person) => (await (await table().accountOf(person)).api("GET /bets/my")).bets;

test("the first line asks for a time zone, once, and Post makes the card", async () => {
  const ana = table().discord.person("Ana");
  const unknown = await ana.submit(await ana.command("create", `Late? yes/no $5 by ${IN_PARIS}`), { zone: "Atlantis" });
  const preview = await ana.submit(await ana.press(unknown, "Try again"), { zone: "Paris" });
  expect(preview.text).toContain(`Stake $5.00. Betting closes ${INSTANT}`);
  expect(table().discord.cards()).toEqual([]);

  expect(await ana.press(preview, "Post")).toMatchObject({ id: preview.id, buttons: [] });
  expect(table().discord.cards()).toMatchObject([{ text: expect.stringMatching(/^Late\?/) }]);
  expect((await ana.command("create", "Again? by tomorrow")).buttons).toEqual(["Post", "Edit"]);
  expect(await ana.suggest("timezone", "lisb")).toEqual([{ name: "Europe/Lisbon", value: "Europe/Lisbon" }]);
});

test("a message becomes a bet from its menu, and a mention reads as the name that was seen", async () => {
  const [ana, sam] = [await inParis(), table().discord.person("Sam")];
  const form = await ana.open(await ana.makeBetOf("Pizza tonight? yes/no $3"));
  expect(form.values).toMatchObject({ question: "Pizza tonight?", stake: "$3.00", deadline: "" });
  expect(form.text).toContain("Europe/Paris");
  expect((await ana.command("create", `Will <@${sam.id}> be late? by tomorrow`)).text).toContain("Will @Sam be late?");
});

test("emoji, mentions and times are single words, and are stored as people saw them", async () => {
  const [ana, bob, jo] = [await inParis(), table().discord.person("Bob | AFK"), table().discord.person("Smith, Jo")];
  const formFor = async (answer) => (await ana.open(await answer)).values;
  expect(await formFor(ana.command("create", `Who is last? <@${bob.id}> or <@${jo.id}>`))).toMatchObject({
    options: "@Bob | AFK\n@Smith, Jo",
  });
  expect(await formFor(ana.makeBetOf("Who leads at <t:1900000000:t>? <:lions:1> or <a:bears:2>"))).toMatchObject({
    question: "Who leads at 6:46 PM GMT+1?",
    options: ":lions:\n:bears:",
  });
  const typed = { question: "Up by <t:1900000000:D>?", options: "<:lions:1>\nNo", deadline: "<t:1900000000:R>" };
  await ana.press(await previewOf(ana, typed), "Post");
  expect(await betsOf(ana)).toMatchObject([
    { question: "Up by March 17, 2030?", options: [{ text: ":lions:" }, {}], deadline: "2030-03-17T17:46:40.000Z" },
  ]);
});

test("a question with no options opens the form, and options that were not understood are left empty", async () => {
  const ana = await inParis();
  const form = await ana.open(await ana.command("create", `Who is last? $5 by ${IN_PARIS}`));
  expect(form.values).toMatchObject({ question: "Who is last?", options: "", stake: "$5.00", deadline: IN_PARIS });
  const refusal = await ana.command("create", "Who is last? Ana $5");
  expect((await ana.open(await ana.press(refusal, "Edit"))).values).toMatchObject({ options: "", stake: "$5.00" });
});

test("a form that is refused says why, and opens again as it was typed", async () => {
  const ana = await inParis();
  const typed = { question: "Who?", options: "Me\nYou", stake: "5", deadline: "whenever" };
  const refusal = await previewOf(ana, typed);
  expect((await ana.open(await ana.press(refusal, "Edit"))).values).toMatchObject(typed);
});

test("markup and mentions are shown as typed, and nobody is pinged", async () => {
  const ana = await inParis();
  const question = `A&B <3 <!channel> @everyone @every@everyoneone *x* [a](b) <@${ana.id}>`;
  const preview = await previewOf(ana, { question, options: "@here\n# _a_" });
  await ana.press(preview, "Post");
  const receipt = await ana.press(await table().card(), "@here");
  await (await table().accountOf(ana)).act((await betsOf(ana))[0], "cancel", { reason: question });
  const card = await table().card();
  expect(card.text).toContain("\n# _a_\n");
  for (const shown of [preview, receipt, card, table().discord.replies()[0]])
    expect(shown).toMatchObject({ text: expect.stringContaining(question), pings: [] });
});

test("R&D, and every other value, is unchanged by three rounds of the edit form", async () => {
  const ana = await inParis();
  const typed = { question: "R&D *or* <QA>?", options: "R&D\nQ\\A", stake: "7.50", deadline: IN_PARIS, resolveBy: "" };
  let preview = await previewOf(ana, typed);
  for (const _ of [1, 2, 3]) {
    const form = await ana.open(await ana.press(preview, "Edit"));
    expect(form.values).toEqual(typed);
    preview = await ana.submit(form);
  }
  await ana.press(preview, "Post");
  expect(await betsOf(ana)).toMatchObject([{ question: typed.question, wager_amount: 7.5, deadline: INSTANT }]);
});

test("a 300-character question with five 100-character options of emoji is whole on its card and form", async () => {
  const ana = await inParis();
  const options = ["😀", "🎲", "🇫🇷", "👍🏽", "👨‍👩‍👧‍👦"].map((emoji) => emoji.repeat(100));
  const typed = { question: "🤔".repeat(300), options: options.join("\n") };
  const form = await ana.open(await ana.press(await previewOf(ana, typed), "Edit"));
  expect(form.values).toMatchObject(typed);
  await ana.press(await ana.submit(form), "Post");
  const card = await table().card();
  for (const text of [typed.question, ...options]) expect(card.text).toContain(text);
  expect((await ana.press(card, card.buttons[4])).text).toContain(options[4]);
});

test("a double press on Post makes one bet and one card", async () => {
  const ana = await inParis();
  const preview = await previewOf(ana, { question: "Once?" });
  await Promise.all([ana.press(preview, "Post"), ana.press(preview, "Post")]);
  expect([(await betsOf(ana)).length, table().discord.cards().length]).toEqual([1, 1]);
});

test.each([
  ["ViewChannel", "View Channel", [50001]],
  ["SendMessages", "Send Messages", [50013]],
  ["EmbedLinks", "Embed Links", []],
])("without %s, the person is told what to mend and the draft is kept", async (permission, words, codes) => {
  const { discord } = table();
  const ana = await inParis();
  discord.channel.denied.add(permission);
  const refusal = await ana.press(await previewOf(ana, { question: "Kept?" }), "Post");
  expect([refusal.text, discord.cards()]).toEqual([expect.stringContaining(words), []]);
  expect(discord.takeRefusals().map(({ code }) => code)).toEqual(codes);

  discord.channel.denied.clear();
  await ana.press(refusal, "Try again");
  expect([(await betsOf(ana)).length, discord.cards().length]).toEqual([1, 1]);
});

test("with the API down, a person gets a private, plain message and loses nothing", async () => {
  const ana = await inParis();
  const [form, preview] = [await ana.open(await ana.command("create")), await previewOf(ana, { question: "Kept?" })];
  table().beforeCall = () => Promise.reject(new Error("connect ECONNREFUSED"));
  const answers = [
    await ana.command("create", "A *long* line? by friday"),
    await ana.submit(form, { question: "Typed with care?", stake: "5", deadline: "friday" }),
    await ana.press(preview, "Post"),
  ];
  for (const { text } of answers) expect(text).toMatch(/^Potluck isn't answering right now/);
  expect(answers[0].text).toContain("A *long* line? by friday");
  expect(answers[1].text).toContain("Typed with care?");
  expect(await ana.suggest("join")).toEqual([]);

  table().beforeCall = undefined;
  await ana.press(answers[2], "Try again");
  expect(table().discord.cards()).toMatchObject([{ text: expect.stringContaining("Kept?") }]);
});

test("web, link and unlink reach the person's account", async () => {
  const ana = table().discord.person("Ana");
  expect((await ana.command("web")).links).toEqual([expect.stringContaining(world.deps.settings.publicUrl)]);
  const body = { name: "Ana Web", email: "ana@example.com", password: "a long password" };
  const onWeb = world.playerOf(await world.visitor("POST /auth/register", { body }));
  const { code } = await onWeb.api("POST /users/me/link-code");
  expect((await ana.press(await ana.command("link", code), "Join the accounts")).text).toContain("Ana Web");
  expect((await table().accountOf(ana)).id).toBe(onWeb.id);
  expect((await ana.press(await ana.command("unlink"), "Unlink")).text).toContain("Unlinked");
});
