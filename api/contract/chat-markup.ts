// This is a development dependency because the build copies this one small file out of a large package.
import slackNames from "emojibase-data/en/shortcodes/iamcal.json" with { type: "json" };

const codesByName = new Map(
  Object.entries(slackNames).flatMap(([codes, names]) => [names].flat().map((name) => [name, codes] as const)),
);

/** Slack puts a skin tone after the name. Colons inside a word, as in 1:100:5, and Discord's `<:name:1>` are no emoji. */
const SHORT_NAME = /(?<!<a?)(?!(?<=\w):[\w+-]+:\w):([\w+-]+):(?::(skin-tone-\d):)?/g;
export const DISCORD_TIME = /<t:(\d{1,11})(?::([a-z]))?>/gi;

const charactersOf = (name: string): string[] =>
  (codesByName.get(name)?.split("-") ?? []).map((code) => String.fromCodePoint(Number.parseInt(code, 16)));

/** Turns `:pizza:` into 🍕. The name of a workspace's own emoji stays as it is. */
export const withEmoji = (text: string): string =>
  text.replace(SHORT_NAME, (whole, name: string, tone = "") => {
    const [first, ...others] = charactersOf(name);
    if (!first) return whole;
    if (tone) return [first, ...charactersOf(tone), ...others.slice(others[0] === "\uFE0F" ? 1 : 0)].join("");
    // Without the selector, older symbols such as the heart are drawn as plain text.
    const needsSelector = others.length === 0 && !/\p{Emoji_Presentation}/u.test(first);
    return [first, ...(needsSelector ? ["\uFE0F"] : others)].join("");
  });

/** Stored text cannot follow each reader's clock, so a time names its zone, and a countdown becomes a date and time. */
function timeText(seconds: number, style: string, timeZone: string): string {
  const date = { year: "numeric", month: "long", day: "numeric" } as const;
  const time = { hour: "numeric", minute: "2-digit", timeZoneName: "short" } as const;
  const parts = { ...(style !== "t" && date), ...(style !== "d" && time) };
  return new Date(seconds * 1000).toLocaleString("en-US", { ...parts, timeZone }).replace(/\s/g, " ");
}

/** Turns `<:lions:1>` into `:lions:`, and `<t:1900000000:t>` into the time that the writer saw. */
export const withoutDiscordMarkup = (text: string, timeZone: string): string =>
  text
    .replace(/<a?(:\w+:)\d+>/g, "$1")
    .replace(DISCORD_TIME, (_whole, seconds: string, style = "f") =>
      timeText(Number(seconds), style.toLowerCase(), timeZone),
    );
