import { pack, shorten } from "../core/messages/fit-text.ts";
import type { Span } from "../core/messages/message.ts";

const segmenter = new Intl.Segmenter();

/**
 * discord.js's `escapeMarkdown` looks for pairs and leaves mentions, so it misses marks that pair across two people's
 * texts. A link's colon is escaped too, since Discord would show any backslash inside the link.
 */
export const escapeText = (text: string): string =>
  text
    .replace(/[\\*_~`|[\]<]|@(?=everyone|here)|:(?=\/\/|[\w+-]+:)/g, "\\$&")
    .replace(/^( *)([>#+-])/gm, "$1\\$2")
    .replace(/^( *\d+)\.(?= )/gm, "$1\\.");

function markdownOf(span: Span): string {
  if (typeof span === "string") return escapeText(span);
  if ("bold" in span) return span.bold && `**${escapeText(span.bold)}**`;
  if ("time" in span) return `<t:${Math.floor(Date.parse(span.time) / 1000)}:${span.relative ? "R" : "f"}>`;
  if ("mention" in span) return `<@${span.mention}>`;
  // Escapes do not work in a link's label.
  return `[${span.label.replace(/[\\*_~`|[\]<]/g, "")}](<${span.link}>)`;
}

/** Applies `change` to a span's text. Times, links and mentions are returned unchanged. */
function reword(span: Span, change: (text: string) => string[]): Span[] {
  if (typeof span === "string") return change(span);
  return "bold" in span ? change(span.bold).map((bold) => ({ bold })) : [span];
}

export const shortenSpan = (span: Span, maxUnits: number): Span[] => reword(span, (text) => [shorten(text, maxUnits)]);

/** One line as markdown, in parts that each stand alone, so that no character, escape or bold run is cut in two. */
export function partsOfLine(line: Span[], maxUnits: number): string[] {
  // The API takes one character with thousands of accents, which no part could hold.
  const characters = (text: string): string[] =>
    [...segmenter.segment(text)].flatMap(({ segment }) => (segment.length > maxUnits / 4 ? [...segment] : segment));
  // Escaping at most doubles a text, and bold adds four.
  const halves = (text: string): string[] => pack(characters(text), "", maxUnits / 2 - 4);
  const whole = line.map(markdownOf).join("");
  if (whole.length <= maxUnits) return [whole];
  return line.flatMap((span) => (markdownOf(span).length > maxUnits ? reword(span, halves) : [span])).map(markdownOf);
}
