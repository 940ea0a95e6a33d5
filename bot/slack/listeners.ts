import type { App, BlockAction, Context, MessageShortcut, ViewSubmitAction } from "@slack/bolt";
import { betInLink } from "../../api/contract/links.ts";
import { isRefusal } from "../core/api.ts";
import { splitCommand } from "../core/commands/command-list.ts";
import { handleCommand, handlePress, handleSubmit } from "../core/commands/handle.ts";
import { expiringCache } from "./cache.ts";
import { interactionOf, type SlackBot, showHome } from "./interaction.ts";
import { COMMAND, SHORTCUT } from "./manifest.ts";
import { readModal } from "./modal.ts";
import type { Sender } from "./profiles.ts";
import { asTyped, mentionedIn } from "./text.ts";

/** Slack's last retry comes after about six minutes. */
const DELIVERY_TTL_MS = 10 * 60_000;
const MAX_MENTIONS = 10;
const MAX_UNFURLS = 5;

const senderOf = ({ teamId = "", userId = "" }: Context, handle?: string, homeSpaceId?: string): Sender => ({
  spaceId: teamId,
  userId,
  homeSpaceId,
  handle,
});

/** A message with replies names itself as its thread, though it is in the channel. */
const threadOf = (ts: string, threadTs?: string): string | undefined => (threadTs === ts ? undefined : threadTs);

async function typedText(bot: SlackBot, { spaceId }: Sender, text: string): Promise<ReturnType<typeof asTyped>> {
  const people = mentionedIn(text)
    .slice(0, MAX_MENTIONS)
    .map(({ userId, handle }) => bot.people({ spaceId, userId, handle }));
  return asTyped(text, await Promise.all(people));
}

function listenToInteractions(app: App, bot: SlackBot): void {
  app.command(COMMAND, async ({ command, context }) => {
    const sender = senderOf(context, command.user_name);
    const origin = { channelId: command.channel_id, responseUrl: command.response_url };
    const { text: typed, mentions } = await typedText(bot, sender, command.text);
    const { name, text } = splitCommand(typed);
    const interaction = interactionOf(bot, { sender, origin, triggerId: command.trigger_id });
    await handleCommand(bot, { ...interaction, mentions }, name, text);
  });

  app.shortcut<MessageShortcut>({ type: "message_action", callback_id: SHORTCUT }, async ({ body, context }) => {
    const sender = senderOf(context, body.user.name, body.user.team_id);
    const threadTs = threadOf(body.message.ts, body.message.thread_ts);
    const origin = { channelId: body.channel.id, threadTs, responseUrl: body.response_url };
    const { text, mentions } = await typedText(bot, sender, body.message.text ?? "");
    const interaction = interactionOf(bot, { sender, origin, triggerId: body.trigger_id });
    await handleCommand(bot, { ...interaction, mentions }, "create", text);
  });

  app.action<BlockAction>({ type: "block_actions" }, async ({ action, body, context }) => {
    const chosen = action.type === "static_select" ? action.selected_option?.value : "value" in action && action.value;
    // A button that opens a link is reported too.
    if (!chosen) return;
    const { channel_id: channelId, message_ts: messageId, is_ephemeral: replaces, app_unfurl_url } = body.container;
    const threadTs = threadOf(messageId, body.container.thread_ts ?? body.message?.thread_ts);
    const interaction = interactionOf(bot, {
      sender: senderOf(context, body.user.username, body.user.team_id),
      triggerId: body.trigger_id,
      origin: { channelId, threadTs, responseUrl: body.response_url, replaces },
      pressed: replaces ? undefined : { messageId, unfurlUrl: app_unfurl_url },
    });
    await handlePress(bot, interaction, chosen);
  });

  app.view<ViewSubmitAction>(/./, async ({ body, view, context }) => {
    const { origin, values } = readModal(view);
    const received = {
      sender: senderOf(context, body.user.name, body.user.team_id),
      origin,
      triggerId: body.trigger_id,
    };
    await handleSubmit(bot, interactionOf(bot, received), view.callback_id, values);
  });
}

export function listen(app: App, bot: SlackBot, publicUrl: string): void {
  // The API's idempotency keys cover a redelivery that reaches another process.
  const delivered = expiringCache<true>(DELIVERY_TTL_MS);
  app.use(async ({ ack, body, next }) => {
    // Bolt acknowledges events by itself.
    await ack?.();
    const id = "event_id" in body ? body.event_id : "trigger_id" in body ? body.trigger_id : undefined;
    if (id && delivered.get(id)) return;
    if (id) delivered.set(id, true);
    await next();
  });

  listenToInteractions(app, bot);

  app.event("app_home_opened", async ({ event, context }) => {
    if (event.tab === "home") await showHome(bot, senderOf(context));
  });

  // A preview is saved as a card at version 0, so the card sync draws it. Pasting a link creates no account.
  app.event("link_shared", async ({ event, context }) => {
    if (event.source === "composer") return;
    const place = { spaceId: senderOf(context).spaceId, channelId: event.channel, messageId: event.message_ts };
    for (const { url } of event.links.slice(0, MAX_UNFURLS)) {
      const betId = url.startsWith(`${publicUrl}/`) && betInLink(url);
      if (!betId) continue;
      const body = { ...place, platform: "slack", unfurlUrl: url, betId, version: 0 } as const;
      await bot.api.service("POST /chat/cards", { body }).catch((error: unknown) => {
        if (!isRefusal(error)) throw error;
      });
    }
  });
}
