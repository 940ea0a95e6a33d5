import { withoutDiscordMarkup } from "../../../../api/contract/chat-markup.ts";
import type { BetTerms } from "../../../../api/contract/kinds/kind.ts";
import { kindOf } from "../../../../api/contract/kinds/kinds.ts";
import { limits } from "../../../../api/contract/limits.ts";
import { actionId, type Field, type Form } from "../../messages/message.ts";
import { timeField } from "../time-zone.ts";
import { askedBy, type Draft } from "./draft.ts";

/** What one field holds on both platforms. */
const FIELD_UNITS = 3000;
const OPTIONS_PER_FIELD = 16;

export const isLongList = (draft: Draft): boolean => (askedBy(draft).terms.outcomes ?? []).length > limits.maxOptions;

function termFields(draft: Draft): Field[] {
  const options = draft.options.join("\n");
  const fields: Record<keyof BetTerms, Field[]> = {
    // A form has no room for a second field of options, so a list that overflows one is edited in `optionsForm`.
    outcomes:
      isLongList(draft) && options.length > FIELD_UNITS
        ? []
        : [
            {
              kind: "prose",
              name: "options",
              label: `Options, one on each line (2 to ${limits.maxListOptions})`,
              value: options,
            },
          ],
    unit: [{ kind: "line", name: "unit", label: "Unit, if any", value: draft.unit, placeholder: "kg", optional: true }],
    sides: [{ kind: "prose", name: "sides", label: "The two sides, one on each line", value: draft.sides?.join("\n") }],
    withoutGoingOver: [],
  };
  return kindOf(askedBy(draft)).termNames.flatMap((name) => fields[name]);
}

/** The form names its kind, since it can stay open for longer than its draft is kept. */
export const formOf = (id: string, draft: Draft): Form => ({
  action: actionId("draft", id, draft.kind ?? ""),
  opener: actionId("edit", id),
  title: "New bet",
  submit: "Preview",
  fields: [
    { kind: "line", name: "question", label: "Question", value: draft.question, placeholder: "Will Sam be late?" },
    ...termFields(draft),
    {
      kind: "line",
      name: "stake",
      label: "Stake in play dollars (1 to 50)",
      hint: "5 to 20 lets each player choose. 30 against 10 is a challenge, with your stake first.",
      value: draft.stake,
    },
    { ...timeField(draft.deadline, draft.timeZone), name: "deadline", label: "Betting closes" },
    {
      ...timeField(draft.resolveBy, draft.timeZone),
      name: "resolveBy",
      label: "Result expected, if later",
      optional: true,
    },
  ],
});

export function optionsForm(id: string, { options }: Draft): Form {
  const count = limits.maxListOptions / OPTIONS_PER_FIELD;
  const fields = Array.from({ length: count }, (_, part): Field => {
    const [from, to] = [part * OPTIONS_PER_FIELD, (part + 1) * OPTIONS_PER_FIELD];
    // The last field also holds any that are too many, for their writer to choose among.
    const value = options.slice(from, part === count - 1 ? undefined : to).join("\n");
    const label = `Options ${from + 1} to ${to}, one on each line`;
    return { kind: "prose", name: `options${part + 1}`, label, value, optional: part > 0 };
  });
  return {
    action: actionId("draft", id),
    opener: actionId("options", id),
    title: "Options",
    submit: "Preview",
    fields,
  };
}

/** The draft after either form. What the form had no field for stays as it was. */
export function withFormValues(draft: Draft, values: Record<string, string>): Draft {
  const asSeen = (text: string): string => withoutDiscordMarkup(text, draft.timeZone);
  const linesOf = (text: string): string[] =>
    asSeen(text)
      .split(/\r?\n/)
      .map((line) => line.trim())
      .filter(Boolean);
  const { question, unit = draft.unit, sides, stake = draft.stake } = values;
  const { deadline = draft.deadline, resolveBy = draft.resolveBy } = values;
  const optionFields = Object.keys(values)
    .filter((name) => name.startsWith("options"))
    .sort();
  return {
    ...draft,
    question: question === undefined ? draft.question : asSeen(question),
    options: optionFields.length > 0 ? optionFields.flatMap((name) => linesOf(values[name] ?? "")) : draft.options,
    unit: unit?.trim() || undefined,
    sides: sides === undefined ? draft.sides : linesOf(sides),
    stake,
    deadline,
    resolveBy,
    line: undefined,
  };
}
