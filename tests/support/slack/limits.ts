import { z } from "zod";

/** Block Kit as Slack takes it, for the parts in use. Lengths are in UTF-16 units, the stricter reading. */
const units = (max: number) =>
  z
    .string()
    .refine((text) => text.length > 0 && text.length <= max, `must be 1 to ${max} units long`)
    .refine((text) => text.isWellFormed(), "holds half a character");
const id = units(255);
const plain = (max: number) =>
  z.strictObject({ type: z.literal("plain_text"), text: units(max), emoji: z.boolean().optional() });
const markup = z.strictObject({ type: z.literal("mrkdwn"), text: units(3000), verbatim: z.boolean().optional() });
const part = (type: string, shape = {}) => z.strictObject({ type: z.literal(type), ...shape });
const block = (type: string, shape = {}) => part(type, { block_id: id.optional(), ...shape });
const oneOf = (...parts) => z.discriminatedUnion("type", parts);
const distinct = (key: string) => (items) => {
  const ids = items.map((item) => item[key]).filter(Boolean);
  return new Set(ids).size === ids.length;
};

const richElement = oneOf(
  part("text", { text: units(3000), style: z.strictObject({ bold: z.boolean() }).optional() }),
  part("date", { timestamp: z.int(), format: units(255), fallback: units(255).optional() }),
  part("link", { url: z.url(), text: units(3000).optional() }),
  part("user", { user_id: z.string().regex(/^[UW]\w+$/) }),
);
const control = oneOf(
  part("button", {
    action_id: id,
    text: plain(75),
    value: units(2000).optional(),
    url: z.url().max(3000).optional(),
    style: z.enum(["primary", "danger"]).optional(),
  }),
  part("static_select", {
    action_id: id,
    placeholder: plain(150),
    options: z
      .array(z.strictObject({ text: plain(75), value: units(75) }))
      .min(1)
      .max(100)
      .refine(distinct("value"), "repeats a value"),
  }),
);
const simpleBlocks = [
  block("divider"),
  block("header", { text: plain(150) }),
  block("section", { text: oneOf(plain(3000), markup) }),
  block("context", { elements: z.array(plain(3000)).min(1).max(10) }),
  block("actions", { elements: z.array(control).min(1).max(25).refine(distinct("action_id"), "repeats an action_id") }),
];
const richText = block("rich_text", {
  elements: z.array(part("rich_text_section", { elements: z.array(richElement).min(1) })).min(1),
});
const input = block("input", {
  label: plain(2000),
  hint: plain(2000).optional(),
  optional: z.boolean().optional(),
  element: oneOf(
    part("datetimepicker", { action_id: id, initial_date_time: z.int().min(1e9).lt(1e10).optional() }),
    part("plain_text_input", {
      action_id: id,
      multiline: z.boolean().optional(),
      initial_value: units(3000).optional(),
      placeholder: plain(150).optional(),
    }),
  ),
});

const blocks = (max: number, ...extra) =>
  z
    .array(oneOf(...simpleBlocks, ...extra))
    .min(1)
    .max(max)
    .refine(distinct("block_id"), "repeats a block_id");
const isSmall = (all: unknown): boolean => JSON.stringify(all).length <= 13_000;

export const schemas = {
  message: z.looseObject({ text: units(4000), blocks: blocks(50, richText).refine(isSmall, "is too long in all") }),
  /** Slack refuses rich text here. */
  unfurl: z.strictObject({ blocks: blocks(50).refine(isSmall, "is too long in all") }),
  home: part("home", { blocks: blocks(100, richText) }),
  modal: part("modal", {
    callback_id: id,
    private_metadata: z.string().max(3000).optional(),
    title: plain(24),
    submit: plain(24),
    blocks: blocks(100, richText, input),
  }),
};

/** Why Slack would refuse it, if it would. */
export function faultIn(kind: keyof typeof schemas, payload: unknown): string | undefined {
  const { error } = schemas[kind].safeParse(payload);
  return error && z.prettifyError(error);
}
