import type { types, ViewOutput } from "@slack/bolt";
import { withEmoji } from "../../api/contract/chat-markup.ts";
import { shorten } from "../core/messages/fit-text.ts";
import type { Field, Form } from "../core/messages/message.ts";
import { plainText, secondsOf, TEXT_UNITS } from "./render-text.ts";
import { paragraphsOf, piecesOf } from "./text.ts";

const TITLE_UNITS = 24;
const PLACEHOLDER_UNITS = 150;

/** Where a person acted, which decides how to answer them privately. */
export interface Origin {
  /** Absent on the App Home. */
  channelId?: string;
  /** The thread that they acted in. Slack puts an answer in the channel unless it names one. */
  threadTs?: string;
  responseUrl?: string;
  /** `responseUrl` belongs to a private message, which an answer takes the place of. */
  replaces?: boolean;
}

/** A text too long for one input goes on in the next, so that editing loses none of it. */
function elementsOf(field: Field): types.InputBlock["element"][] {
  if (field.kind === "time") {
    return [{ type: "datetimepicker", initial_date_time: field.value ? secondsOf(field.value) : undefined }];
  }
  const multiline = field.kind === "prose";
  return (multiline ? paragraphsOf : piecesOf)(field.value ?? "", TEXT_UNITS).map((text) => ({
    type: "plain_text_input",
    multiline,
    initial_value: text || undefined,
    placeholder: field.placeholder ? plainText(shorten(field.placeholder, PLACEHOLDER_UNITS)) : undefined,
  }));
}

const inputsOf = (field: Field): types.InputBlock[] =>
  elementsOf(field).map((element, part) => ({
    type: "input",
    block_id: `${field.name}:${part}`,
    label: plainText(part === 0 ? field.label : `${field.label}, continued`),
    hint: field.hint ? plainText(shorten(field.hint, PLACEHOLDER_UNITS)) : undefined,
    optional: part > 0 || Boolean(field.optional),
    element: { ...element, action_id: field.kind },
  }));

/** A submission says nothing of the channel, so the modal carries its origin. */
export const modalOf = (form: Form, origin: Origin): types.ModalView => ({
  type: "modal",
  callback_id: form.action,
  private_metadata: JSON.stringify(origin),
  title: plainText(shorten(form.title, TITLE_UNITS)),
  submit: plainText(shorten(form.submit, TITLE_UNITS)),
  blocks: form.fields.flatMap(inputsOf),
});

export function readModal(view: ViewOutput): { origin: Origin; values: Record<string, string> } {
  const values: Record<string, string> = {};
  for (const { block_id: blockId = "" } of view.blocks) {
    const [name = ""] = blockId.split(":");
    const { line, prose, time } = view.state.values[blockId] ?? {};
    const seconds = time?.selected_date_time;
    const typed = seconds ? new Date(seconds * 1000).toISOString() : withEmoji((line ?? prose)?.value ?? "");
    values[name] = [values[name], typed].filter(Boolean).join(prose ? "\n" : "");
  }
  return { origin: JSON.parse(view.private_metadata), values };
}
