import { setTimeout as sleep } from "node:timers/promises";
import { failure } from "./failure.ts";
import { formOffer } from "./form-offers.ts";
import type { Form, Message } from "./messages/message.ts";
import type { Interaction } from "./platform.ts";
import { type Action, type Bot, turnOf } from "./turn.ts";

/** How long a form may wait for its data, since until then nothing has been acknowledged. */
const FORM_WAIT_MS = 150;

interface Request {
  action: Action;
  args: string[];
  values?: Record<string, string>;
  /** What the person typed, to hand back if it cannot be used. */
  typed?: string[];
  /** The pressed button's action, to offer again after an outage. */
  pressed?: string;
}

/** Acknowledges in time, runs the action and answers. It never rejects. */
export async function respond(
  bot: Bot,
  interaction: Interaction,
  { action, args, values, typed = [], pressed }: Request,
): Promise<void> {
  const turn = turnOf(bot, interaction);
  const run = (): Promise<Message | Form> =>
    action.run(turn, args, values ?? {}).catch((error: unknown) => failure(turn, error, typed, pressed));
  try {
    const started = !values && action.mayOpenForm?.(args) ? run() : undefined;
    const { formWaitMs = FORM_WAIT_MS } = interaction;
    const early = started && (await Promise.race([started, sleep(formWaitMs, undefined, { ref: false })]));
    try {
      if (early && "fields" in early) return await interaction.openForm(early);
    } catch (err) {
      bot.log.warn({ err }, "a form did not open, and is offered behind a button");
    }
    await interaction.acknowledge();
    const answer = await (started ?? run());
    await interaction.answer("fields" in answer ? formOffer(answer) : answer);
  } catch (err) {
    bot.log.warn({ err }, "an interaction could not be answered");
  }
}
