import { setTimeout as sleep } from "node:timers/promises";
import type { App } from "@slack/bolt";
import type { Bot } from "../core/adapter.ts";
import { isRevoked } from "./web-client.ts";
import type { Workspaces } from "./workspaces.ts";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;

/**
 * Tells the API of a workspace that removes the app, and at start-up of those that did so while nobody listened.
 * In Socket Mode an install reaches the bot only as a token that works again, whose workspace is `installedTeamId`.
 */
export function watchRemovals(
  app: App,
  { api, log }: Bot,
  workspaces: Workspaces,
  signal: AbortSignal,
  installedTeamId?: string,
): void {
  /** Retries until the work succeeds, because Slack never resends an event that was acknowledged. */
  async function retryUntilDone(work: () => Promise<void>): Promise<void> {
    for (let waitMs = FIRST_RETRY_MS; !signal.aborted; waitMs = Math.min(waitMs * 2, LONGEST_RETRY_MS)) {
      try {
        return await work();
      } catch (err) {
        if (waitMs === FIRST_RETRY_MS)
          log.warn({ err }, "workspaces that removed or added the app are not recorded yet");
        await sleep(waitMs, undefined, { signal }).catch(() => {});
      }
    }
  }

  const restored = retryUntilDone(async () => {
    if (installedTeamId)
      await api.service("POST /chat/spaces/restore", { body: { platform: "slack", spaceId: installedTeamId } });
  });

  /** An event's time is in whole seconds, so it may have happened until the end of that one. */
  const remove = (event: { team_id: string; event_time: number }): Promise<void> =>
    restored.then(() => retryUntilDone(() => workspaces.remove(event.team_id, (event.event_time + 1) * 1000)));
  app.event("app_uninstalled", ({ body }) => remove(body));
  app.event("tokens_revoked", async ({ body, event }) => {
    if (event.tokens.bot?.length) await remove(body);
  });

  void retryUntilDone(async () => {
    const { spaceIds } = await api.service("GET /chat/spaces", { query: { platform: "slack" } });
    for (const spaceId of spaceIds) {
      if (signal.aborted) return;
      const askedAtMs = Date.now();
      const isRemoved = await workspaces.call(spaceId, (client) => client.auth.test()).then(() => false, isRevoked);
      if (isRemoved) await workspaces.remove(spaceId, askedAtMs);
    }
  });
}
