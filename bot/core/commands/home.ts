import { failure } from "../failure.ts";
import type { Message } from "../messages/message.ts";
import { type Asker, type Bot, turnOf } from "../turn.ts";
import { help } from "./command-list.ts";
import { balance, mine } from "./lists.ts";

/** A person's own page: their balance and their bets. */
export async function homeOf(bot: Bot, asker: Asker): Promise<Message[]> {
  const turn = turnOf(bot, asker);
  return Promise.all([balance(turn), mine(turn), help]).catch((error: unknown) => [failure(turn, error, [])]);
}
