import type { types } from "@slack/bolt";
import { shorten } from "../core/messages/fit-text.ts";
import type { Button, Line, Message, Span } from "../core/messages/message.ts";
import { plainText, plainTextOf, richBody, sectionBody } from "./render-text.ts";
import { escapeText } from "./text.ts";

const LABEL_UNITS = 75;
const HEADER_UNITS = 150;
const NOTIFICATION_UNITS = 300;
/** Slack is reported to refuse a message whose blocks total about this much. */
const BLOCKS_UNITS = 13_000;

const labelOf = (text: string): types.PlainTextElement => plainText(shorten(text, LABEL_UNITS));

const buttonOf = (button: Button, index: number): types.Button => ({
  type: "button",
  action_id: `button${index}`,
  text: labelOf(button.label),
  style: button.style,
  ...("url" in button ? { url: button.url } : { value: button.action }),
});

function controlsOf({ buttons = [], menu }: Message): types.ActionsBlock[] {
  const rows: types.ActionsBlock["elements"][] = buttons.map((row) => row.map(buttonOf));
  if (menu) {
    const options = menu.choices.map(({ label, value }) => ({ text: labelOf(label), value }));
    rows.push([{ type: "static_select", action_id: "menu", placeholder: labelOf(menu.placeholder), options }]);
  }
  return rows.filter((row) => row.length > 0).map((elements) => ({ type: "actions", elements }));
}

function cut(span: Span, maxUnits: number): Span {
  if (typeof span === "string") return shorten(span, maxUnits);
  return "bold" in span ? { bold: shorten(span.bold, maxUnits) } : span;
}

export function blocksOf(message: Message, surface: "message" | "unfurl" = "message"): types.KnownBlock[] {
  const { title, footer } = message;
  const isHeader = title && title.length <= HEADER_UNITS && surface === "message";
  const lines: Line[] = title && !isHeader ? [[{ bold: title }], [], ...message.lines] : message.lines;
  const body = surface === "unfurl" ? sectionBody : richBody;
  // Text is cut only when its characters are so heavy that Slack would take no message at all.
  for (let spanUnits = BLOCKS_UNITS; ; spanUnits = Math.floor(spanUnits * 0.8)) {
    const blocks: types.KnownBlock[] = [
      ...(isHeader ? [{ type: "header", text: plainText(title) } as const] : []),
      ...body(lines.map((line) => line.map((span) => cut(span, spanUnits)))),
      ...controlsOf(message),
      ...(footer ? [{ type: "context" as const, elements: [plainText(footer)] }] : []),
    ];
    if (JSON.stringify(blocks).length <= BLOCKS_UNITS || spanUnits < LABEL_UNITS) return blocks;
  }
}

/** `text` is what a notification shows. */
export function contentOf(message: Message): { text: string; blocks: types.KnownBlock[]; parse: "none" } {
  const [first = []] = message.lines;
  const mentions = first.flatMap((span) => (typeof span === "object" && "mention" in span ? `<@${span.mention}>` : []));
  const words = [message.title, first.map(plainTextOf).join("").trim()].filter(Boolean).join(" · ");
  const text = [...mentions, escapeText(shorten(words, NOTIFICATION_UNITS))].join(" ");
  return { text, blocks: blocksOf(message), parse: "none" };
}

export const homeViewOf = (messages: Message[]): types.HomeView => ({
  type: "home",
  blocks: messages.flatMap((message, index) => [
    ...(index > 0 ? [{ type: "divider" } as const] : []),
    ...blocksOf(message),
  ]),
});
