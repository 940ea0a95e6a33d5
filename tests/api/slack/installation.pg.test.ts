import { once } from "node:events";
import { serve } from "@hono/node-server";
import { expect, onTestFinished, test } from "vitest";
import { chatInstallations } from "../../../api/chat/tables.ts";
import { slackRequests } from "../../../api/cli/bots/slack-requests.ts";
import { checkSlack } from "../../../bot/slack/check.ts";
import { givenSlack } from "../../support/slack/bot.ts";
import { signedHeaders } from "../../support/slack/delivery.ts";
import { MINUTE, worldForFile } from "../../support/world.ts";

const world = worldForFile();
const eventually = (read) => expect.poll(read, { timeout: 30_000 });
const removed = async () => (await world.service("GET /chat/spaces", { query: { platform: "slack" } })).removedIds;
const toMend = (findings) => findings.filter(({ ok }) => !ok).map(({ text }) => text);

test("an install stores the token sealed, and needs the browser that began it", async () => {
  const slack = await givenSlack(world, "http");
  const rows = await world.deps.db.select().from(chatInstallations);
  expect(rows).toMatchObject([{ spaceId: slack.workspace.teamId }]);
  expect(JSON.stringify(rows)).not.toContain(slack.workspace.botToken);

  expect((await slack.install(slack.botUrl(), { withCookie: false })).ok).toBe(false);
  expect(await world.deps.db.select().from(chatInstallations)).toEqual(rows);
});

test("a request with a bad, old or missing signature is refused", async () => {
  const slack = await givenSlack(world, "http");
  const { signingSecret } = slack.workspace;
  const body = JSON.stringify({ type: "url_verification", challenge: "c" });
  const statusWith = async (signed) => {
    const headers = { "content-type": "application/json", ...signed };
    return (await fetch(slack.delivery.requestUrl, { method: "POST", headers, body })).status;
  };
  expect(await statusWith(signedHeaders(signingSecret, body))).toBe(200);
  expect(await statusWith(signedHeaders("another secret", body))).toBe(401);
  expect(await statusWith(signedHeaders(signingSecret, `${body} `))).toBe(401);
  expect(await statusWith(signedHeaders(signingSecret, body, Date.now() - 6 * MINUTE))).toBe(401);
  expect(await statusWith({})).toBe(401);
});

test.for([{ type: "app_uninstalled" }, { type: "tokens_revoked", tokens: { bot: ["UBOT"] } }])(
  "$type erases the token, even if the API is down at first",
  async (event) => {
    const slack = await givenSlack(world, "http");
    const ana = slack.person("Ana");
    await ana.press(await slack.post(ana), "Yes");
    await slack.keep();
    let failures = 0;
    slack.network.gate = async (url) =>
      url.includes("/remove") && failures++ === 0 && Promise.reject(new Error("down"));
    await slack.delivery.event(event);
    await eventually(removed).toEqual([slack.workspace.teamId]);
    expect(await world.deps.db.$count(chatInstallations)).toBe(0);
    expect(failures).toBe(2);
  },
);

test.for(["http", "socket"])(
  "a person's revoked token, or a removal from before the install, removes nothing (%s)",
  async (mode) => {
    const slack = await givenSlack(world, mode);
    await slack.delivery.event({ type: "tokens_revoked", tokens: { oauth: ["U1"] } });
    await slack.delivery.event({ type: "app_uninstalled" }, Date.now() - 5 * MINUTE);
    await slack.adapter().idle();
    expect((await slack.post(slack.person("Ana"))).text).toContain("Will it rain?");
    expect(await removed()).toEqual([]);
  },
);

test("a workspace that removed the app while the bot was stopped is noticed at start-up", async () => {
  const slack = await givenSlack(world, "http");
  await slack.restart(async () => slack.revoke());
  await eventually(removed).toEqual([slack.workspace.teamId]);
  expect(slack.takeRefusals()).toContain("auth.test: token_revoked");
});

test("the socket moves when Slack asks, and is lost once its token is revoked", async () => {
  const slack = await givenSlack(world);
  await slack.delivery.refreshSocket();
  expect((await slack.person("Ana").command("help")).text).toContain("/bet create");

  slack.workspace.revokedTokens.add(slack.workspace.appToken);
  void slack.delivery.refreshSocket();
  expect((await slack.adapter().lost).message).toBe("Slack refuses SLACK_APP_TOKEN (invalid_auth)");
  expect(slack.takeRefusals()).toEqual(["apps.connections.open: invalid_auth"]);
});

test("the doctor names a wrong token and a missing scope", async () => {
  const { settings, workspace, takeRefusals } = await givenSlack(world);
  const check = async (changes = {}) =>
    toMend(await checkSlack({ ...settings, ...changes }, "https://potluck.example"));
  expect(await check()).toEqual([]);
  expect(await check({ botToken: "xoxb-wrong", appToken: "xapp-wrong" })).toEqual([
    expect.stringContaining("refuses SLACK_BOT_TOKEN"),
    expect.stringContaining("connections:write"),
  ]);
  expect(takeRefusals()).toHaveLength(2);
  workspace.scopes = workspace.scopes.filter((scope) => scope !== "users:read");
  expect(await check()).toEqual([expect.stringContaining("lacks the scope users:read")]);
});

test("the doctor reaches the bot over HTTP as Slack would", async () => {
  const { httpSettings, botUrl } = await givenSlack(world, "http");
  expect(toMend(await checkSlack(httpSettings, botUrl()))).toEqual([]);
  expect(toMend(await checkSlack({ ...httpSettings, signingSecret: "another" }, botUrl()))).toEqual([
    expect.stringContaining("another SLACK_SIGNING_SECRET"),
  ]);
});

test("an install and a signed command reach the bot through Potluck's own port", async () => {
  const slack = await givenSlack(world, "http");
  const settings = { ...world.deps.settings, rateLimit: true, slack: slack.httpSettings };
  const { fetch } = slackRequests(settings, () => slack.adapter().port);
  const server = serve({ fetch, hostname: "127.0.0.1", port: 0, overrideGlobalObjects: false });
  onTestFinished(() => void server.close());
  await once(server, "listening");
  expect((await slack.install(`http://127.0.0.1:${server.address().port}`)).status).toBe(200);
  expect((await slack.person("Ana").command("help")).text).toContain("/bet create");
});
