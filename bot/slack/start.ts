import { setTimeout as sleep } from "node:timers/promises";
import { App } from "@slack/bolt";
import type { Adapter, AdapterContext, SlackSettings } from "../core/adapter.ts";
import { listen } from "./listeners.ts";
import { slackPlatform } from "./platform.ts";
import { slackProfiles } from "./profiles.ts";
import { httpConnection, socketConnection } from "./receivers.ts";
import { watchRemovals } from "./removals.ts";
import { clientOptionsFor, loggerOf } from "./web-client.ts";
import { openWorkspaces } from "./workspaces.ts";

const SHUTDOWN_TIMEOUT_MS = 3000;

interface SlackAdapter extends Adapter {
  /** Resolves once all that has arrived so far is dealt with. */
  idle(): Promise<unknown>;
}

export async function startSlack(settings: SlackSettings, context: AdapterContext): Promise<SlackAdapter> {
  const { api, log, publicUrl } = context;
  const stopping = new AbortController();
  let onConnectionLost = (_cause: Error): void => {};
  const lost = new Promise<Error>((resolve) => {
    onConnectionLost = (cause) => stopping.signal.aborted || resolve(cause);
  });

  const workspaces = openWorkspaces(settings, context, onConnectionLost);
  const connection =
    settings.mode === "socket"
      ? socketConnection(settings, context, onConnectionLost)
      : httpConnection(settings, context, workspaces);
  const app = new App({
    receiver: connection.receiver,
    // Bolt runs this before a listener can acknowledge, so it must not wait. `workspaces` finds tokens afterwards.
    authorize: async () => ({}),
    ignoreSelf: false,
    convoStore: false,
    logger: loggerOf(log),
    clientOptions: clientOptionsFor(settings.apiUrl),
  });
  app.error(async (err) => log.warn({ err }, "a Slack event could not be handled"));

  const inFlight = new Set<Promise<void>>();
  const idle = (): Promise<unknown> => Promise.allSettled(inFlight);
  app.use(async ({ next }) => {
    const work = next();
    inFlight.add(work);
    await work.finally(() => inFlight.delete(work));
  });

  const bot = { api, log, workspaces, platform: slackPlatform(workspaces), people: slackProfiles(workspaces, log) };
  listen(app, bot, publicUrl);
  const { teamId, ...opened } = await connection.open();
  watchRemovals(app, bot, workspaces, stopping.signal, teamId);
  return {
    ...opened,
    platform: bot.platform,
    lost,
    idle,
    async stop() {
      stopping.abort();
      await connection.close();
      // Slack will not send again what was acknowledged.
      await Promise.race([idle(), sleep(SHUTDOWN_TIMEOUT_MS, undefined, { ref: false })]);
    },
  };
}
