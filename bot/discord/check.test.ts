import { afterEach, beforeEach, expect, test } from "vitest";
import { type DiscordStandIn, startDiscordStandIn } from "../../tests/support/discord/stand-in.ts";
import { checkDiscord } from "./check.ts";
import { applicationCommands } from "./commands.ts";

let discord: DiscordStandIn;
beforeEach(async () => {
  discord = await startDiscordStandIn();
  discord.state.commands = applicationCommands;
});
afterEach(() => discord.close());

const adviceByCode = async () => (await checkDiscord(discord.settings)).filter(({ ok }) => !ok).map(({ text }) => text);

test("a bot that is set up has nothing to mend", async () => {
  expect((await checkDiscord(discord.settings)).map(({ ok }) => ok)).toEqual([true, true, true]);
});

test.each([
  [/in no server.*oauth2\/authorize/, ({ state }) => state.servers.clear()],
  [/In Friends.*lacks Embed Links\./, ({ channel }) => channel.server.denied.add("EmbedLinks")],
  [/not registered/, ({ state }) => Object.assign(state, { commands: [] })],
  [
    /Interactions Endpoint/,
    ({ state }) => Object.assign(state.application, { interactions_endpoint_url: "https://a.example" }),
  ],
  [/Code Grant/, ({ state }) => Object.assign(state.application, { bot_require_code_grant: true })],
  [/does not answer/, ({ state }) => state.faults.push({ route: "GET /applications/@me", status: 503 })],
])("the doctor finds %s", async (finding, spoil) => {
  spoil(discord);
  expect(await adviceByCode()).toEqual([expect.stringMatching(finding)]);
});

test("a wrong token is named as the cause, after one request", async () => {
  discord.revokeToken();
  expect(await adviceByCode()).toEqual([expect.stringContaining("DISCORD_TOKEN")]);
  expect(discord.takeRefusals()).toHaveLength(1);
});
