import { actionNamed, outdated } from "./commands/actions.ts";
import { choose, isChooser } from "./commands/choose-bet.ts";
import { commands } from "./commands/command-list.ts";
import { takeReadyForm } from "./form-offers.ts";
import type { Interaction } from "./platform.ts";
import { respond } from "./respond.ts";
import type { Bot } from "./turn.ts";

/** `/bet NAME TEXT`. "Make this a bet" is `create` with the message's text. None of these three rejects. */
export function handleCommand(bot: Bot, interaction: Interaction, name: string, text: string): Promise<void> {
  const action = isChooser(name) ? choose(name) : Object.hasOwn(commands, name) ? actionNamed(name) : outdated;
  return respond(bot, interaction, { action, args: [text.trim()], typed: name === "create" ? [text] : [] });
}

/** A button's action, or a menu's chosen value. */
export async function handlePress(bot: Bot, interaction: Interaction, action: string): Promise<void> {
  const [name = "", ...args] = action.replace(/^note:/, "").split(":");
  const ready = takeReadyForm(action);
  await respond(bot, interaction, {
    action: ready ? { run: async () => ready, mayOpenForm: () => true } : actionNamed(name),
    args,
    pressed: action,
  });
  if (action.startsWith("note:")) return;
  // Whatever was pressed, the card may have been stale, or forgotten while the bot was away.
  const [betId] = args;
  if (interaction.pressedOn && betId?.startsWith("bet_")) {
    await bot.api
      .service("POST /chat/cards", { body: { ...interaction.pressedOn, betId, version: 0 } })
      .catch(() => {});
  }
}

export function handleSubmit(
  bot: Bot,
  interaction: Interaction,
  action: string,
  values: Record<string, string>,
): Promise<void> {
  const [name = "", ...args] = action.split(":");
  return respond(bot, interaction, { action: actionNamed(name), args, values, typed: Object.values(values) });
}
