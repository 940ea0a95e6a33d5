import { setTimeout as sleep } from "node:timers/promises";
import { type Installation, webApi } from "@slack/bolt";
import { isApiError } from "../../api/contract/api-error.ts";
import type { AdapterContext, SlackSettings } from "../core/adapter.ts";
import { PlatformRefusal } from "../core/platform.ts";
import { expiringCache, getOrLoad } from "./cache.ts";
import { clientFor, errorCodeOf, isRevoked } from "./web-client.ts";

const TOKEN_TTL_MS = 10 * 60_000;
const LONGEST_THROTTLE_SECONDS = 5;

/** The only parts of a Slack installation that are stored. */
type Installed = { botToken: string; installedAtMs: number };

export interface Workspaces {
  /** Calls Slack with a workspace's bot token. */
  call<Answer>(spaceId: string, method: (client: webApi.WebClient) => Promise<Answer>): Promise<Answer>;
  install(installation: Installation): Promise<void>;
  /** Records a removal, which erases the token, unless the app has been installed again since `removedAtMs`. */
  remove(spaceId: string, removedAtMs: number): Promise<void>;
}

export function openWorkspaces(
  settings: SlackSettings,
  { api }: AdapterContext,
  onConnectionLost: (cause: Error) => void,
): Workspaces {
  const clients = expiringCache<Promise<webApi.WebClient>>(TOKEN_TTL_MS);
  // Socket Mode starts only with a token that works, so any earlier removal has been undone.
  const startedAtMs = Date.now();

  async function installedIn(spaceId: string): Promise<Installed | undefined> {
    if (settings.mode === "socket") return { botToken: settings.botToken, installedAtMs: startedAtMs };
    try {
      return (await api.service("GET /chat/installations/{spaceId}", { params: { spaceId } }))
        .installation as Installed;
    } catch (error) {
      if (isApiError(error) && error.status === 404) return undefined;
      throw error;
    }
  }

  async function connect(spaceId: string): Promise<webApi.WebClient> {
    const installed = await installedIn(spaceId);
    if (!installed) throw new PlatformRefusal("gone", "Potluck is not installed in this workspace. Install it again.");
    return clientFor(settings.apiUrl, installed.botToken);
  }

  return {
    async call(spaceId, method) {
      const client = await getOrLoad(clients, spaceId, () => connect(spaceId));
      try {
        return await method(client);
      } catch (error) {
        if (error instanceof webApi.WebAPIRateLimitedError && error.retryAfter <= LONGEST_THROTTLE_SECONDS) {
          await sleep(error.retryAfter * 1000);
          return method(client);
        }
        if (isRevoked(error) || errorCodeOf(error) === "invalid_auth") {
          clients.delete(spaceId);
          if (settings.mode === "socket")
            onConnectionLost(new Error(`Slack refuses SLACK_BOT_TOKEN (${errorCodeOf(error)})`));
        }
        throw error;
      }
    },
    async install({ team, bot }) {
      if (!team || !bot) throw new Error("Potluck is installed in one workspace at a time, not in an organisation");
      const installation: Installed = { botToken: bot.token, installedAtMs: Date.now() };
      await api.service("PUT /chat/installations/{spaceId}", { params: { spaceId: team.id }, body: { installation } });
      clients.delete(team.id);
    },
    async remove(spaceId, removedAtMs) {
      if (((await installedIn(spaceId))?.installedAtMs ?? 0) > removedAtMs) return;
      await api.service("POST /chat/spaces/remove", { body: { platform: "slack", spaceId } });
      clients.delete(spaceId);
    },
  };
}
