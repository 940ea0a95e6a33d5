import { setTimeout as sleep } from "node:timers/promises";
import { type Client, Events } from "discord.js";
import type { AdapterContext } from "../core/adapter.ts";
import { DIRECT_SPACE } from "./interactions.ts";

const MAX_DELAY_MS = 60_000;
const platform = "discord";

/**
 * Tells the API which servers have removed the bot or added it again, at start-up and at each change.
 * A server in an outage stays in the client's list, and so does not count as removed.
 */
export function watchRemovals(client: Client, { api, log }: AdapterContext, signal: AbortSignal): void {
  const isIn = (spaceId: string): boolean => client.guilds.cache.has(spaceId);

  async function report(removedId?: string): Promise<void> {
    const { spaceIds, removedIds } = await api.service("GET /chat/spaces", { query: { platform }, signal });
    for (const spaceId of removedIds.filter(isIn)) {
      await api.service("POST /chat/spaces/restore", { body: { platform, spaceId }, signal });
    }
    // Another application's token looks like having left everywhere, and erasing would cut people off from their wallets.
    const isSameBot = spaceIds.some(isIn);
    for (const spaceId of spaceIds) {
      if (spaceId === DIRECT_SPACE || isIn(spaceId) || removedIds.includes(spaceId)) continue;
      if (isSameBot || spaceId === removedId) {
        await api.service("POST /chat/spaces/remove", { body: { platform, spaceId }, signal });
      } else {
        log.warn({ spaceId }, "the bot is in none of its known servers, so this one is kept: check DISCORD_TOKEN");
      }
    }
  }

  async function reportUntilDone(removedId?: string): Promise<void> {
    for (let delayMs = 1000; !signal.aborted; delayMs = Math.min(delayMs * 2, MAX_DELAY_MS)) {
      try {
        return await report(removedId);
      } catch (err) {
        if (!signal.aborted) log.warn({ err }, "servers that removed or added the bot are not recorded yet");
        await sleep(delayMs, undefined, { signal }).catch(() => {});
      }
    }
  }

  // One report at a time, or a slow removal could land after the return that followed it.
  let reports = reportUntilDone();
  const queueReport = (removedId?: string): void => {
    reports = reports.then(() => reportUntilDone(removedId));
  };
  client.on(Events.GuildDelete, ({ id }) => queueReport(id)).on(Events.GuildCreate, () => queueReport());
}
