import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { addConfirmedEmail } from "../../tests/support/linking.ts";
import { startMailServer } from "../../tests/support/mail-server.ts";
import { MINUTE, openWorld, worldForFile } from "../../tests/support/world.ts";

const world = worldForFile();
const titles = async (player) => (await player.api("GET /notifications")).notifications.map(({ title }) => title);

test("everyone but the one who acted is told, with how they came out at the time", async () => {
  const {
    creator,
    bet,
    players: [ana, ben],
  } = await world.givenBet([0, 1]);
  await creator.rule(bet, 0);
  await creator.act(bet, "unresolve");
  await creator.act(bet, "cancel");
  expect(await titles(ana)).toEqual([
    "A bet was cancelled by its creator: your $10.00 is back in your wallet",
    "Creator took the ruling back",
    "Creator ruled: you won $20.00",
  ]);
  expect((await titles(ben)).at(-1)).toBe("Creator ruled: you lost");
  expect(await titles(creator)).toEqual([]);
});

test("people mark only their own notifications read", async () => {
  const {
    creator,
    bet,
    players: [ana, ben],
  } = await world.givenBet([0, 1]);
  await creator.rule(bet, 0);
  const ids = (await ana.api("GET /notifications")).notifications.map(({ id }) => id);
  expect(await ben.api("POST /notifications/read", { body: { ids } })).toEqual({ unread: 1 });
  expect(await ana.api("GET /notifications/unread")).toEqual({ unread: 1 });
  expect(await ana.api("POST /notifications/read", { body: { ids } })).toEqual({ unread: 0 });
  expect(await ben.api("POST /notifications/read")).toEqual({ unread: 0 });
});

test("with no mail server, mail is written to a folder, except for topics that are switched off", async () => {
  const {
    creator,
    bet,
    players: [ana, ben],
  } = await world.givenBet([0, 1]);
  await addConfirmedEmail(world, ana, "ana@example.com");
  await addConfirmedEmail(world, ben, "ben@example.com");
  const preferences = await ana.api("PATCH /notifications/preferences", { body: { result: { mail: false } } });
  expect(preferences).toMatchObject({ result: { mail: false, chat: false }, refund: { mail: true } });
  await creator.rule(bet, 0);
  await world.runDueWork();

  const folder = join(world.deps.settings.dataDir, "mail");
  const files = readdirSync(folder).map((name) => join(folder, name));
  expect(files.map((file) => readFileSync(file, "utf8"))).toEqual([
    expect.stringMatching(/^To: ben@.*dispute.*\/resolution/s),
  ]);
  expect(world.logLines.join()).toContain(files[0]);
});

test("mail that a server refuses is tried again and arrives once, with people's words as text", async () => {
  const smtp = await startMailServer();
  const mailing = await openWorld({ SMTP_URL: smtp.url });
  onTestFinished(() => Promise.all([smtp.close(), mailing.close()]));
  const [zoe, ana] = [await mailing.player("Zoë\r\nBcc: x@example.com"), await mailing.player()];
  await addConfirmedEmail(mailing, ana, "ana@example.com");
  const bet = await zoe.create({ question: "Is <b>R&D</b> 🎲 late?" });
  await ana.join(bet, 0);
  await zoe.rule(bet, 0);

  smtp.refusing = true;
  await mailing.runDueWork();
  smtp.refusing = false;
  await mailing.runDueWork();
  expect(smtp.received).toEqual([]);
  for (const _ of [1, 2]) {
    await mailing.skip(10 * MINUTE);
    await Promise.all([mailing.runDueWork(), mailing.runDueWork()]);
  }
  expect(smtp.received).toEqual([
    {
      to: ["ana@example.com"],
      subject: "You won $10.00: Is <b>R&D</b> 🎲 late?",
      text: expect.stringContaining("Zoë Bcc: x@example.com ruled"),
      html: false,
    },
  ]);
});
