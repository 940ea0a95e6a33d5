import { createHash } from "node:crypto";
import { isApiError } from "../../../api/contract/api-error.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import type { ChannelGroup } from "../../../api/contract/schemas/chat.ts";
import type { Bot } from "../adapter.ts";
import { isRefusal, type Player } from "../api.ts";
import { shorten } from "../messages/fit-text.ts";
import { type Form, type Message, textMessage } from "../messages/message.ts";
import type { Interaction } from "../platform.ts";

/** What a handler gets: the bot, the interaction, and the player who sent it, signed in on first use. */
export interface CommandContext extends Bot {
  interaction: Interaction;
  player(): Promise<Player>;
  /** Known once the player has been signed in. */
  joinedGroup?: ChannelGroup | null;
}

export type Sender = Pick<Interaction, "person" | "channel">;

/** With `joinsGroup`, signing in makes the sender a member of the channel's group, if it has one. */
export function contextFor(bot: Bot, interaction: Sender, joinsGroup = false): CommandContext {
  const signIn = async (): Promise<Player> => {
    const pressedIn = joinsGroup ? interaction.channel?.channelId : undefined;
    const player = await bot.api.playerFor({ ...(await interaction.person()), pressedIn });
    context.joinedGroup = player.joinedGroup;
    return player;
  };
  let player: Promise<Player> | undefined;
  const context: CommandContext = {
    ...bot,
    interaction: interaction as Interaction,
    player: () => (player ??= signIn()),
  };
  return context;
}

/** `args` are the parts of an action after its name, or a command's text. `values` come from a form. */
type Handler = (context: CommandContext, args: string[], values: Record<string, string>) => Promise<Message | Form>;

export interface Action {
  run: Handler;
  /** Whether `run` may answer with a form, which a platform accepts only in place of the acknowledgement. */
  mayOpenForm?: (args: string[]) => boolean;
}

export async function readBet(context: CommandContext, id = ""): Promise<Bet> {
  return (await context.player()).api("GET /bets/{id}", { params: { id } });
}

export async function groupHere(
  { api, interaction: { channel } }: CommandContext,
  playerId?: string,
): Promise<ChannelGroup | null> {
  return channel ? (await api.service("GET /chat/group", { query: { ...channel, playerId } })).group : null;
}

/**
 * An action that reads its bet and answers under its question, unless `refusalFor` gives a reason not to. For a pool,
 * `forPool` takes the place of both.
 */
export const aboutBet = (
  refusalFor: (bet: Bet) => string | undefined,
  answer: (bet: Bet, args: string[]) => Message,
  forPool?: (context: CommandContext, bet: Bet, args: string[]) => Promise<Message>,
): Action => ({
  async run(context, [betId, ...args]) {
    const bet = await readBet(context, betId);
    if (bet.pool && forPool) return { title: bet.question, ...(await forPool(context, bet, args)) };
    const refusal = refusalFor(bet);
    return refusal ? textMessage(refusal) : { title: bet.question, ...answer(bet, args) };
  },
});

/** The options for an API call that changes a bet. Its key is the interaction's id, so a second delivery acts once. */
export const betChange = (
  { interaction }: CommandContext,
  id = "",
): { params: { id: string }; idempotencyKey: string } => ({
  params: { id },
  idempotencyKey: interaction.id,
});

export const shortDigest = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 24);

/** A short id for what an interaction starts, such as a draft. It is the same when the interaction is delivered again. */
export const interactionDigest = ({ interaction }: CommandContext): string => shortDigest(interaction.id);

/** Keeps a value for a day. The API holds it, because a button holds too little and a bot may restart. */
export async function keep(context: CommandContext, id: string, draft: Record<string, unknown>): Promise<void> {
  const { platform, spaceId } = await context.interaction.person();
  await context.api.service("PUT /chat/drafts/{id}", { params: { id }, body: { platform, spaceId, draft } });
}

export async function loadKept<Kept>({ api }: CommandContext, id = ""): Promise<Kept> {
  return (await api.service("GET /chat/drafts/{id}", { params: { id } })).draft as Kept;
}

/** For `catch`, where a refusal only means that there is nothing to be had. */
export function nothingIfRefused(error: unknown): undefined {
  if (!isRefusal(error)) throw error;
}

/** Tells the person why an action failed, and hands back what they typed. */
export function failureMessage(context: CommandContext, err: unknown, typed: string[], pressed?: string): Message {
  if (!isRefusal(err)) context.log.warn({ err }, "an interaction failed");
  const advice =
    isApiError(err) && err.isOutcomeUnknown
      ? "It is not known yet whether that went through. Please try again in a moment: it will not happen twice."
      : "Nothing is lost: please try again in a moment.";
  const isDiskFull = isApiError(err) && err.code === "disk_full" && !err.isOutcomeUnknown;
  const cause = isRefusal(err) || isDiskFull ? err.message : `Potluck isn't answering right now. ${advice}`;
  const words = typed.filter(Boolean).map((text) => [shorten(text, 2000)]);
  // This answer may replace the private message that was pressed, and with it the only way to a draft.
  if (pressed && !isRefusal(err)) return textMessage(cause, { label: "Try again", action: pressed });
  return { lines: [[cause], ...(words.length > 0 ? [[], [{ bold: "You wrote:" }], ...words] : [])] };
}
