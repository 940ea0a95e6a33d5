import { isApiError } from "../../api/contract/api-error.ts";
import { BOT_HEADER } from "../../api/contract/bot-header.ts";
import { type ApiClient, type ClientOptions, createClient, type LooseClient } from "../../api/contract/client.ts";
import type { User } from "../../api/contract/schemas/accounts.ts";
import type { ChannelGroup, ChatPerson } from "../../api/contract/schemas/chat.ts";

export interface Player {
  api: ApiClient;
  user: User;
  isNew: boolean;
  /** The group that this interaction made them a member of. */
  joinedGroup: ChannelGroup | null;
}

/** The bots' whole view of Potluck: the HTTP API, as the service or as a person. */
export interface BotApi {
  service: ApiClient;
  /** Asked for on every interaction, so a bot holds no session that linking or unlinking could make stale. */
  playerFor(person: ChatPerson & { pressedIn?: string }): Promise<Player>;
}

export function createBotApi(apiUrl: string, serviceToken: string, send: ClientOptions["fetch"] = fetch): BotApi {
  const asBot: ClientOptions["fetch"] = (url, init) =>
    send(url, { ...init, headers: { ...init.headers, [BOT_HEADER]: serviceToken } });
  const clientWith = (token: string): ApiClient =>
    createClient({ baseUrl: `${apiUrl}/api`, getToken: () => token, fetch: asBot });
  const service = clientWith(serviceToken);
  const signIn = (person: ChatPerson) => service("POST /chat/sessions", { body: person });
  return {
    service,
    async playerFor(person) {
      const { token, user, isNew, joinedGroup } = await signIn(person);
      const client = clientWith(token) as LooseClient;
      const api: LooseClient = (name, input) =>
        client(name, input).catch(async (error: unknown) => {
          // Linking accounts ends the session that asked for it, so its repeat needs a new one.
          const needsNewSession = isApiError(error) && error.isOutcomeUnknown && error.status === 401;
          if (!needsNewSession || !input?.idempotencyKey) throw error;
          return client(name, { ...input, token: (await signIn(person)).token });
        });
      return { api: api as ApiClient, user, isNew, joinedGroup };
    },
  };
}

/** A refusal that the person can do something about, as opposed to an outage or the bot's own token being wrong. */
export const isRefusal = (error: unknown, code?: string): error is Error =>
  isApiError(error) &&
  error.status >= 400 &&
  error.status < 500 &&
  error.status !== 401 &&
  !error.isOutcomeUnknown &&
  (!code || error.code === code);
