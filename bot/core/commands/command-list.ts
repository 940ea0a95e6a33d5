import type { Message } from "../messages/message.ts";

export interface CommandSpec {
  description: string;
  /** Its other names, which are commands too. */
  aliases?: string[];
  /** Its one argument. With `suggests`, `suggest` offers values as the person types. */
  takes?: { name: string; description: string; suggests?: true; required?: true };
}

const aBet = { name: "bet", description: "Start typing its question", suggests: true } as const;

/** What follows `/bet`, on both platforms. */
export const commands: Record<string, CommandSpec> = {
  create: {
    description: "Start a bet",
    takes: { name: "text", description: "Will Sam be late? yes/no $5 by friday 6pm" },
  },
  pool: {
    description: "Start a pool: many games, one stake, one table",
    takes: { name: "name", description: "Such as Week 1" },
  },
  list: { description: "Open bets in this channel" },
  mine: { description: "Your bets, with those that need you first" },
  join: { description: "Join an open bet", takes: aBet },
  resolve: { description: "Say what happened", takes: aBet },
  cancel: { description: "Cancel your bet, or fix and repost it", takes: aBet },
  judge: {
    description: "Name a judge for your bet, or step down as one",
    takes: { name: "person", description: "@mention who will rule. Leave it out to step down." },
  },
  share: { description: "Post a bet's card here", takes: { ...aBet, description: "Its question, or its link" } },
  balance: { description: "Your play money" },
  leaderboard: {
    description: "The table of this channel's group, or the standings here",
    aliases: ["standings", "table"],
  },
  group: {
    description: "Make this channel a group, or tie it to one of yours",
    takes: { name: "name", description: "The group's name" },
  },
  web: { description: "A link that signs you in on the website" },
  link: {
    description: "Join this account to yours on the website",
    // Discord drops an optional argument from a command that is pasted.
    takes: { name: "code", description: "From your account page on the website", required: true },
  },
  unlink: { description: "Detach this chat account" },
  timezone: {
    description: "Set your time zone",
    takes: { name: "zone", description: "Such as EST, India or Paris", suggests: true },
  },
  notify: { description: "Turn direct messages on or off", takes: { name: "switch", description: "on or off" } },
  help: { description: "How Potluck works" },
};

/** The command that has this name or alias, if any. */
export const commandNamed = (word: string): string | undefined =>
  Object.keys(commands).find((name) => name === word || commands[name]?.aliases?.includes(word));

export const help: Message = {
  title: "Potluck: play-money bets with friends",
  lines: [
    ["Try ", { bold: "/bet create Will Sam be late? yes/no $5 by friday 6pm" }],
    ["Press an option to join. The creator rules, losers accept or dispute, and the winners share the pot."],
    [],
    [{ bold: "How many jelly beans?" }, " or ", { bold: "When will it snow?" }, " · The closest guess wins"],
    [{ bold: "Score: Lions v Bears" }, " · Predict the score"],
    [{ bold: "$5-20" }, " · Everyone chooses their stake"],
    [{ bold: "@Sam I bet you it rains, my $30 to your $10" }, " · One against one"],
    [{ bold: "hidden" }, " · Nobody sees the picks until betting closes"],
    [{ bold: "judge @Sam" }, " · Sam rules in your place"],
    [],
    ...Object.entries(commands).map(([name, { description }]) => [{ bold: `/bet ${name}` }, ` · ${description}`]),
  ],
  footer: "The dollars cannot be bought or redeemed.",
};

/** Other words that people try for a command. */
const synonyms: Record<string, string[]> = {
  create: ["new", "start", "make"],
  list: ["bets", "open", "all"],
  mine: ["me", "my", "mybets", "status", "vote", "dispute"],
  join: ["pick", "play", "guess"],
  resolve: ["rule", "settle", "close", "result", "reopen", "postpone"],
  cancel: ["delete", "edit", "fix", "repost"],
  judge: ["referee"],
  balance: ["wallet", "money", "funds"],
  leaderboard: ["ranking", "scores", "scoreboard", "stats", "top"],
  group: ["league", "untie"],
  pool: ["pickem"],
  web: ["login", "site", "website"],
  timezone: ["tz", "zone"],
  notify: ["notifications"],
};
const commandWords = Object.keys(commands).flatMap((name) =>
  [name, ...(commands[name]?.aliases ?? []), ...(synonyms[name] ?? [])].map((word) => ({ word, name })),
);

const lessOneLetter = (word: string): string[] => [
  word,
  ...[...word].map((_, at) => word.slice(0, at) + word.slice(at + 1)),
];

/** Whether `typed` is the start of `word`, or is `word` with a letter added, missed, wrong or out of place. */
const resembles = (typed: string, word: string): boolean =>
  (typed.length >= 3 && word.startsWith(typed)) ||
  (word.length >= 4 && lessOneLetter(typed).some((each) => lessOneLetter(word).includes(each)));

/** One word is hardly ever a bet, unless it asks something or is in a script that is written without spaces. */
function commandForLoneWord(text: string): string | undefined {
  const [, typed, mark] = /^[-/]*([\p{Script=Latin}\d'-]{0,30})([.!?]*)$/u.exec(text.toLowerCase()) ?? [];
  if (!text || typed === undefined) return undefined;
  const exact = commandWords.find(({ word }) => word === typed);
  if (exact || (typed && mark?.includes("?"))) return exact?.name;
  return commandWords.find(({ word }) => resembles(typed, word))?.name ?? "help";
}

/**
 * For a platform that sends the words as one text, where anything else starts a bet. So does a question that happens
 * to begin with a command's word: "cancel culture over by June?".
 */
export function splitCommand(text: string): { name: string; text: string } {
  const lone = commandForLoneWord(text.trim());
  if (lone) return { name: lone, text: "" };
  const [, word = "", rest = ""] = /^\s*(\S*)\s*(.*)$/s.exec(text) ?? [];
  const name = word.toLowerCase();
  const isQuestion = name !== "create" && /\?(\s|$)|\bbet you\b|\$\d/i.test(rest);
  return Object.hasOwn(commands, name) && !isQuestion
    ? { name, text: rest.trim() }
    : { name: "create", text: text.trim() };
}
