import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Hono } from "hono";
import type { Health } from "../../contract/schemas/host.ts";
import { type ChatPlatform, chatPlatforms } from "../../contract/vocabulary.ts";
import { packageRoot } from "../../platform/package-root.ts";
import type { Settings } from "../../platform/settings.ts";
import { loadServiceToken } from "./run-bot.ts";
import { slackRequests } from "./slack-requests.ts";

/** Discord resets a token after 1,000 sign-ins in a day, so a bot that keeps failing must slow to well under that. */
const MAX_DELAY_MS = 10 * 60_000;
const STOP_TIMEOUT_MS = 5000;

/** Set in a bot's own process, to the platform that it runs. */
export const BOT_PROCESS = "POTLUCK_BOT_PROCESS";

export const restartDelayMs = (failures: number): number => Math.min(1000 * 2 ** failures, MAX_DELAY_MS);

export const configuredPlatforms = (settings: Settings): ChatPlatform[] =>
  chatPlatforms.filter((platform) => settings[platform]);

export interface Bots {
  /** Passes Slack's requests to its bot, so that Potluck needs one port. */
  routes: Hono;
  start(apiUrl: string): void;
  /** A bot that stopped is tried again, and counts as stopped until it has connected. */
  states(): Health["bots"];
  stop(): Promise<void>;
}

/**
 * Each bot gets a process: the libraries end theirs on some errors, which must take down nothing else, and a slow
 * query on the embedded database must not make an acknowledgement late.
 */
export function superviseBots(settings: Settings): Bots {
  const stopping = new AbortController();
  const children = new Set<ChildProcess>();
  const loops: Promise<void>[] = [];
  let slackPort: number | undefined;
  const states = new Map<ChatPlatform, "running" | "stopped">();

  async function keepRunning(platform: ChatPlatform, apiUrl: string): Promise<void> {
    const given = { API_URL: apiUrl, PUBLIC_URL: settings.publicUrl, SERVICE_TOKEN: loadServiceToken(settings) };
    const env = { ...process.env, ...given, [BOT_PROCESS]: platform };
    for (let failures = 0; !stopping.signal.aborted; failures += 1) {
      const startedAt = Date.now();
      const child = fork(join(packageRoot, "bin/potluck.js"), ["bot"], { env, execArgv: [] });
      children.add(child);
      child.once("message", () => states.set(platform, "running"));
      if (platform === "slack") child.on("message", (message: { port?: number }) => (slackPort = message.port));
      await once(child, "exit").catch(() => {});
      children.delete(child);
      states.set(platform, "stopped");
      if (platform === "slack") slackPort = undefined;
      if (Date.now() - startedAt > MAX_DELAY_MS) failures = 0;
      await sleep(restartDelayMs(failures), undefined, { signal: stopping.signal }).catch(() => {});
    }
  }

  return {
    routes: slackRequests(settings, () => slackPort),
    start: (apiUrl) =>
      void loops.push(...configuredPlatforms(settings).map((platform) => keepRunning(platform, apiUrl))),
    states: () =>
      configuredPlatforms(settings).map((platform) => ({ platform, state: states.get(platform) ?? "starting" })),
    async stop() {
      stopping.abort();
      for (const child of children) child.kill();
      const giveUp = setTimeout(() => {
        for (const child of children) child.kill("SIGKILL");
      }, STOP_TIMEOUT_MS);
      await Promise.all(loops);
      clearTimeout(giveUp);
    },
  };
}
