import type { CardPlace } from "../../api/contract/schemas/chat.ts";
import type { Bot } from "../core/adapter.ts";
import { homeOf } from "../core/commands/lists.ts";
import type { Message } from "../core/messages/message.ts";
import type { Interaction } from "../core/platform.ts";
import { modalOf, type Origin } from "./modal.ts";
import type { ProfileLookup, Sender } from "./profiles.ts";
import { contentOf, homeViewOf } from "./render.ts";
import { TIMEOUT_MS } from "./web-client.ts";
import type { Workspaces } from "./workspaces.ts";

/** A trigger opens a modal for three seconds, whether or not the interaction has been acknowledged. */
const FORM_WAIT_MS = 2000;

export interface SlackBot extends Bot {
  workspaces: Workspaces;
  people: ProfileLookup;
}

/** A command, press or form submission that has already been acknowledged. */
interface Received {
  sender: Sender;
  triggerId: string;
  origin: Origin;
  /** The public message that was pressed. */
  pressed?: Pick<CardPlace, "messageId" | "unfurlUrl">;
}

/** The App Home has no messages, so an answer to a press there goes at its top. */
export async function showHome(bot: SlackBot, sender: Sender, answers: Message[] = []): Promise<void> {
  const view = homeViewOf([...answers, ...(await homeOf(bot, { person: () => bot.people(sender) }))]);
  await bot.workspaces.call(sender.spaceId, (client) => client.views.publish({ user_id: sender.userId, view }));
}

/** A response URL needs no token, so it works while the API is down and in channels that the bot is not in. */
async function respond(url: string, body: object): Promise<void> {
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const words = await response.text();
  if (!response.ok) throw new Error(`Slack refused an answer: ${response.status} ${words.slice(0, 100)}`);
}

async function answer(bot: SlackBot, { sender, origin }: Received, message: Message): Promise<void> {
  const { channelId: channel, threadTs: thread_ts, responseUrl, replaces = false } = origin;
  if (!channel) return showHome(bot, sender, [message]);
  const content = contentOf(message);
  try {
    if (responseUrl)
      return await respond(responseUrl, {
        ...content,
        thread_ts,
        response_type: "ephemeral",
        replace_original: replaces,
      });
  } catch (err) {
    // A modal can stay open for longer than its response URL lasts.
    bot.log.info({ err }, "answering in Slack another way");
  }
  await bot.workspaces.call(sender.spaceId, ({ chat }) =>
    chat
      .postEphemeral({ channel, user: sender.userId, thread_ts, ...content })
      .catch(() => chat.postMessage({ channel: sender.userId, ...content, unfurl_links: false })),
  );
}

export function interactionOf(bot: SlackBot, received: Received): Interaction {
  const { sender, triggerId, origin, pressed } = received;
  const { channelId } = origin;
  const isChannel = channelId && !channelId.startsWith("D");
  const channel = isChannel ? ({ platform: "slack", spaceId: sender.spaceId, channelId } as const) : undefined;
  return {
    id: `slack:${triggerId}`,
    sentAt: new Date(),
    channel,
    pressedOn: channel && pressed && { ...channel, ...pressed },
    formWaitMs: FORM_WAIT_MS,
    person: () => bot.people(sender),
    // The listeners have already acknowledged the interaction.
    acknowledge: async () => {},
    async openForm(form) {
      const view = modalOf(form, origin);
      await bot.workspaces.call(sender.spaceId, (client) => client.views.open({ trigger_id: triggerId, view }));
    },
    answer: (message) => answer(bot, received, message),
  };
}
