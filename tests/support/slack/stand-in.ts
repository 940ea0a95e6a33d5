import { once } from "node:events";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { openDelivery } from "./delivery.ts";
import { newPerson } from "./person.ts";
import { read } from "./reading.ts";
import { callMethod, useResponseUrl } from "./web-api.ts";
import { newId, newWorkspace, Refusal, type Workspace } from "./workspace.ts";

function routesOf(workspace: Workspace): Hono {
  const routes = new Hono();
  routes.post("/api/:method", async (http) => {
    const method = http.req.param("method");
    const args = Object.fromEntries(new URLSearchParams(await http.req.text()));
    workspace.calls.push(method);
    if (workspace.throttled.delete(method)) return http.json({ ok: false }, 429, { "retry-after": "1" });
    const token = http.req.header("authorization")?.replace("Bearer ", "") || args.token;
    const answer = callMethod(workspace, method, token, args, `ws://${http.req.header("host")}/socket`);
    return http.json({ ok: true, ...answer }, 200, { "x-oauth-scopes": workspace.scopes.join(",") });
  });
  routes.post("/response/:key", async (http) => {
    useResponseUrl(workspace, http.req.param("key"), await http.req.json());
    return http.text("ok");
  });
  // The page on which an admin presses Allow.
  routes.get("/oauth/v2/authorize", (http) => {
    const { client_id: clientId, redirect_uri: redirectUri, scope, state } = http.req.query();
    if (clientId !== workspace.clientId) throw new Refusal("invalid_client_id");
    const code = newId("code");
    workspace.oauthCodes.set(code, { redirectUri, scope });
    return http.redirect(`${redirectUri}?${new URLSearchParams({ code, state })}`);
  });
  routes.onError((error, http) => {
    const [, kind, method] = http.req.path.split("/");
    const detail = error instanceof Refusal ? error.detail : error.stack;
    workspace.refusals.push(`${kind === "api" ? method : kind}: ${error.message} ${detail}`.trim());
    return http.json({ ok: false, error: error.message }, kind === "api" ? 200 : 404);
  });
  return routes;
}

/** A Slack of one workspace, on loopback, that refuses what Slack refuses. */
export async function openSlackStandIn() {
  const workspace = newWorkspace();
  const server = createServer(getRequestListener(routesOf(workspace).fetch, { overrideGlobalObjects: false }));
  const delivery = openDelivery(workspace, server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  const apiUrl = `${url}/api/`;
  const { botToken, appToken, signingSecret, clientId, clientSecret } = workspace;
  const messagesThat = (fits) => workspace.messages.filter(fits).map((each) => ({ ...each, ...read(each.content) }));

  return {
    workspace,
    delivery,
    settings: { mode: "socket", apiUrl, botToken, appToken } as const,
    httpSettings: { mode: "http", apiUrl, signingSecret, clientId, clientSecret } as const,
    /** `options`: `timeZone`, `channelId`, `hasClosedMessages`, and `homeTeamId` for someone who is here by Slack Connect. */
    person: (name: string, options = {}) => newPerson(workspace, delivery, url, name, options),
    addChannel({ isPrivate = false, hasBot = true } = {}) {
      const channel = { id: newId("C"), isPrivate, hasBot };
      workspace.channels.set(channel.id, channel);
      return channel;
    },
    cards: () => messagesThat(({ threadTs, to }) => !threadTs && !to),
    replies: () => messagesThat(({ threadTs }) => threadTs),
    directMessages: () => messagesThat(({ to }) => to),
    /** The refusals since the last call, as `method: code`. A test takes those that it expects. */
    takeRefusals: () => workspace.refusals.splice(0),
    /** Installs the app as an admin's browser would, given where the bot listens. Resolves to the last page. */
    async install(botUrl: string, { withCookie = true } = {}) {
      const start = await fetch(`${botUrl}/slack/install`, { redirect: "manual" });
      const consentUrl = start.headers.get("location");
      if (!consentUrl?.startsWith(`${url}/`)) throw new Error(`The install leads to ${consentUrl}`);
      const consent = await fetch(consentUrl, { redirect: "manual" });
      const { pathname, search } = new URL(consent.headers.get("location"));
      const headers = withCookie ? { cookie: start.headers.get("set-cookie").split(";")[0] } : {};
      delivery.requestUrl = `${botUrl}/slack/events`;
      return fetch(botUrl + pathname + search, { headers, redirect: "manual" });
    },
    /** Revokes the bot's token. The next install gets a new one. */
    revoke(): void {
      workspace.revokedTokens.add(workspace.botToken);
      workspace.botToken = newId("xoxb-");
    },
    /** Fails on any refusal that no test has taken. */
    async close(): Promise<void> {
      delivery.close();
      server.closeAllConnections();
      await once(server.close(), "close");
      if (workspace.refusals.length > 0) throw new Error(`Slack refused:\n${workspace.refusals.join("\n")}`);
    },
  };
}
