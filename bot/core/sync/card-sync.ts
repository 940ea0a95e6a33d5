import { setTimeout as sleep } from "node:timers/promises";
import type { LeasedCard, LeasedMessage, WithdrawnCard } from "../../../api/contract/schemas/chat.ts";
import type { Bot } from "../adapter.ts";
import { announcementOf, cardOf } from "../messages/card.ts";
import { shorten } from "../messages/fit-text.ts";
import type { Button, Message } from "../messages/message.ts";
import { actionId, textMessage } from "../messages/message.ts";
import { roundAnnouncement } from "../messages/tables.ts";
import { refusalOf } from "../platform.ts";
import { postOwedCard, showCard } from "./show-card.ts";

/** The pause between rounds is also the least time between two edits of a card, so fifty joins make only a few edits. */
const ROUND_MS = 1000;
const QUESTION_UNITS = 200;

async function redraw(bot: Bot, card: LeasedCard): Promise<void> {
  const { api, platform, log } = bot;
  const { id, place, bet, announce, repost } = card;
  const params = { id };
  for (const messageId of card.outdatedReplyIds) {
    await refusalOf(platform.edit({ ...place, messageId, unfurlUrl: undefined }, { lines: [[bet.question]] }));
  }
  let replyId: string | undefined;
  let refusal = await refusalOf(platform.edit(place, cardOf(bet)));
  if (refusal?.kind === "gone") return api.service("POST /chat/cards/{id}/gone", { params });
  const roundReplyIds: string[] = [];
  for (const news of refusal ? [] : card.roundNews) {
    const reply = platform.reply(place, roundAnnouncement(news, bet), { key: `${id}:${news.key}`, toChannel: true });
    refusal = await refusalOf(reply);
    if (!refusal) roundReplyIds.push(await reply);
  }
  if (announce && !refusal) {
    const options = { key: `${id}:${announce.key}`, toChannel: true };
    const reply = platform.reply(place, announcementOf(announce.kind, bet, card.mentions), options);
    refusal = await refusalOf(reply);
    if (!refusal) replyId = await reply;
  }
  if (repost && !refusal) {
    const channel = { platform: place.platform, spaceId: place.spaceId, channelId: place.channelId };
    refusal = await refusalOf(showCard(bot, channel, repost, id));
  }
  if (refusal) log.warn({ platform: place.platform, channel: place.channelId }, refusal.message);
  await api.service("POST /chat/cards/{id}/shown", {
    params,
    body: { version: bet.version, announced: announce?.key, replyId, roundReplyIds },
  });
}

async function withdraw({ api, platform }: Bot, { id, place, replyIds }: WithdrawnCard): Promise<void> {
  const notice = textMessage("This bet is for its group's members only, and is no longer shown here.");
  await refusalOf(platform.edit(place, notice));
  for (const messageId of replyIds)
    await refusalOf(platform.edit({ ...place, messageId, unfurlUrl: undefined }, notice));
  await api.service("DELETE /chat/cards/{id}", { params: { id } });
}

function buttonsFor({ asks, namedAs, betId, url }: LeasedMessage): Button[] {
  const offers = {
    ruling: { Resolve: "resolve", "Not decided yet": "later" },
    vote: { Vote: "ballot" },
    acceptance: { "Accept or dispute": "review" },
    opponent: { "Accept or decline": "pick" },
    judge: { "Step down": "stepdown" },
  };
  const topic = asks ?? namedAs;
  // The `note` prefix keeps a press here from registering this message as the bet's card.
  const presses = Object.entries(topic && betId ? offers[topic] : {}).map(([label, verb]) => ({
    label,
    action: actionId("note", verb, betId ?? ""),
  }));
  return [...presses, { label: "Open", url }];
}

async function deliver({ api, platform }: Bot, leased: LeasedMessage): Promise<void> {
  const { id, direct, card, cardId, userId, title, lines, question, betId } = leased;
  const message: Message = {
    ...(lines.length > 0
      ? { title, lines: lines.map((line) => [line]) }
      : { title: question ?? undefined, lines: [[title]] }),
    buttons: [buttonsFor(leased)],
  };
  let query: { cardId?: string; replyId?: string } = {};
  const arrived = direct && !(await refusalOf(platform.direct(leased, message, id)));
  if (!arrived && card) {
    // The question is on the mention's own line, which is all that a phone's notification shows.
    const named = question ? [": ", { bold: shorten(question, QUESTION_UNITS) }] : [];
    const mentioning = { buttons: message.buttons, lines: [[{ mention: userId }, ` ${title}`, ...named]] };
    const reply = platform.reply(card, mentioning, { key: id, toChannel: false });
    const refusal = await refusalOf(reply);
    if (!refusal && cardId) query = { cardId, replyId: await reply };
    // Redrawing will find the card gone and forget it. The reminder then comes back, for the next card.
    if (refusal?.kind === "gone" && betId)
      return api.service("POST /chat/cards", { body: { ...card, betId, version: 0 } });
  }
  await api.service("DELETE /chat/messages/{id}", { params: { id }, query });
}

/** Posts the cards that channels are owed, redraws those that are behind, and delivers waiting notifications. Returns what went wrong. */
export async function syncCards(bot: Bot): Promise<unknown[]> {
  const body = { platform: bot.platform.name, limit: 20 };
  const { cards, withdrawn, posts } = await bot.api.service("POST /chat/cards/lease", { body });
  const { messages } = await bot.api.service("POST /chat/messages/lease", { body });
  const outcomes = await Promise.allSettled([
    ...cards.map((card) => redraw(bot, card)),
    ...withdrawn.map((card) => withdraw(bot, card)),
    ...posts.map((post) => postOwedCard(bot, post)),
    ...messages.map((each) => deliver(bot, each)),
  ]);
  return outcomes.flatMap((outcome) => (outcome.status === "rejected" ? [outcome.reason] : []));
}

/** Keeps cards right from the state that the API holds, so a restart loses nothing. Returns a function that stops it. */
export function startCardSync(bot: Bot): () => Promise<void> {
  const stopping = new AbortController();
  const loop = (async () => {
    for (let wasFailing = false; !stopping.signal.aborted; ) {
      const [err] = await syncCards(bot).catch((error: unknown) => [error]);
      if (err && !wasFailing) bot.log.warn({ err, platform: bot.platform.name }, "cards are behind, and will catch up");
      wasFailing = err !== undefined;
      await sleep(ROUND_MS, undefined, { signal: stopping.signal }).catch(() => {});
    }
  })();
  return () => {
    stopping.abort();
    return loop;
  };
}
