import { afterAll, expect, test } from "vitest";
import { schemaProblems } from "../support/discord/schema.ts";
import { startDiscordStandIn } from "../support/discord/stand-in.ts";

const discord = await startDiscordStandIn();
afterAll(() => discord.close());

async function refusalOf(path, body) {
  const headers = { authorization: `Bot ${discord.settings.token}` };
  await fetch(`${discord.settings.apiUrl}/v10${path}`, { method: "POST", headers, body: JSON.stringify(body) });
  return discord.takeRefusals()[0]?.code;
}
const post = (body) =>
  refusalOf(`/channels/${discord.channel.id}/messages`, { content: "Hi", allowed_mentions: { parse: [] }, ...body });
const row = (...ids) => ({
  type: 1,
  components: ids.map((custom_id) => ({ type: 2, style: 1, label: "A", custom_id })),
});

test("the stand-in takes a message at Discord's limits", async () => {
  expect(await post({ content: "a".repeat(2000), components: [row(..."abcde")] })).toBeUndefined();
});

test.each([
  ["2,001 characters", { content: "a".repeat(2001) }],
  ["half an emoji", { content: "😀".slice(0, 1) }],
  ["embeds of 6,002 in all", { embeds: Array(2).fill({ description: "a".repeat(3001) }) }],
  ["six rows", { components: [..."abcdef"].map((id) => row(id)) }],
  ["six buttons in a row", { components: [row(..."abcdef")] }],
  ["a repeated custom_id", { components: [row("a"), row("a")] }],
  ["no allowed_mentions", { allowed_mentions: undefined }],
])("the stand-in refuses %s", async (_, body) => expect(await post(body)).toBe(50035));

test("the stand-in refuses a late acknowledgement", async () => {
  discord.state.commands = [{ name: "bet", options: [{ name: "help" }] }];
  const asked = expect(discord.person("Ana").command("help")).rejects.toThrow("Unknown interaction");
  const [[token, { id }]] = discord.state.interactions;
  discord.skip(3001);
  expect(await refusalOf(`/interactions/${id}/${token}/callback`, { type: 5 })).toBe(10062);
  await asked;
});

test.runIf(process.env.DISCORD_OPENAPI)("payloads are held to Discord's own OpenAPI document", () => {
  expect(schemaProblems("post", { content: "Hi" })).toEqual([]);
  expect(schemaProblems("post", { content: 1 })).not.toEqual([]);
});
