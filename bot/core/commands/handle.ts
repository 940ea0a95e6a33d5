import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Bot } from "../adapter.ts";
import { type Form, type Message, textMessage } from "../messages/message.ts";
import type { Interaction } from "../platform.ts";
import { accountActions } from "./account.ts";
import { actionNamed, unknownAction } from "./actions.ts";
import { chooseBet, isBetCommand } from "./choose-bet.ts";
import { commandNamed } from "./command-list.ts";
import { type Action, type CommandContext, contextFor, failureMessage } from "./context.ts";

const MAX_READY_FORMS = 500;

/** Forms that are ready to open, keyed by the action of the button that offers each, so that a press opens it at once. */
const readyForms = new Map<string, Form>();

/** A form that came too late, or in answer to a form, is offered behind a button. */
function formOffer(form: Form): Message {
  // A card's button runs the same action for everyone, and the suffix keeps this person's form from the others.
  const action = `${form.opener ?? form.action}#${randomBytes(4).toString("hex")}`;
  readyForms.set(action, form);
  if (readyForms.size > MAX_READY_FORMS) readyForms.delete(readyForms.keys().next().value ?? "");
  return textMessage("A few more details are needed.", { label: form.title, action, style: "primary" });
}

function takeReadyForm(action: string): Form | undefined {
  const form = readyForms.get(action);
  readyForms.delete(action);
  return form;
}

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
  /** In a channel that has a group, it makes the person a member. */
  joinsGroup?: boolean;
}

function withWelcome(message: Message, { joinedGroup: group }: CommandContext): Message {
  if (!group) return message;
  const seen = group.isPublic ? ", whose table anyone can see" : "";
  return {
    ...message,
    lines: [...message.lines, ["You are now in this channel's group, ", { bold: group.name }, `${seen}.`]],
  };
}

/** Acknowledges in time, runs the action and answers. It never rejects. */
async function respond(
  bot: Bot,
  interaction: Interaction,
  { action, args, values, typed = [], pressed, joinsGroup }: Request,
): Promise<void> {
  const context = contextFor(bot, interaction, joinsGroup);
  const run = (): Promise<Message | Form> =>
    action.run(context, args, values ?? {}).catch((error: unknown) => failureMessage(context, error, typed, pressed));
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
    await interaction.answer(withWelcome("fields" in answer ? formOffer(answer) : answer, context));
  } catch (err) {
    bot.log.warn({ err }, "an interaction could not be answered");
  }
}

/** Answers `/bet NAME TEXT`, and never rejects. "Make this a bet" arrives as `create` with the message's text. */
export function handleCommand(bot: Bot, interaction: Interaction, word: string, text: string): Promise<void> {
  const name = commandNamed(word);
  const action = name === undefined ? unknownAction : isBetCommand(name) ? chooseBet(name) : actionNamed(name);
  return respond(bot, interaction, {
    action,
    args: [text.trim()],
    typed: name === "create" || name === "pool" ? [text] : [],
    joinsGroup: name === "join",
  });
}

/** Answers a pressed button or a menu choice, and never rejects. */
export async function handlePress(bot: Bot, interaction: Interaction, action: string): Promise<void> {
  const [name = "", ...args] = action.replace(/^note:|#\w+$/g, "").split(":");
  const ready = takeReadyForm(action);
  await respond(bot, interaction, {
    action: ready ? { run: async () => ready, mayOpenForm: () => true } : actionNamed(name),
    args,
    pressed: action,
    joinsGroup: !Object.hasOwn(accountActions, name),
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

/** Answers a submitted form, and never rejects. */
export function handleSubmit(
  bot: Bot,
  interaction: Interaction,
  action: string,
  values: Record<string, string>,
): Promise<void> {
  const [name = "", ...args] = action.split(":");
  return respond(bot, interaction, { action: actionNamed(name), args, values, typed: Object.values(values) });
}
