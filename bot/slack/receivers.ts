import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { HTTPReceiver, type Receiver, SocketModeReceiver } from "@slack/bolt";
import type { Adapter, AdapterContext, SlackSettings } from "../core/adapter.ts";
import { paths, scopes } from "./manifest.ts";
import { clientFor, clientOptionsFor, errorCodeOf, loggerOf } from "./web-client.ts";
import type { Workspaces } from "./workspaces.ts";

/** After this many failed reconnections the process exits, and is restarted with a growing delay. */
const RECONNECT_TRIES = 4;
const LOOPBACK = { host: "127.0.0.1", port: 0 };

/** How Slack reaches the bot: by Socket Mode or by HTTP. */
interface Connection {
  receiver: Receiver;
  /** `teamId` is the one workspace that Socket Mode serves. */
  open(): Promise<Pick<Adapter, "greeting" | "port"> & { teamId?: string }>;
  close(): Promise<void>;
}

const explainRefusalOf =
  (setting: string) =>
  (error: unknown): never => {
    throw errorCodeOf(error) ? new Error(`Slack refuses ${setting} (${errorCodeOf(error)})`) : error;
  };

export function socketConnection(
  { apiUrl, appToken, botToken }: Extract<SlackSettings, { mode: "socket" }>,
  { log }: AdapterContext,
  onConnectionLost: (cause: Error) => void,
): Connection {
  const clientOptions = { ...clientOptionsFor(apiUrl), retryConfig: { retries: RECONNECT_TRIES } };
  // `installerOptions` is the only way to give this receiver the API's address.
  const receiver = new SocketModeReceiver({ appToken, logger: loggerOf(log), installerOptions: { clientOptions } });
  const { client } = receiver;
  const start = client.start.bind(client);
  const connect = (): ReturnType<typeof start> => start().catch(explainRefusalOf("SLACK_APP_TOKEN"));
  return {
    receiver,
    async open() {
      const { team, team_id: teamId } = await clientFor(apiUrl, botToken)
        .auth.test()
        .catch(explainRefusalOf("SLACK_BOT_TOKEN"));
      await connect();
      // The client reconnects through `start`, and leaves a failure there as an unhandled rejection.
      client.start = () =>
        connect().catch((error: unknown) => {
          onConnectionLost(error instanceof Error ? error : new Error("Slack closed the connection"));
          return { ok: false };
        });
      return { teamId, greeting: `The Slack bot is connected to ${team}. Try /bet help there.` };
    },
    async close() {
      const closed = client.disconnect();
      if (client.websocket?.isActive()) await closed;
    },
  };
}

export function httpConnection(
  { apiUrl, signingSecret, clientId, clientSecret }: Extract<SlackSettings, { mode: "http" }>,
  { log, publicUrl, secret }: AdapterContext,
  workspaces: Workspaces,
): Connection {
  const http = new HTTPReceiver({
    signingSecret,
    clientId,
    clientSecret,
    scopes,
    stateSecret: secret,
    logger: loggerOf(log),
    endpoints: paths.events,
    redirectUri: publicUrl + paths.redirect,
    installationStore: {
      storeInstallation: workspaces.install,
      fetchInstallation: () => Promise.reject(new Error("Tokens are looked up after acknowledging")),
    },
    installerOptions: {
      directInstall: true,
      installPath: paths.install,
      redirectUriPath: paths.redirect,
      authorizationUrl: new URL("/oauth/v2/authorize", apiUrl).href,
      clientOptions: clientOptionsFor(apiUrl),
    },
  });
  let server: Server | undefined;
  return {
    // The receiver's installer is hidden from Bolt, which would ask it for a token before a listener could acknowledge.
    receiver: { init: (app) => http.init(app), start: () => http.start(LOOPBACK), stop: () => http.stop() },
    async open() {
      server = await http.start(LOOPBACK);
      const { port } = server.address() as AddressInfo;
      return { port, greeting: `Add Potluck to a Slack workspace at ${publicUrl}${paths.install}` };
    },
    async close() {
      const closed = http.stop();
      server?.closeAllConnections();
      await closed;
    },
  };
}
