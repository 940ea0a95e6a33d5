import { afterAll, expect, test, vi } from "vitest";
import { findBetByCode } from "../../api/bets/queries/read.ts";
import { endpoints } from "../../api/contract/endpoints.ts";
import { shellRoutes } from "../../api/contract/shell-routes.ts";
import { chatPlatforms } from "../../api/contract/vocabulary.ts";
import { addHost } from "../../api/host/role.ts";
import { planPicture } from "../../api/pages/picture/picture-plan.ts";
import { createTypesetter } from "../../api/pages/picture/typesetter.tsx";
import { commands } from "../../bot/core/commands/command-list.ts";
import { givenChat } from "../support/chat.ts";
import { invite, makeFriends } from "../support/friends.ts";
import { createPool, enterResults, playPool, savePicks } from "../support/groups.ts";
import { report } from "../support/hosts.ts";
import { addConfirmedEmail, codeOf } from "../support/linking.ts";
import { startMailServer } from "../support/mail-server.ts";
import { startReceiver } from "../support/receiver.ts";
import { HOUR, MINUTE, worldForFile } from "../support/world.ts";

const mailbox = await startMailServer();
afterAll(() => mailbox.close());
const receiver = await startReceiver();
afterAll(() => receiver.close());
const world = worldForFile({ OUTBOUND_ALLOW: receiver.origin, SMTP_URL: mailbox.url });

/** Each pattern finds its number however it is grouped or rounded, and is too long to turn up in an id by chance. */
const FIRST_PICK = { typed: "28461937.5", pattern: /28\D?461\D?93/ };
const PICK = { typed: "73519864.2", pattern: /73\D?519\D?86/ };

/** In the pool, the question that is still open when the one before it has its result. */
const OPEN_QUESTION = "1";

/** These are about something that the scene lacks and no bet is in. Every other route must answer someone with 200. */
const unanswered = [
  "GET /auth/hosted/callback",
  "GET /chat/drafts/{id}",
  "GET /chat/group/table",
  "GET /chat/installations/{spaceId}",
  "GET /friends/links/{token}",
  "GET /host/checks",
  "GET /host/health",
  "GET /host/pictures/{id}",
  "GET /host/pictures/{id}/thumbnail",
  "GET /pictures/{id}",
  "GET /pictures/{id}/thumbnail",
];

/** All that anyone but the pick's owner was shown, by where and to whom. */
function newRecord() {
  const shown = new Map<string, string>();
  return {
    add: (place, what) => shown.set(place, (shown.get(place) ?? "") + JSON.stringify(what)),
    textAt: (place) => shown.get(place) ?? "",
    placesWith: ({ pattern }) => [...shown].filter(([, text]) => pattern.test(text)).map(([place]) => place),
  };
}

/** One account, on the website, by mail and on both chat platforms. */
async function personEverywhere(chats, name) {
  const account = await world.player(name);
  const inChat = {};
  for (const [platform, chat] of Object.entries(chats)) {
    const [person] = await chat.people(name);
    await person.press(person.command("link", await codeOf(account)), "Join the accounts");
    await person.command("notify", "on");
    inChat[platform] = person;
  }
  const email = `${name.toLowerCase()}@example.com`;
  await addConfirmedEmail(world, account, email);
  await account.api("PATCH /notifications/preferences", { body: { activity: { mail: true, chat: true } } });
  return { ...account, name, inChat };
}

/** Records a live stream until the returned function is called. */
async function listen(record, { name, token }, bet) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const { body } = await world.app.request(`${world.deps.settings.publicUrl}/api/live?bets=${bet.id}`, { headers });
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  const reading = (async () => {
    for (let part = await reader.read(); !part.done; part = await reader.read())
      record.add(`stream to ${name}`, part.value);
  })();
  return () => Promise.all([reader.cancel(), reading]);
}

async function readRoutes({ record, bet, group, owner, chats, webhook }, { name, token }) {
  const ids = { users: owner.id, groups: group.id, webhooks: webhook.id };
  const queries = {
    "GET /bets/{id}/export": [{ part: "table" }, { part: "picks" }],
    "GET /users/me/export": [{ format: "json" }, { format: "csv" }],
    "GET /friends/search": [{ search: owner.name }],
    "GET /live": [{ bets: bet.id }],
    "GET /chat/bets": Object.values(chats).map(({ channel }) => channel),
    "GET /chat/group": Object.values(chats).map(({ channel }) => channel),
    "GET /chat/standings": Object.values(chats).map(({ channel }) => channel),
    "GET /chat/spaces": chatPlatforms.map((platform) => ({ platform })),
  };
  const answered = [];
  for (const route of Object.keys(endpoints).filter((each) => each.startsWith("GET "))) {
    const path = route
      .slice("GET ".length)
      .replace("{n}", OPEN_QUESTION)
      .replace("{inviteCode}", group.inviteCode)
      .replace(/\{\w+\}/g, ids[route.split("/")[1]] ?? bet.id);
    for (const query of queries[route] ?? [{}]) {
      const { status, headers, text } = await world.request("GET", `/api${path}?${new URLSearchParams(query)}`, {
        token,
      });
      record.add(`${route} to ${name}`, [[...headers], text]);
      if (status === 200) answered.push(route);
    }
  }
  return answered;
}

async function readPages({ record, bet, group, owner }, { name, token }, round) {
  const headers = token ? { cookie: `potluck_session=${token}` } : {};
  const filled = (path) =>
    path
      .replace(":shareCode", bet.shareCode)
      .replace("/people/:id", `/people/${owner.id}`)
      .replace("/groups/:id", `/groups/${group.id}`)
      .replace(/:\w+/, bet.id);
  const paths = {
    ...Object.fromEntries(shellRoutes.map(({ path }) => [`page ${path}`, filled(path)])),
    // A frame is kept for a moment under its address, so each round has its own.
    frame: `/embed/bet/${bet.shareCode}?round=${round}`,
    "compact frame": `/embed/bet/${bet.shareCode}?compact&round=${round}`,
    "frame's data": `/embed/bet/${bet.shareCode}?format=json&round=${round}`,
    "group's frame": `/embed/group/${group.code}?round=${round}`,
    oEmbed: `/oembed?${new URLSearchParams({ url: bet.shareUrl })}`,
  };
  for (const [place, path] of Object.entries(paths)) {
    const answer = await world.request("GET", path, { headers });
    expect(answer.status, path).toBeLessThan(400);
    record.add(`${place} to ${name}`, [[...answer.headers], answer.text]);
  }
}

/** Every command that leaves the account as it is, and every button on the cards. */
async function askInChat({ record, bet, pool, chats }, { name, inChat }) {
  for (const [platform, person] of Object.entries(inChat)) {
    const note = async (answer) => record.add(`${platform} to ${name}`, await answer);
    for (const [command, { takes }] of Object.entries(commands)) {
      if (["link", "unlink", "notify"].includes(command)) continue;
      for (const text of takes?.name === "bet" ? [bet.shareUrl, pool.shareUrl] : [""])
        await note(person.command(command, text));
    }
    for (const { question } of [bet, pool]) {
      const card = chats[platform].cards().find(({ text }) => text.includes(question));
      for (const label of card.buttons.filter((each) => each !== "Open")) await note(person.press(card, label));
    }
    await note(person.openHome?.());
  }
}

/** The bodies are searched as they were sent, with whatever their buttons hold. */
function readChannels({ record, chats }) {
  for (const [platform, chat] of Object.entries(chats)) {
    record.add(`${platform} cards`, chat.cards());
    record.add(`${platform} replies`, chat.replies());
    record.add("direct messages", chat.directMessages());
  }
}

async function readPictureText({ record, bet }) {
  record.add("picture's text", await planPicture(await findBetByCode(world.deps, bet.shareCode), createTypesetter()));
}

async function search(scene, round) {
  const { record, chats, viewers } = scene;
  await world.skip(10 * MINUTE);
  await world.runDueWork();
  const aboutPool = { ...scene, bet: scene.pool };
  for (const each of [scene, aboutPool]) await readPictureText(each);
  record.add("mail", mailbox.received.splice(0));
  for (const { path, body } of receiver.received.splice(0)) record.add(`webhook ${path}`, body);
  for (const chat of Object.values(chats)) await chat.card();
  readChannels(scene);
  const answered = [];
  for (const each of [scene, aboutPool]) {
    answered.push(...(await readRoutes(each, { name: "the bots", token: world.serviceToken })));
    for (const viewer of viewers) {
      answered.push(...(await readRoutes(each, viewer)));
      await readPages(each, viewer, round);
    }
  }
  for (const viewer of viewers) await askInChat(scene, viewer);
  readChannels(scene);
  return Object.keys(endpoints).filter((route) => route.startsWith("GET ") && !answered.includes(route));
}

/** Pixels cannot be searched, but a picture says nothing of a pick if a twin with another pick has the same bytes. */
async function picturesOf(twins) {
  const responses = await Promise.all(twins.map(({ shareUrl }) => world.app.request(`${shareUrl}/card.png`)));
  expect(responses.map(({ status }) => status)).toEqual([200, 200]);
  const [one, other] = await Promise.all(responses.map(async (each) => Buffer.from(await each.arrayBuffer())));
  return {
    sameBytes: one.equals(other),
    sameTag: responses[0].headers.get("etag") === responses[1].headers.get("etag"),
  };
}

test("a hidden pick is on no surface, for anyone else, until betting closes", async () => {
  const chats = { discord: await givenChat(world, "discord"), slack: await givenChat(world, "slack") };
  const [owner, creator, player, stranger] = await Promise.all(
    ["Owner", "Creator", "Player", "Stranger"].map((name) => personEverywhere(chats, name)),
  );
  const viewers = [creator, player, stranger, { name: "a visitor", inChat: {} }];
  await makeFriends(owner, creator, player);
  await makeFriends(creator, player);
  const deadline = world.inMs(5 * HOUR);
  const asked = { kind: "number", outcomes: undefined, question: "How many grains?", visibility: "public", deadline };
  const { webhook } = await creator.api("POST /webhooks", { body: { url: `${receiver.origin}/own` } });
  const bet = await creator.create(asked);
  const { group } = await creator.api("POST /groups", { body: { name: "Counters", isPublic: true } });
  await creator.api("POST /webhooks", { body: { url: `${receiver.origin}/group`, groupId: group.id } });
  const guessing = { kind: "number", question: "The crowd?", deadline };
  const pool = await createPool(creator, [guessing, guessing], { groupId: group.id, visibility: "public" });
  await addHost(world.deps.db, player.id);
  for (const each of [bet, pool]) await report(stranger, "bet", each);
  const record = newRecord();
  const scene = { record, bet, pool, group, owner, chats, viewers, webhook };
  const streams = await Promise.all(viewers.map((viewer) => listen(record, viewer, bet)));

  const { discord, slack } = owner.inChat;
  const guess = (person, answer, confirm) =>
    person.press(
      person.submit(person.press(person.command("join", bet.shareUrl), "Make a guess"), { answer }),
      confirm,
    );
  await guess(discord, FIRST_PICK.typed, "Join for $10.00");
  // The owner posts the cards, which are then first drawn from an answer that holds the pick.
  await discord.command("share", bet.shareUrl);
  readChannels(scene);
  expect((await guess(slack, PICK.typed, "Change it")).text).toMatch(PICK.pattern);
  await slack.command("share", bet.shareUrl);
  readChannels(scene);
  await slack.paste(bet.shareUrl);
  await playPool(owner, pool, { 0: 3, [OPEN_QUESTION]: Number(FIRST_PICK.typed) });
  await savePicks(owner, pool, { [OPEN_QUESTION]: Number(PICK.typed) });
  for (const person of [discord, slack]) await person.command("share", pool.shareUrl);
  await owner.act(bet, "comments", { text: "I am sure of mine." });
  // Only an invitation that is still unanswered is sent by mail and chat.
  const invitee = await personEverywhere(chats, "Invitee");
  await makeFriends(owner, invitee);
  await invite(owner, bet, player, invitee);
  record.add("answers to writes", [
    await player.act(bet, "join", { pick: 5 }),
    await player.api("PUT /bets/{id}/pick", { params: { id: bet.id }, body: { pick: 6 } }),
    await creator.edit(bet, { category: "Other" }),
    await player.act(pool, "join", {}),
    await savePicks(player, pool, { 0: 5, [OPEN_QUESTION]: 5 }),
    await enterResults(creator, pool, { 0: 4 }),
  ]);

  const twins = [];
  for (const [terms, picks] of [
    [asked, [7, 7000]],
    [{ hidden: true, deadline }, [0, 1]],
  ]) {
    const pair = [await creator.create(terms), await creator.create(terms)];
    for (const [at, pick] of picks.entries()) await player.act(pair[at], "join", { pick });
    twins.push(pair);
  }

  expect((await search(scene, "hidden")).sort()).toEqual(unanswered);
  const { version } = await creator.read(bet);
  for (const { name } of viewers)
    await vi.waitFor(() => expect(record.textAt(`stream to ${name}`)).toContain(`:${version}`), 20_000);
  for (const place of ["mail", "direct messages", "GET /notifications to Player", "GET /users/me/export to Creator"])
    expect(record.textAt(place), place).toContain(bet.question);
  expect(record.textAt("webhook /own")).toContain(bet.question);
  expect(record.textAt("webhook /group")).toContain("pool.results");
  expect(record.placesWith(PICK)).toEqual([]);
  for (const pair of twins) expect(await picturesOf(pair)).toEqual({ sameBytes: true, sameTag: true });

  for (const each of [bet, pool, ...twins.flat()]) await creator.act(each, "close");
  await search(scene, "closed");
  await Promise.all(streams.map((stop) => stop()));
  expect(record.placesWith(PICK)).toEqual(
    expect.arrayContaining([
      ...viewers.flatMap(({ name }) =>
        ["GET /bets/{id}", "frame", "frame's data"].map((place) => `${place} to ${name}`),
      ),
      "GET /bets/{id}/questions/{n}/picks to Player",
      "GET /bets/{id}/export to Creator",
      "GET /chat/bets to the bots",
      "page /b/:shareCode to a visitor",
      "webhook /own",
      "discord cards",
      "slack cards",
    ]),
  );
  for (const pair of twins) expect(await picturesOf(pair)).toMatchObject({ sameBytes: false });
  // The picture's plan spells a guess out only once it has won.
  await creator.act(bet, "resolve", { result: 70_000_000 });
  await readPictureText(scene);
  expect(record.placesWith(PICK)).toContain("picture's text");
  expect(record.placesWith(FIRST_PICK)).toEqual([]);
}, 400_000);
