import {
  type APIInteractionResponse,
  type AutocompleteInteraction,
  ComponentType,
  cleanContent,
  type Interaction as Incoming,
  InteractionResponseType,
  MessageFlags,
  PermissionFlagsBits,
  type REST,
  Routes,
} from "discord.js";
import { isBlank } from "../../api/contract/text.ts";
import type { Bot } from "../core/adapter.ts";
import { suggest } from "../core/commands/choose-bet.ts";
import { handleCommand, handlePress, handleSubmit } from "../core/commands/handle.ts";
import { shorten } from "../core/messages/fit-text.ts";
import type { Interaction, Mention } from "../core/platform.ts";
import { noEmbeds } from "./refusals.ts";
import { renderForm, valuesOf } from "./render-form.ts";
import { renderMessage } from "./render-message.ts";

/** Used as the server id for someone who sends the bot a direct message. */
export const DIRECT_SPACE = "dm";
const MAX_CHOICE_UNITS = 100;

/** The library's errors hold the whole request, with its token and any sign-in link, and must not reach the log. */
const withoutRequest = ({ message }: Error): never => {
  throw new Error(`Discord did not take the answer: ${message}`);
};

async function respond(rest: REST, { id, token }: Incoming, body: APIInteractionResponse): Promise<void> {
  await rest.post(Routes.interactionCallback(id, token), { body, auth: false }).catch(withoutRequest);
}

/** Discord allows names that show nothing, and Potluck does not. */
function nameOf({ member, user }: Incoming): string {
  const nickname = member && ("nickname" in member ? member.nickname : member.nick);
  return [nickname, user.globalName].find((name) => name && !isBlank(name)) ?? user.username;
}

function interactionOf(rest: REST, incoming: Incoming): Interaction {
  const { id, guildId, channelId, user, applicationId, token } = incoming;
  const space = { platform: "discord", spaceId: guildId ?? DIRECT_SPACE } as const;
  const channel = guildId && channelId ? { ...space, channelId } : undefined;
  const source = "message" in incoming ? incoming.message : null;
  const isOnPrivate = source?.flags.has(MessageFlags.Ephemeral);
  return {
    id,
    sentAt: incoming.createdAt,
    channel,
    pressedOn: channel && source && !isOnPrivate ? { ...channel, messageId: source.id } : undefined,
    person: async () => ({ ...space, userId: user.id, name: nameOf(incoming) }),
    // The type of acknowledgement decides what the answer edits: the pressed private message, or a new one.
    acknowledge: () =>
      respond(
        rest,
        incoming,
        isOnPrivate
          ? { type: InteractionResponseType.DeferredMessageUpdate }
          : { type: InteractionResponseType.DeferredChannelMessageWithSource, data: { flags: MessageFlags.Ephemeral } },
      ),
    openForm: (form) => respond(rest, incoming, { type: InteractionResponseType.Modal, data: renderForm(form) }),
    async answer(message) {
      const body = renderMessage(message);
      await rest.patch(Routes.webhookMessage(applicationId, token), { body, auth: false }).catch(withoutRequest);
    },
  };
}

async function complete(bot: Bot, rest: REST, incoming: AutocompleteInteraction): Promise<void> {
  const { options } = incoming;
  const found = await suggest(bot, interactionOf(rest, incoming), options.getSubcommand(), options.getFocused());
  const choices = found.map(({ label, value }) => ({ name: shorten(label, MAX_CHOICE_UNITS), value }));
  await respond(rest, incoming, {
    type: InteractionResponseType.ApplicationCommandAutocompleteResult,
    data: { choices },
  });
}

/** What the person saw as `@Sam` arrives as `<@123>`. Emoji and times are left for the API, which knows their zone. */
function resolveMentions({ channel, client, guildId }: Incoming, sent: string): { text: string; mentions: Mention[] } {
  const mentions: Mention[] = [];
  const text = sent.replace(/<(?:@[!&]?|#|\/[^<>:]+:)(\d+)>/g, (markup, userId: string) => {
    const seen = channel ? cleanContent(markup, channel) : markup;
    if (seen === markup) return markup.startsWith("<#") ? "#channel" : "@someone";
    if (!seen.startsWith("@")) return seen;
    const [name, user] = [seen.slice(1), client.users.cache.get(userId)];
    const space = { platform: "discord", spaceId: guildId ?? DIRECT_SPACE } as const;
    const person = user && !user.bot ? { ...space, userId, name: isBlank(name) ? user.username : name } : undefined;
    mentions.push({ name, person });
    return seen;
  });
  return { text, mentions };
}

/** Without Embed Links, Discord would post a card's buttons, drop its text, and report success. */
const botFor = (bot: Bot, { appPermissions }: Incoming): Bot =>
  appPermissions.has(PermissionFlagsBits.EmbedLinks)
    ? bot
    : { ...bot, platform: { ...bot.platform, post: () => Promise.reject(noEmbeds()) } };

export async function dispatch(connected: Bot, rest: REST, incoming: Incoming): Promise<void> {
  const bot = botFor(connected, incoming);
  if (incoming.isAutocomplete()) return complete(bot, rest, incoming);
  const interaction = interactionOf(rest, incoming);
  const command = (name: string, sent: string): Promise<void> => {
    const { text, mentions } = resolveMentions(incoming, sent);
    return handleCommand(bot, { ...interaction, mentions }, name, text);
  };
  if (incoming.isChatInputCommand())
    return command(incoming.options.getSubcommand(), String(incoming.options.data[0]?.options?.[0]?.value ?? ""));
  if (incoming.isMessageContextMenuCommand()) return command("create", incoming.targetMessage.content);
  if (incoming.isButton()) return handlePress(bot, interaction, incoming.customId);
  if (incoming.isStringSelectMenu()) return handlePress(bot, interaction, incoming.values[0] ?? "");
  if (incoming.isModalSubmit()) {
    const inputs = [...incoming.fields.fields.values()].filter((field) => field.type === ComponentType.TextInput);
    return handleSubmit(bot, interaction, incoming.customId, valuesOf(inputs));
  }
}
