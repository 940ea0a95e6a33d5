import type { Bet } from "../../api/contract/schemas/bets.ts";

export type EmbeddedBet = Pick<Bet, "question" | "shareUrl" | "shareCode" | "options">;

export interface EmbedLook {
  theme?: "auto" | "light" | "dark";
  accent?: string;
  compact?: boolean;
}

export interface FrameSize {
  width: number;
  height: number;
}

export const FRAME_WIDTH = 560;
/** The height of the card's byline, figures and footer. */
const FIXED_HEIGHT = 295;

const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Escapes brackets and braces too: WordPress would run `[gallery]` as a shortcode, and Jekyll `{{ site }}` as a template. */
const escaped = (text: string): string =>
  text.replace(/[&<>"'[\]{}]/g, (mark) => entities[mark] ?? `&#${mark.charCodeAt(0)};`);

/** Lists only the settings that differ from the defaults. */
function settingsOf({ theme = "auto", accent, compact }: EmbedLook): [name: string, value: string][] {
  const all = { theme: theme === "auto" ? "" : theme, accent: accent ?? "", compact: compact ? "true" : "" };
  return Object.entries(all).filter(([, value]) => value);
}

export const linkCode = (bet: EmbeddedBet): string => `<a href="${escaped(bet.shareUrl)}">${escaped(bet.question)}</a>`;

/** Holds the place that the loader will give the card, so the page does not jump when a slow script arrives. */
export const roomForCard = ({ compact }: EmbedLook): string => `display:block;min-height:${compact ? 400 : 440}px`;

export function scriptCode(bet: EmbeddedBet, look: EmbedLook): string {
  const attributes = settingsOf(look).map(([name, value]) =>
    name === "compact" ? " compact" : ` ${name}="${escaped(value)}"`,
  );
  return [
    `<script async src="${new URL("/embed.js", bet.shareUrl)}"></script>`,
    `<potluck-bet code="${bet.shareCode}"${attributes.join("")} style="${roomForCard(look)}">${linkCode(bet)}</potluck-bet>`,
  ].join("\n");
}

/** A bare iframe cannot size itself, so this guesses from the text. A card that turns out taller scrolls. */
export function frameSize(bet: EmbeddedBet, { compact }: EmbedLook, width: number = FRAME_WIDTH): FrameSize {
  const lines = (text: string, letterWidth: number, margins: number): number =>
    Math.ceil((text.length * letterWidth) / Math.max(width - margins, 80));
  const largeLine = width < 400 ? 30 : 40;
  const questionLine = compact || bet.question.length > 110 ? 26 : largeLine;
  const [bar, optionLetter] = compact ? [50, 7] : [64, 8.5];
  const bars = bet.options.reduce((sum, { text }) => sum + bar + 22 * (lines(text, optionLetter, 150) - 1), 0);
  return { width, height: FIXED_HEIGHT + questionLine * lines(bet.question, questionLine / 2.2, 50) + bars };
}

export function iframeCode(bet: EmbeddedBet, look: EmbedLook, size: FrameSize = frameSize(bet, look)): string {
  const address = new URL(`/embed/bet/${bet.shareCode}`, bet.shareUrl);
  address.search = new URLSearchParams(settingsOf(look)).toString();
  // A frame whose colour scheme differs from its document's gets an opaque box behind it.
  const scheme = look.theme === "light" || look.theme === "dark" ? look.theme : "light dark";
  return (
    `<iframe src="${escaped(address.href)}" title="${escaped(bet.question)}" width="${size.width}" ` +
    `height="${size.height}" frameborder="0" loading="lazy" style="max-width:100%;color-scheme:${scheme}"></iframe>`
  );
}
