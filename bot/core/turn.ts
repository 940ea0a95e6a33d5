import { createHash } from "node:crypto";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import type { BotApi, Player } from "./api.ts";
import type { Form, Message } from "./messages/message.ts";
import type { BotLog, Interaction, Platform } from "./platform.ts";

export interface Bot {
  api: BotApi;
  platform: Platform;
  log: BotLog;
}

/** One interaction being dealt with. */
export interface Turn extends Bot {
  interaction: Interaction;
  player(): Promise<Player>;
}

export type Asker = Pick<Interaction, "person" | "channel">;

export function turnOf(bot: Bot, interaction: Asker): Turn {
  let player: Promise<Player> | undefined;
  return {
    ...bot,
    interaction: interaction as Interaction,
    player: () => (player ??= interaction.person().then(bot.api.playerFor)),
  };
}

/** `args` are the parts of an action after its name, or a command's text. `values` come from a form. */
export type Handler = (turn: Turn, args: string[], values: Record<string, string>) => Promise<Message | Form>;

export interface Action {
  run: Handler;
  /** It may answer with a form, which a platform takes only instead of the acknowledgement. */
  mayOpenForm?: (args: string[]) => boolean;
}

export const actionId = (...parts: (string | number)[]): string => parts.join(":");

export const say = (text: string, ...buttons: NonNullable<Message["buttons"]>[number]): Message => ({
  lines: [[text]],
  ...(buttons.length > 0 && { buttons: [buttons] }),
});

export async function readBet(turn: Turn, id = ""): Promise<Bet> {
  return (await turn.player()).api("GET /bets/{id}", { params: { id } });
}

/** What a call that changes a bet takes. The key comes from the interaction, so a second delivery acts once. */
export const about = ({ interaction }: Turn, id = ""): { params: { id: string }; idempotencyKey: string } => ({
  params: { id },
  idempotencyKey: interaction.id,
});

/** A short name for what an interaction starts, such as a draft. A second delivery arrives at the same one. */
export const digestOf = ({ interaction }: Turn): string =>
  createHash("sha256").update(interaction.id).digest("hex").slice(0, 24);
