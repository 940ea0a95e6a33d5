import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ask, block, invite, makeFriends } from "../../tests/support/friends.ts";
import { addConfirmedEmail } from "../../tests/support/linking.ts";
import { worldForFile } from "../../tests/support/world.ts";

const world = worldForFile();

test("across a block, both inboxes lose the other's name and words, and keep the news of their money", async () => {
  const [ana, ben] = [await world.player("Ana"), await world.player("Ben")];
  await makeFriends(ana, ben);
  const [hers, his] = [await ana.create({ question: "Hers" }), await ben.create({ question: "His" })];
  await invite(ana, hers, ben);
  await invite(ben, his, ana);
  await Promise.all([ben.join(hers, 0), ana.join(his, 0)]);
  await ana.rule(hers, 0);
  await block(ana, ben);
  await ben.rule(his, 0);

  for (const [player, bet] of [
    [ana, his],
    [ben, hers],
  ]) {
    expect(await player.api("GET /notifications")).toMatchObject({
      notifications: [{ title: "Someone ruled: you won $10.00", question: null, betId: bet.id }],
      total: 1,
      unread: 1,
    });
    expect(await player.api("GET /notifications/unread")).toEqual({ unread: 1 });
  }
});

test("a refund from across a block arrives without the creator's reason", async () => {
  const { creator, bet, players } = await world.givenBet([0]);
  await block(players[0], creator);
  await creator.act(bet, "cancel", { reason: "Rude words" });
  expect((await players[0].api("GET /notifications")).notifications).toMatchObject([
    { title: "A bet was cancelled by its creator: your $10.00 is back in your wallet", question: null },
  ]);
});

test("mail and chat messages that were waiting follow the block too", async () => {
  const body = { platform: "slack", spaceId: "T1", userId: "U1", name: "Ana" };
  const inChat = world.playerOf(await world.service("POST /chat/sessions", { body }));
  await addConfirmedEmail(world, inChat, "ana@example.com");
  const on = { chat: true };
  await inChat.api("PATCH /notifications/preferences", { body: { friendRequest: on, invited: on, result: on } });
  const pest = await world.player("Pest");
  const [shared, next] = [await pest.create({ question: "Rude words" }), await pest.create({ question: "Rude too" })];
  await inChat.join(shared, 0);
  await ask(pest, inChat);
  await invite(pest, next, inChat);
  await pest.rule(shared, 0);
  await block(inChat, pest);

  const { messages } = await world.service("POST /chat/messages/lease", { body: { platform: "slack" } });
  expect(messages).toMatchObject([{ title: "Someone ruled: you won $10.00", question: null }]);

  await world.runDueWork();
  const folder = join(world.deps.settings.dataDir, "mail");
  const mails = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  expect(mails).toEqual([expect.stringContaining("Someone ruled: you won $10.00")]);
  expect(mails[0]).not.toMatch(/Pest|Rude/);
});
