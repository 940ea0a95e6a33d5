import { expect, test } from "vitest";
import { startDiscord } from "../../../bot/discord/start.ts";
import { tableForEachTest } from "../../support/discord/table.ts";
import { worldForFile } from "../../support/world.ts";

const world = worldForFile();
const table = tableForEachTest(world);

const spaces = () => world.service("GET /chat/spaces", { query: { platform: "discord" } });
const expectRemoved = (...channels) =>
  expect
    .poll(async () => (await spaces()).removedIds, { timeout: 30_000 })
    .toEqual(channels.map(({ serverId }) => serverId));

async function givenServersInUse() {
  const { discord } = table();
  const [staying, down, leaving] = [discord.channel, discord.addServer(), discord.addServer()];
  for (const channel of [staying, down, leaving]) await discord.person("Ana", channel).command("balance");
  await discord.person("Ana").inDirectMessages().command("balance");
  return { down, leaving };
}

test("start-up registers the commands and gives the invite link", () => {
  const { adapter, discord } = table();
  expect(discord.state.commands.map(({ name }) => name)).toEqual(["bet", "Make this a bet"]);
  const invite = new URL(/https:\S+/.exec(adapter.greeting)[0]);
  expect(Object.fromEntries(invite.searchParams)).toEqual({
    client_id: discord.state.application.id,
    scope: "bot applications.commands",
    permissions: String(84992 + 2 ** 38),
  });
});

test("a removal is recorded, even if the API is down just then, and an outage is not one", async () => {
  const { down, leaving } = await givenServersInUse();
  table().beforeCall = () => {
    table().beforeCall = undefined;
    throw new Error("connect ECONNREFUSED");
  };
  table().discord.startOutage(down);
  table().discord.removeBot(leaving);
  await expectRemoved(leaving);
  expect(table().warnings).toEqual([expect.stringContaining("not recorded yet")]);
});

test("a server that removed the bot while it was stopped is noticed at start-up, and so is its return", async () => {
  const { down, leaving } = await givenServersInUse();
  await table().adapter.stop();
  table().discord.startOutage(down);
  table().discord.removeBot(leaving);
  await table().start();
  await expectRemoved(leaving);

  await table().adapter.stop();
  table().discord.addBotAgain(leaving);
  await table().start();
  await expectRemoved();
});

test("a removal that is slow to be recorded does not outlast the return that follows it", async () => {
  const { leaving } = await givenServersInUse();
  const calls = [];
  table().beforeCall = async (url) => {
    calls.push(url);
    if (!url.endsWith("/remove")) return;
    table().discord.addBotAgain(leaving);
    // The gateway keeps its order, so once this is answered the bot has heard that it is back.
    await table().discord.person("Ana", leaving).command("balance");
  };
  table().discord.removeBot(leaving);
  await expect.poll(() => calls.join(), { timeout: 30_000 }).toContain("/restore");
  await expectRemoved();
});

test("a bot that starts in none of its known servers, as with another application's token, erases nothing", async () => {
  const { adapter, discord, givenCard, warnings } = table();
  await givenCard(discord.person("Ana"));
  await adapter.stop();
  discord.removeBot(discord.channel);
  await table().start();
  await expect.poll(() => warnings.join(), { timeout: 30_000 }).toContain("check DISCORD_TOKEN");
  expect(await spaces()).toEqual({ spaceIds: [discord.channel.serverId], removedIds: [] });
});

test("a revoked token ends the connection, and the next start says what to mend", async () => {
  const { adapter, discord, context } = table();
  discord.revokeToken();
  expect((await adapter.lost).message).toContain("Reset the token");
  await expect(startDiscord(discord.settings, context)).rejects.toThrow("Reset the token");
  expect(discord.takeRefusals()).toMatchObject([{ status: 401 }]);
});

test("a revoked token that a request finds first ends it too", async () => {
  const { adapter, discord, givenCard, accountOf, round } = table();
  const ana = discord.person("Ana");
  const { bet } = await givenCard(ana);
  discord.revokeToken({ quietly: true });
  await (await accountOf(ana)).join(bet, 0);
  expect(await round()).toHaveLength(1);
  expect((await adapter.lost).message).toContain("Reset the token");
  expect(discord.takeRefusals()).toMatchObject([{ status: 401 }]);
});
