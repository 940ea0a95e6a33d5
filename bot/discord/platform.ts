import { createHash } from "node:crypto";
import {
  type APIChannel,
  type APIMessage,
  type APIMessageReference,
  type REST,
  type RESTOptions,
  Routes,
} from "discord.js";
import type { DiscordSettings } from "../core/adapter.ts";
import type { Message } from "../core/messages/message.ts";
import type { Platform } from "../core/platform.ts";
import { isArchivedThread, isBadToken, noEmbeds, refusalFrom } from "./refusals.ts";
import { renderMessage } from "./render-message.ts";

const TIMEOUT_MS = 8000;

/** These limits end a call within a card's 30-second lease. After a long rate limit, a later sync tries again. */
export const restOptions = ({ apiUrl }: DiscordSettings): Partial<RESTOptions> => ({
  api: apiUrl.replace(/\/$/, ""),
  timeout: TIMEOUT_MS,
  retries: 2,
  rejectOnRateLimit: ({ retryAfter }) => retryAfter > TIMEOUT_MS,
});

const NONCE_LENGTH = 25;

export function discordPlatform(rest: REST, onBadToken: () => void): Platform {
  const answerOf = <Answer>(request: Promise<unknown>): Promise<Answer> =>
    (request as Promise<Answer>).catch((error: unknown) => {
      if (isBadToken(error)) onBadToken();
      throw refusalFrom(error) ?? error;
    });

  /** For a few minutes, Discord answers a repeated nonce with the first message instead of making a second. */
  async function send(
    channelId: string,
    message: Message,
    key: string,
    reference?: Partial<APIMessageReference> & { fail_if_not_exists: boolean },
  ): Promise<string> {
    const nonce = createHash("sha256").update(key).digest("base64url").slice(0, NONCE_LENGTH);
    const body = { ...renderMessage(message), nonce, enforce_nonce: true, message_reference: reference };
    return (await answerOf<APIMessage>(rest.post(Routes.channelMessages(channelId), { body }))).id;
  }

  return {
    name: "discord",
    post: ({ channelId }, message, key) => send(channelId, message, key),
    async edit({ channelId, messageId }, message) {
      const body = renderMessage(message);
      const patch = (): Promise<unknown> => rest.patch(Routes.channelMessage(channelId, messageId), { body });
      const edited = await answerOf<APIMessage>(
        patch().catch(async (error: unknown) => {
          // A thread that goes quiet is archived, often before its bet ends, and then takes no edit.
          if (!isArchivedThread(error)) throw error;
          await rest.patch(Routes.channel(channelId), { body: { archived: false } });
          return patch();
        }),
      );
      if (edited.embeds.length < body.embeds.length) throw noEmbeds();
    },
    reply: ({ channelId, messageId }, message, { key }) =>
      send(channelId, message, key, { message_id: messageId, fail_if_not_exists: false }),
    async direct({ userId }, message, key) {
      const { id } = await answerOf<APIChannel>(rest.post(Routes.userChannels(), { body: { recipient_id: userId } }));
      await send(id, message, `direct:${key}`);
    },
  };
}
