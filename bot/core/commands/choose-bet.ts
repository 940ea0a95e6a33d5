import { setTimeout as sleep } from "node:timers/promises";
import type { Choice } from "../messages/message.ts";
import { type Action, type Asker, type Bot, say, turnOf } from "../turn.ts";
import { actionNamed } from "./actions.ts";
import { choosers, MAX_CHOICES, menuOf } from "./lists.ts";
import { betInLink } from "./share.ts";
import { zonesLike } from "./time-zone.ts";

const SUGGESTION_WAIT_MS = 2000;

/** A command that needs a bet: it acts on the one named, or asks which. */
export function choose(name: keyof typeof choosers): Action {
  const { verb, list, none } = choosers[name];
  return {
    async run(turn, [text = ""]) {
      // A suggestion comes back as an id, but so does anything else that was typed.
      const named = /^bet_\w{1,40}$/.test(text) ? text : betInLink(text);
      if (named) return actionNamed(verb).run(turn, [named], {});
      const bets = await list(turn);
      const matching = bets.filter(({ question }) => question.toLowerCase().includes(text.toLowerCase()));
      const offered = matching.length > 0 ? matching : bets;
      return offered.length === 0
        ? say(none)
        : { ...say("Which bet?"), menu: menuOf("Choose a bet", offered, () => verb) };
    },
  };
}

export const isChooser = (name: string): name is keyof typeof choosers => Object.hasOwn(choosers, name);

/** Values for a command's argument. It never rejects, and is never late. */
export async function suggest(bot: Bot, asker: Asker, name: string, typed: string): Promise<Choice[]> {
  if (name === "timezone")
    return zonesLike(typed)
      .slice(0, MAX_CHOICES)
      .map((zone) => ({ label: zone, value: zone }));
  if (!isChooser(name)) return [];
  const bets = await Promise.race([
    choosers[name].list(turnOf(bot, asker)).catch(() => []),
    sleep(SUGGESTION_WAIT_MS, [], { ref: false }),
  ]);
  return bets
    .filter(({ question }) => question.toLowerCase().includes(typed.toLowerCase()))
    .slice(0, MAX_CHOICES)
    .map(({ id, question }) => ({ label: question, value: id }));
}
