import { setTimeout as sleep } from "node:timers/promises";
import { betInLink } from "../../../api/contract/links.ts";
import type { Bot } from "../adapter.ts";
import type { Choice } from "../messages/message.ts";
import { textMessage } from "../messages/message.ts";
import { actionNamed } from "./actions.ts";
import { type Action, contextFor, type Sender } from "./context.ts";
import { betCommands, MAX_CHOICES, menuOf } from "./lists.ts";
import { zonesLike } from "./zone-names.ts";

const SUGGESTION_WAIT_MS = 2000;

/** A command that needs a bet: it acts on the one named, or asks which. */
export function chooseBet(name: keyof typeof betCommands): Action {
  const { verb, list, none } = betCommands[name];
  return {
    async run(context, [text = ""]) {
      // A suggestion comes back as an id, but so does anything else that was typed.
      const named = /^bet_\w{1,40}$/.test(text) ? text : betInLink(text);
      if (named) return actionNamed(verb).run(context, [named], {});
      const bets = await list(context);
      const matching = bets.filter(({ question }) => question.toLowerCase().includes(text.toLowerCase()));
      const offered = matching.length > 0 ? matching : bets;
      return offered.length === 0
        ? textMessage(none)
        : { ...textMessage("Which bet?"), menu: menuOf("Choose a bet", offered, () => verb) };
    },
  };
}

export const isBetCommand = (name: string): name is keyof typeof betCommands => Object.hasOwn(betCommands, name);

/** Autocompletes a command's argument. If the API fails or is slow, it suggests nothing. */
export async function suggest(bot: Bot, sender: Sender, name: string, typed: string): Promise<Choice[]> {
  if (name === "timezone")
    return zonesLike(typed)
      .slice(0, MAX_CHOICES)
      .map((zone) => ({ label: zone, value: zone }));
  if (!isBetCommand(name)) return [];
  const bets = await Promise.race([
    betCommands[name].list(contextFor(bot, sender)).catch(() => []),
    sleep(SUGGESTION_WAIT_MS, [], { ref: false }),
  ]);
  return bets
    .filter(({ question }) => question.toLowerCase().includes(typed.toLowerCase()))
    .slice(0, MAX_CHOICES)
    .map(({ id, question }) => ({ label: question, value: id }));
}
