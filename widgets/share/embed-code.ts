import type { Bet } from "../../api/contract/schemas/bets.ts";
import type { Group } from "../../api/contract/schemas/groups.ts";
import type { KindName } from "../../api/contract/vocabulary.ts";

export type EmbeddedBet = Pick<
  Bet,
  "question" | "description" | "creator" | "shareUrl" | "shareCode" | "options" | "kind" | "terms" | "hidden" | "judge"
>;

type EmbeddedGroup = Pick<Group, "id" | "code" | "name" | "isPublic">;

export interface EmbedLook {
  theme?: "auto" | "light" | "dark";
  accent?: string;
  compact?: boolean;
  /** For a group: one part alone. */
  show?: "bets" | "table";
}

export interface FrameSize {
  width: number;
  height: number;
}

export const FRAME_WIDTH = 560;
/** A frame shrinks to its column, which on a phone is about this wide. */
const PHONE_WIDTH = 328;
/** The height of all that does not grow with people's texts: byline, figures, footer, a status's box and its button. */
const FIXED_HEIGHT = 425;
/** The letters in the longest status, apart from the options that it names. */
const STATUS_LENGTH = 130;
/** What each kind adds to its options' bars at its tallest: a search box, or a drawing, its list and the field for a guess. */
const KIND_HEIGHTS: Record<KindName, { full: number; compact: number }> = {
  choice: { full: 0, compact: 0 },
  list: { full: 120, compact: 120 },
  number: { full: 540, compact: 380 },
  date: { full: 760, compact: 400 },
  score: { full: 660, compact: 440 },
  pool: { full: 660, compact: 440 },
};
/** A list of up to this many options is shown whole. A longer one shows fewer, and folds the rest away. */
const UNFOLDED_OPTIONS = 8;
/** A framed card cuts the reason for a cancellation to this, since its frame was sized before there was one. */
export const FRAMED_REASON_LENGTH = 80;

const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Escapes brackets and braces too: WordPress would run `[gallery]` as a shortcode, and Jekyll `{{ site }}` as a template. */
const escaped = (text: string): string =>
  text.replace(/[&<>"'[\]{}]/g, (mark) => entities[mark] ?? `&#${mark.charCodeAt(0)};`);

/** Lists only the settings that differ from the defaults. */
function settingsOf({ theme = "auto", accent, compact, show }: EmbedLook): [name: string, value: string][] {
  const all = {
    theme: theme === "auto" ? "" : theme,
    accent: accent ?? "",
    compact: compact ? "true" : "",
    show: show ?? "",
  };
  return Object.entries(all).filter(([, value]) => value);
}

export interface Link {
  url: string;
  text: string;
}

export const betLink = (bet: EmbeddedBet): Link => ({ url: bet.shareUrl, text: bet.question });

/** The link lands on other people's pages, so it gives away neither the name nor the id of a private group. */
export const groupLink = ({ id, code, name, isPublic }: EmbeddedGroup, origin: string): Link => ({
  url: new URL(`/groups/${isPublic ? id : code}`, origin).href,
  text: isPublic ? name : "Our group on Potluck",
});

export const linkCode = ({ url, text }: Link): string => `<a href="${escaped(url)}">${escaped(text)}</a>`;

/** Holds the place that the loader will give the card, so the page does not jump when a slow script arrives. */
export const roomForCard = ({ compact }: EmbedLook): string => `display:block;min-height:${compact ? 400 : 440}px`;

/** `link` is on the Potluck that serves the widget. */
function tagCode(widget: string, code: string, link: Link, look: EmbedLook): string {
  const attributes = settingsOf(look).map(([name, value]) =>
    name === "compact" ? " compact" : ` ${name}="${escaped(value)}"`,
  );
  return [
    `<script async src="${new URL("/embed.js", link.url)}"></script>`,
    `<potluck-${widget} code="${code}"${attributes.join("")} style="${roomForCard(look)}">${linkCode(link)}</potluck-${widget}>`,
  ].join("\n");
}

export const scriptCode = (bet: EmbeddedBet, look: EmbedLook): string =>
  tagCode("bet", bet.shareCode, betLink(bet), look);

/** `origin` is Potluck's own address. */
export const groupCode = (group: EmbeddedGroup, origin: string, look: EmbedLook = {}): string =>
  tagCode("group", group.code, groupLink(group, origin), look);

/** The height of a text in a column. The reader's font is unknown, so it allows for a wide one and a ragged edge. */
function textHeight(text: string, columnPx: number, fontPx: number, linePx: number): number {
  const wideLetters = text.match(/[\u2e80-\ud7ff\uff00-\uffef]/g)?.length ?? 0;
  const perLine = Math.max(columnPx / (fontPx * 0.56) - 3, 4);
  return Math.ceil((text.length + wideLetters) / perLine) * linePx;
}

function tallestCard(bet: EmbeddedBet, compact: boolean, width: number): number {
  const { question, description, creator, options, kind, terms, hidden, judge } = bet;
  const column = width - Math.min(0.09 * width, 48) - 2;
  const questionPx = compact || question.length > 110 ? 20 : Math.min(Math.max(26, 0.07 * column), 34);
  const paragraphs = description && !compact ? description.split("\n") : [];
  const texts = options.map(({ text }) => text).sort((a, b) => b.length - a.length);
  const inView = texts.length > UNFOLDED_OPTIONS ? texts.slice(0, compact ? 3 : 5) : texts;
  // An overturned result names two options, or two scores with their sides.
  const sides = terms.sides?.join(" 999–999 ") ?? "";
  const [longest = sides, next = sides] = texts;
  const status = (longest + next).padEnd(Math.max(STATUS_LENGTH, longest.length + next.length + 50));
  const heights = [
    FIXED_HEIGHT,
    KIND_HEIGHTS[kind][compact ? "compact" : "full"],
    hidden && texts.length > 0 ? 64 : 0,
    judge ? 16 + textHeight(`Judged by ${judge.name}, who does not play.`, column - 20, 14, 22) : 0,
    textHeight(question, column, questionPx, questionPx * 1.25),
    ...paragraphs.map((text, index) => textHeight(text || " ", column, 15, 24) + (index === 0 ? 16 : 0)),
    ...inView.map((text) =>
      compact ? 32 + textHeight(text, column - 105, 15, 18) : 48 + textHeight(text, column - 115, 18, 22),
    ),
    textHeight(`Waiting for ${(judge ?? creator).name}`, column - 60, 17, 22),
    textHeight(status, column - 60, 14, 22),
  ];
  return Math.ceil(heights.reduce((sum, height) => sum + height));
}

/**
 * A bare iframe cannot size itself, and is pasted once. So it gets room for the bet's tallest state, at its own width
 * and at a phone's, as estimated from the texts.
 */
export function frameSize(bet: EmbeddedBet, { compact = false }: EmbedLook, width: number = FRAME_WIDTH): FrameSize {
  const heights = [width, Math.min(width, PHONE_WIDTH)].map((shown) => tallestCard(bet, compact, shown));
  return { width, height: Math.max(...heights) };
}

export function frameCode(path: string, link: Link, look: EmbedLook, size: FrameSize): string {
  const address = new URL(path, link.url);
  address.search = new URLSearchParams(settingsOf(look)).toString();
  // A frame whose colour scheme differs from its document's gets an opaque box behind it.
  const scheme = look.theme === "light" || look.theme === "dark" ? look.theme : "light dark";
  return (
    `<iframe src="${escaped(address.href)}" title="${escaped(link.text)}" width="${size.width}" ` +
    `height="${size.height}" frameborder="0" loading="lazy" style="max-width:100%;color-scheme:${scheme}"></iframe>`
  );
}

export const iframeCode = (bet: EmbeddedBet, look: EmbedLook, size: FrameSize = frameSize(bet, look)): string =>
  frameCode(`/embed/bet/${bet.shareCode}`, betLink(bet), look, size);
