import type { webApi } from "@slack/bolt";
import type { Message } from "../core/messages/message.ts";
import { type Platform, PlatformRefusal } from "../core/platform.ts";
import { expiringCache, getOrLoad } from "./cache.ts";
import { blocksOf, contentOf } from "./render.ts";
import { errorCodeOf } from "./web-client.ts";
import type { Workspaces } from "./workspaces.ts";

const SENT_TTL_MS = 60 * 60_000;
const INVITE = "Potluck is not in this channel. Invite it with /invite @Potluck, then try again.";
const RESTRICTED = "This workspace does not let Potluck post here. Ask an admin, or use another channel.";
const NO_DIRECT = "Potluck cannot send this person a direct message.";
const ARCHIVED = "This channel is archived. Use another one.";
const GONE = "That message is gone.";

/** Slack's error codes that a retry will not fix. */
const refusals: Record<string, ConstructorParameters<typeof PlatformRefusal>> = {
  not_in_channel: ["forbidden", INVITE],
  // Also Slack's answer for a private channel that the bot is not in.
  channel_not_found: ["gone", INVITE],
  is_archived: ["forbidden", ARCHIVED],
  // What `chat.update` calls an archived channel.
  is_inactive: ["forbidden", ARCHIVED],
  no_permission: ["forbidden", RESTRICTED],
  access_denied: ["forbidden", RESTRICTED],
  missing_scope: ["forbidden", "Potluck lacks a permission. Ask an admin to install it again."],
  restricted_action: ["forbidden", RESTRICTED],
  ekm_access_denied: ["forbidden", RESTRICTED],
  team_access_not_granted: ["forbidden", RESTRICTED],
  cannot_reply_to_message: ["forbidden", "That message takes no replies."],
  edit_window_closed: ["forbidden", "This workspace does not let old messages be edited."],
  messages_tab_disabled: ["forbidden", NO_DIRECT],
  cannot_dm_bot: ["forbidden", NO_DIRECT],
  user_disabled: ["forbidden", NO_DIRECT],
  user_not_found: ["gone", NO_DIRECT],
  message_not_found: ["gone", GONE],
  thread_not_found: ["gone", GONE],
  cant_update_message: ["gone", GONE],
  cannot_find_message: ["gone", GONE],
  cannot_find_channel: ["gone", GONE],
  cannot_unfurl_message: ["gone", GONE],
  cannot_unfurl_url: ["gone", "Add Potluck's domain to the Slack app's unfurl domains."],
};

function asRefusal(error: unknown): never {
  const refusal = refusals[errorCodeOf(error).replace(/^(restricted_action)_.*/, "$1")];
  throw refusal ? new PlatformRefusal(...refusal) : error;
}

type Destination = { channel: string } | { channel: string; thread_ts: string; reply_broadcast: boolean };

export function slackPlatform(workspaces: Workspaces): Platform {
  /** Slack has no idempotency key for posts, so this process remembers what it has sent. */
  const sent = expiringCache<Promise<string>>(SENT_TTL_MS);

  async function send(spaceId: string, to: Destination, message: Message): Promise<string> {
    const post = { ...to, ...contentOf(message), mrkdwn: false, unfurl_links: false, unfurl_media: false };
    const { ts = "" } = await workspaces
      .call(spaceId, (client) => client.chat.postMessage(post as webApi.ChatPostMessageArguments))
      .catch(asRefusal);
    return ts;
  }

  return {
    name: "slack",
    post: ({ spaceId, channelId }, message) => send(spaceId, { channel: channelId }, message),
    async edit({ spaceId, channelId: channel, messageId: ts, unfurlUrl }, message) {
      const redraw = ({ chat }: webApi.WebClient): Promise<unknown> =>
        unfurlUrl
          ? chat.unfurl({ channel, ts, unfurls: { [unfurlUrl]: { blocks: blocksOf(message, "unfurl") } } })
          : chat.update({ channel, ts, ...contentOf(message) });
      await workspaces.call(spaceId, redraw).catch(asRefusal);
    },
    reply({ spaceId, channelId, messageId }, message, { key, toChannel }) {
      const thread = { channel: channelId, thread_ts: messageId, reply_broadcast: toChannel };
      return getOrLoad(sent, `reply:${key}`, () => send(spaceId, thread, message));
    },
    async direct({ spaceId, userId }, message, key) {
      await getOrLoad(sent, `direct:${key}`, () => send(spaceId, { channel: userId }, message));
    },
  };
}
