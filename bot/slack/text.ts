import type { ChatPerson } from "../../api/contract/schemas/chat.ts";
import { pack } from "../core/messages/fit-text.ts";
import type { Mention } from "../core/platform.ts";

const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
const characters: Record<string, string> = { amp: "&", lt: "<", gt: ">" };
const segmenter = new Intl.Segmenter();

/** Escapes text where Slack reads markup, so that a typed `<!channel>` or `<@someone>` notifies nobody. */
export const escapeText = (text: string): string => text.replace(/[&<>]/g, (sign) => entities[sign] ?? sign);

/** The people whom a text mentions. In a command, a mention also carries their user name. */
export function mentionedIn(text: string): { userId: string; handle?: string }[] {
  const handles = new Map(Array.from(text.matchAll(/<@(\w+)(?:\|([^<>]*))?>/g), ([, id = "", handle]) => [id, handle]));
  return Array.from(handles, ([userId, handle]) => ({ userId, handle }));
}

/** The API reads a time in Discord's markup, and writes it out in the person's zone. */
function timeMarkup(target: string): string {
  const [, seconds, format = ""] = target.split("^");
  const [hasDate, hasTime] = [/\{(?:date|ago)/.test(format), /\{(?:time|ago)/.test(format)];
  return `<t:${seconds}:${hasDate ? (hasTime ? "f" : "D") : "t"}>`;
}

const unescaped = (text: string): string =>
  text.replace(/&(amp|lt|gt);/g, (whole, name: string) => characters[name] ?? whole);

/** Slack wraps mentions and links in what a person typed, and escapes the rest. This gives back what they saw. */
export function asTyped(sent: string, people: ChatPerson[] = []): { text: string; mentions: Mention[] } {
  const mentions: Mention[] = [];
  const unwrap = (_whole: string, target: string, label?: string): string => {
    const [sigil, id] = [target[0], target.slice(1)];
    if (target.startsWith("!date^")) return timeMarkup(target);
    if (sigil === "#") return `#${label || "channel"}`;
    if (sigil !== "@") return label || (sigil === "!" ? `@${id}` : target);
    const person = people.find(({ userId }) => userId === id);
    const name = person?.name ?? unescaped(label || "someone");
    mentions.push({ name, person });
    return `@${escapeText(name)}`;
  };
  return { text: unescaped(sent.replace(/<([^<>|]+)(?:\|([^<>]*))?>/g, unwrap)), mentions };
}

/** Splits text into pieces of at most `maxUnits`, never inside a character that fits in one. */
export function piecesOf(text: string, maxUnits: number): string[] {
  if (text.length <= maxUnits) return [text];
  const parts = [...segmenter.segment(text)].flatMap(({ segment }) =>
    segment.length > maxUnits ? [...segment] : segment,
  );
  return pack(parts, "", maxUnits);
}

/** Splits text into pieces of at most `maxUnits`, between lines where possible. */
export const paragraphsOf = (text: string, maxUnits: number): string[] =>
  pack(
    text.split("\n").flatMap((line) => piecesOf(line, maxUnits)),
    "\n",
    maxUnits,
  );
