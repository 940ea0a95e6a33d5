import type { types } from "@slack/bolt";
import type { Line, Span } from "../core/messages/message.ts";
import { escapeText, paragraphsOf, piecesOf } from "./text.ts";

export const TEXT_UNITS = 3000;

/** Without `emoji: false`, a typed `:smile:` would become a picture. */
export const plainText = (text: string): types.PlainTextElement => ({ type: "plain_text", text, emoji: false });

export const secondsOf = (time: string): number => Math.floor(Date.parse(time) / 1000);

function dateOf({
  time,
  relative,
}: Extract<Span, { time: string }>): Required<Omit<types.RichTextDate, "url" | "style">> {
  const format = relative ? "{ago}" : "{date_short_pretty} at {time}";
  return { type: "date", timestamp: secondsOf(time), format, fallback: plainTextOf({ time }) };
}

/** Returns a span's text with no formatting. */
export function plainTextOf(span: Span): string {
  if (typeof span === "string") return span;
  if ("time" in span) return `${new Date(span.time).toISOString().slice(0, 16).replace("T", " ")} UTC`;
  return "bold" in span ? span.bold : "link" in span ? span.label : "";
}

function elementsOf(span: Span): types.RichTextElement[] {
  if (typeof span === "string" || "bold" in span) {
    const style = typeof span === "string" ? {} : { style: { bold: true } };
    return piecesOf(plainTextOf(span), TEXT_UNITS).flatMap((text) => (text ? { type: "text", text, ...style } : []));
  }
  if ("time" in span) return [dateOf(span)];
  return [
    "link" in span ? { type: "link", url: span.link, text: span.label } : { type: "user", user_id: span.mention },
  ];
}

/** Rich text is the one format in which words can be bold and still have no markup: `mrkdwn` cannot escape `*`. */
export function richBody(lines: Line[]): types.KnownBlock[] {
  const spans: Span[] = [];
  for (const span of lines.flatMap((line, index) => (index === 0 ? line : ["\n", ...line]))) {
    const last = spans.at(-1);
    if (typeof span === "string" && typeof last === "string") spans[spans.length - 1] = last + span;
    else spans.push(span);
  }
  const elements = spans.flatMap(elementsOf);
  return elements.length === 0 ? [] : [{ type: "rich_text", elements: [{ type: "rich_text_section", elements }] }];
}

const isTime = (span: Span): span is Extract<Span, { time: string }> => typeof span === "object" && "time" in span;

function markupOf(span: Span): string {
  if (!isTime(span)) return escapeText(plainTextOf(span));
  const { timestamp, format, fallback } = dateOf(span);
  return `<!date^${timestamp}^${format}|${fallback}>`;
}

/**
 * Renders a link preview, where Slack refuses rich text. Only lines with a time use markup, and users type none of
 * those.
 */
export function sectionBody(lines: Line[]): types.KnownBlock[] {
  const runs: Line[][] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (run && !line.some(isTime) && !run.flat().some(isTime)) run.push(line);
    else runs.push([line]);
  }
  return runs.flatMap((run): types.SectionBlock[] => {
    if (run.flat().some(isTime)) {
      return [{ type: "section", text: { type: "mrkdwn", text: run.flat().map(markupOf).join(""), verbatim: true } }];
    }
    return paragraphsOf(run.map((line) => line.map(plainTextOf).join("")).join("\n"), TEXT_UNITS)
      .filter((text) => text.trim())
      .map((text) => ({ type: "section", text: plainText(text) }));
  });
}
