import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "discord.js";
import type { AdapterContext } from "../core/adapter.ts";
import { DIRECT_SPACE } from "./interactions.ts";

const MAX_DELAY_MS = 60_000;

/**
 * Erases what is stored for each server that the bot is no longer in, trying until the API has done it.
 * A server in an outage stays in the client's list, and so is kept.
 */
export async function eraseLeftServers(
  client: Client,
  { api, log }: AdapterContext,
  signal: AbortSignal,
  removedId?: string,
): Promise<void> {
  const platform = "discord";
  for (let delayMs = 1000; !signal.aborted; delayMs = Math.min(delayMs * 2, MAX_DELAY_MS)) {
    try {
      const { spaceIds } = await api.service("GET /chat/spaces", { query: { platform }, signal });
      const left = spaceIds.filter((spaceId) => spaceId !== DIRECT_SPACE && !client.guilds.cache.has(spaceId));
      // Another application's token looks like having left everywhere, and erasing would cut people off from their wallets.
      const isSameBot = spaceIds.some((spaceId) => client.guilds.cache.has(spaceId));
      for (const spaceId of left) {
        if (!isSameBot && spaceId !== removedId) {
          log.warn({ spaceId }, "the bot is in none of its known servers, so this one is kept: check DISCORD_TOKEN");
          continue;
        }
        await api.service("POST /chat/spaces/erase", { body: { platform, spaceId }, signal });
      }
      return;
    } catch (err) {
      if (!signal.aborted) log.warn({ err }, "servers that removed the bot are not erased yet");
      await sleep(delayMs, undefined, { signal }).catch(() => {});
    }
  }
}
