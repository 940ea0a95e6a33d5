import type { APIActionRowComponent, APIButtonComponent, APIComponentInMessageActionRow } from "discord.js";
import { type APIAllowedMentions, type APIEmbed, ButtonStyle, ComponentType } from "discord.js";
import type { BetStatus } from "../../api/contract/vocabulary.ts";
import { pack, shorten } from "../core/messages/fit-text.ts";
import type { Button, Line, Message } from "../core/messages/message.ts";
import { escapeText, partsOfLine, shortenSpan } from "./markdown.ts";

const MAX = { content: 2000, title: 256, description: 4096, embeds: 6000, button: 80, choice: 100, url: 512 };

const colours: Record<BetStatus, number> = {
  active: 0x22a06b,
  pending: 0xe2a400,
  disputed: 0xd9480f,
  resolved: 0x5865f2,
  cancelled: 0x868e96,
};
const styles = { primary: ButtonStyle.Primary, danger: ButtonStyle.Danger } as const;

type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

/** Every field is always sent, so that an edit replaces all of the previous message. */
interface MessageBody {
  content: string;
  embeds: APIEmbed[];
  components: Row[];
  allowed_mentions: APIAllowedMentions;
}

const partsOf = (lines: Line[], maxUnits: number): string[] =>
  pack(
    lines.flatMap((line) => partsOfLine(line, maxUnits)),
    "\n",
    maxUnits,
  ).filter((part) => part.trim() !== "");

/** A question up to this long stays whole, since it leaves room for the rest of a card. */
const WHOLE_TITLE_UNITS = 4000;

/**
 * When the message is too long, the longest texts are cut first, so a card always keeps its figures and its status.
 * The line `spared` is never cut.
 */
function partsWithin(lines: Line[], partUnits: number, totalUnits: number, spared?: Line): string[] {
  const fits = (parts: string[]): boolean => parts.join("\n").length <= totalUnits;
  const cutTo = (units: number): string[] =>
    partsOf(
      lines.map((line) => (line === spared ? line : line.flatMap((span) => shortenSpan(span, units)))),
      partUnits,
    );
  let parts = partsOf(lines, partUnits);
  for (let units = totalUnits; !fits(parts) && units > 1; units = Math.floor(units * 0.85)) parts = cutTo(units);
  return parts;
}

function embedsOf({ title, status, footer }: Message, lines: Line[]): APIEmbed[] {
  // A title has less room than a question, and only part of markdown.
  const heading = title && title.length <= MAX.title && escapeText(title) === title ? title : undefined;
  const body = title && !heading ? [[{ bold: title }], ...lines] : lines;
  const spared = title && !heading && escapeText(title).length <= WHOLE_TITLE_UNITS ? body[0] : undefined;
  const room = MAX.embeds - (heading?.length ?? 0) - (footer?.length ?? 0);
  const parts = partsWithin(body, MAX.description, room, spared);
  const descriptions = parts.length === 0 && (heading || footer) ? [undefined] : parts;
  return descriptions.map((description, place) => ({
    title: place === 0 ? heading : undefined,
    description,
    color: status && colours[status],
    footer: footer && place === descriptions.length - 1 ? { text: footer } : undefined,
  }));
}

/** Discord may refuse a whole message for one button to a host with no dot, such as `localhost`. */
const isRejectedLink = (button: Button): button is Button & { url: string } =>
  "url" in button && (button.url.length > MAX.url || !new URL(button.url).hostname.includes("."));

function buttonOf(button: Button): APIButtonComponent {
  const common = { type: ComponentType.Button, label: shorten(button.label, MAX.button) } as const;
  return "url" in button
    ? { ...common, style: ButtonStyle.Link, url: button.url }
    : { ...common, style: button.style ? styles[button.style] : ButtonStyle.Secondary, custom_id: button.action };
}

function rowsOf({ buttons = [], menu }: Message): Row[] {
  const rows: Row["components"][] = buttons.map((row) => row.filter((button) => !isRejectedLink(button)).map(buttonOf));
  if (menu) {
    const options = menu.choices.map(({ label, value }) => ({ label: shorten(label, MAX.choice), value }));
    rows.push([{ type: ComponentType.StringSelect, custom_id: "menu", placeholder: menu.placeholder, options }]);
  }
  return rows.filter((row) => row.length > 0).map((components) => ({ type: ComponentType.ActionRow, components }));
}

const mentionsIn = (line: Line): string[] =>
  line.flatMap((span) => (typeof span === "object" && "mention" in span ? [span.mention] : []));

export function renderMessage(message: Message): MessageBody {
  const links = (message.buttons ?? []).flat().filter(isRejectedLink);
  const lines = [...message.lines, ...links.map(({ label, url }): Line => [{ link: url, label }])];
  const isPlain = !message.title && !message.footer && partsOf(lines, MAX.content).length === 1;
  // A mention inside an embed notifies nobody.
  const isContent = (line: Line): boolean => isPlain || mentionsIn(line).length > 0;
  return {
    content: partsWithin(lines.filter(isContent), MAX.content, MAX.content).join("\n"),
    embeds: embedsOf(
      message,
      lines.filter((line) => !isContent(line)),
    ),
    components: rowsOf(message),
    allowed_mentions: { parse: [], users: [...new Set(lines.flatMap(mentionsIn))] },
  };
}
