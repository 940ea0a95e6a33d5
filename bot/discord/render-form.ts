import {
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  TextInputStyle,
} from "discord.js";
import { DateTime } from "luxon";
import { shorten } from "../core/messages/fit-text.ts";
import type { Field, Form } from "../core/messages/message.ts";

const MAX = { label: 45, hint: 100, value: 4000 };

interface Input {
  id: string;
  value?: string;
  placeholder?: string;
  hint?: string;
}

/** Discord has no date picker. The id carries the exact time, which the text loses in a repeated hour or to seconds. */
function timeInput({ name, value, typed, timeZone }: Field & { kind: "time" }): Input {
  const words = { placeholder: "friday 6pm, in 2 hours, or a date and time", hint: `Read in ${timeZone} time` };
  if (!value) return { ...words, id: name, value: typed };
  const shown = DateTime.fromISO(value, { zone: timeZone, locale: "en-US" }).toFormat("yyyy-MM-dd HH:mm");
  return { ...words, id: [name, shown, value].join("|"), value: shown };
}

function labelOf(field: Field): APILabelComponent {
  const input: Input = field.kind === "time" ? timeInput(field) : { ...field, id: field.name };
  const { id, value = "", placeholder } = input;
  const hint = value.length > MAX.value ? "This was too long for Discord's form, so its end is cut off" : input.hint;
  return {
    type: ComponentType.Label,
    label: shorten(field.label, MAX.label),
    description: hint && shorten(hint, MAX.hint),
    component: {
      type: ComponentType.TextInput,
      custom_id: id,
      style: field.kind === "prose" || value.includes("\n") ? TextInputStyle.Paragraph : TextInputStyle.Short,
      required: !field.optional,
      value: shorten(value, MAX.value) || undefined,
      placeholder: placeholder && shorten(placeholder, MAX.hint),
    },
  };
}

export const renderForm = ({ action, title, fields }: Form): APIModalInteractionResponseCallbackData => ({
  custom_id: action,
  title,
  components: fields.map(labelOf),
});

/** Returns the values by field name. A time that the user did not edit comes back exactly as it was given. */
export const valuesOf = (inputs: { customId: string; value: string }[]): Record<string, string> =>
  Object.fromEntries(
    inputs.map(({ customId, value }) => {
      const [name, shown, exact] = customId.split("|");
      return [name, exact && value === shown ? exact : value];
    }),
  );
