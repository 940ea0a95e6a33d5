import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { restartDelayMs } from "../../api/cli/bots/supervise.ts";
import { botSettingsFor } from "../support/bot-settings.ts";
import { startDiscordStandIn } from "../support/discord/stand-in.ts";
import { signUp } from "../support/player.ts";
import { potluck } from "../support/potluck-command.ts";
import { startServer } from "../support/server.ts";
import { formAfter } from "../support/slack/bot.ts";
import { openSlackStandIn } from "../support/slack/stand-in.ts";

// The built product, with each bot in its own process as `npm start` runs them.
let discord: Awaited<ReturnType<typeof startDiscordStandIn>>;
let slack: Awaited<ReturnType<typeof openSlackStandIn>>;
let server: Awaited<ReturnType<typeof startServer>>;

const eventually = (check) => vi.waitFor(check, { timeout: 90_000, interval: 200 });
const greetings = () => server.output().match(/bot is connected|Add Potluck to a Slack/g)?.length ?? 0;
const hostSettings = () => ({ DATA_DIR: server.dataDir, PUBLIC_URL: server.localUrl });

/** Waits until both cards show this text. */
const cardsSay = (text) =>
  eventually(() => {
    const cards = { inDiscord: discord.cards()[0], inSlack: slack.cards()[0] };
    for (const card of Object.values(cards)) expect(card.text).toContain(text);
    return cards;
  });

beforeAll(async () => {
  [discord, slack] = await Promise.all([startDiscordStandIn(), openSlackStandIn()]);
  server = await startServer({ env: botSettingsFor(discord.settings, slack.settings) });
  await eventually(() => expect(greetings()).toBe(2));
});

afterAll(async () => {
  await server.close();
  await Promise.all([discord.close(), slack.close()]);
});

test("whoever claims the site by the link that start-up printed sees both bots running", async () => {
  const host = await signUp(server.localUrl, "Hana");
  await host.api("POST /claim", { body: { token: /claim#(\S+)/.exec(server.output())[1] } });
  const running = ["discord", "slack"].map((platform) => ({ platform, state: "running" }));
  await eventually(async () => expect((await host.api("GET /host/health")).bots).toEqual(running));
});

test("one bet is made in Slack, shared to Discord, joined everywhere, ruled in Discord, disputed in Slack and settled", async () => {
  const [anaInSlack, ben] = [slack.person("Ana"), slack.person("Ben")];
  const [anaInDiscord, cy] = [discord.person("Ana"), discord.person("Cy")];
  const [ana, dee] = await Promise.all([signUp(server.localUrl, "Ana"), signUp(server.localUrl, "Dee")]);
  for (const person of [anaInSlack, anaInDiscord]) {
    const { code } = await ana.api("POST /users/me/link-code");
    expect((await person.press(await person.command("link", code), "Join the accounts")).text).toContain("Done.");
  }
  const { balance } = await ana.api("GET /wallet");

  await anaInSlack.press(await anaInSlack.command("", "Will R&D ship? Early / Late $7.50 in 2 hours"), "Post");
  const [{ id }] = (await ana.api("GET /bets/my")).bets;
  const params = { id };
  await anaInDiscord.command("share", (await ana.api("POST /bets/{id}/share", { params })).shareUrl);

  const open = await cardsSay("Will R&D ship?");
  await anaInDiscord.press(open.inDiscord, "Early");
  await ben.press(open.inSlack, "Late");
  await cy.press(open.inDiscord, "Late");
  await dee.api("POST /bets/{id}/join", { params, body: { optionIndex: 1 } });

  const choice = await anaInDiscord.press((await cardsSay("Pot $30.00")).inDiscord, "Resolve");
  await anaInDiscord.press(await anaInDiscord.press(choice, "Early"), "Close betting and resolve");

  const claim = await ben.press((await cardsSay("Ana wins $30.00")).inSlack, "Dispute");
  await ben.submit(await formAfter(ben, await ben.press(claim, "Late")), { reason: "It shipped on Monday." });

  const disputed = await cardsSay("Disputed by Ben");
  await cy.press(await cy.press(disputed.inDiscord, "Vote"), "Late");
  await dee.api("POST /bets/{id}/vote", { params, body: { optionIndex: 1 } });
  await anaInSlack.press(await anaInSlack.press(disputed.inSlack, "Vote"), "Late");

  for (const card of Object.values(await cardsSay("The vote overturned the ruling"))) {
    expect(card.text).toContain("Ben, Cy, Dee win $10.00 each");
    expect(card.buttons).toEqual(["Rematch", "Open"]);
  }
  for (const person of [ben, cy]) expect((await person.command("balance")).text).toContain("$102.50 to spend");
  expect(await dee.api("GET /wallet")).toMatchObject({ balance: 102.5, availableBalance: 102.5 });
  expect(await ana.api("GET /wallet")).toMatchObject({ balance: balance - 7.5, availableBalance: balance - 7.5 });
  await eventually(() => expect([discord.replies().length, slack.replies().length]).toEqual([3, 3]));
  expect(await potluck(["audit"], hostSettings())).toMatchObject({ code: 0 });
}, 400_000);

test("doctor passes a sound set-up, and says what to mend in one that is not", async () => {
  const settings = { ...hostSettings(), ...botSettingsFor(discord.settings, slack.settings) };
  expect(await potluck(["doctor"], settings)).toMatchObject({ code: 0, output: expect.not.stringContaining("MEND") });
  expect(await potluck(["doctor"], { ...hostSettings(), SERVICE_TOKEN: "not-the-token-of-the-server" })).toMatchObject({
    code: 1,
    output: expect.stringMatching(/MEND PUBLIC_URL.*refuses the service token/),
  });
});

test("a revoked Discord token stops that bot alone, which is tried again ever more slowly", async () => {
  discord.revokeToken();
  await eventually(() => expect(server.output().match(/The discord bot stopped/g)?.length).toBeGreaterThanOrEqual(2));
  expect((await slack.person("Eli").command("balance")).text).toContain("$100.00");
  expect((await fetch(`${server.localUrl}/health`)).status).toBe(200);
  expect([0, 1, 2, 20].map(restartDelayMs)).toEqual([1000, 2000, 4000, 600_000]);
  await server.stop();
  discord.takeRefusals();
});

test("over HTTP, Slack installs and is answered through the server's one port", async () => {
  const off = { DISCORD_TOKEN: "", SLACK_BOT_TOKEN: "", SLACK_APP_TOKEN: "" };
  const before = greetings();
  await server.restart({ ...off, ...botSettingsFor(undefined, slack.httpSettings) });
  await eventually(() => expect(greetings()).toBe(before + 1));
  expect((await slack.install(server.localUrl)).status).toBe(200);
  expect((await slack.person("Flo").command("balance")).text).toContain("$100.00");
}, 400_000);
