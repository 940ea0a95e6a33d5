import type { Message } from "../messages/message.ts";

export interface CommandSpec {
  description: string;
  /** Its one argument, which is always optional. With `suggests`, `suggest` offers values as the person types. */
  takes?: { name: string; description: string; suggests?: true };
}

const aBet = { name: "bet", description: "Start typing its question", suggests: true } as const;

/** What follows `/bet`, on both platforms. */
export const commands: Record<string, CommandSpec> = {
  create: {
    description: "Start a bet",
    takes: { name: "text", description: "Will Sam be late? yes/no $5 by friday 6pm" },
  },
  list: { description: "Open bets in this channel" },
  mine: { description: "Your bets, with those that need you first" },
  join: { description: "Join an open bet", takes: aBet },
  resolve: { description: "Say which option won", takes: aBet },
  cancel: { description: "Cancel your bet and return every stake", takes: aBet },
  share: { description: "Post a bet's card here", takes: { ...aBet, description: "Its question, or its link" } },
  balance: { description: "Your play money" },
  leaderboard: { description: "The standings here" },
  web: { description: "A link that signs you in on the website" },
  link: {
    description: "Join this account to yours on the website",
    takes: { name: "code", description: "From your account page" },
  },
  unlink: { description: "Detach this chat account" },
  timezone: {
    description: "Set your time zone",
    takes: { name: "zone", description: "Such as Europe/Paris", suggests: true },
  },
  notify: { description: "Turn direct messages on or off", takes: { name: "switch", description: "on or off" } },
  help: { description: "How Potluck works" },
};

export const help: Message = {
  title: "Potluck: play-money bets with friends",
  lines: [
    ["Try ", { bold: "/bet create Will Sam be late? yes/no $5 by friday 6pm" }],
    ["Press an option to join. The creator rules, losers accept or dispute, and the winners share the pot."],
    [],
    ...Object.entries(commands).map(([name, { description }]) => [{ bold: `/bet ${name}` }, ` · ${description}`]),
  ],
  footer: "The dollars cannot be bought or redeemed.",
};

/**
 * For a platform that sends the words as one text, where anything else starts a bet. So does a question that happens
 * to begin with a command's word: "cancel culture over by June?".
 */
export function splitCommand(text: string): { name: string; text: string } {
  const [, word = "", rest = ""] = /^\s*(\S*)\s*(.*)$/s.exec(text) ?? [];
  const name = word.toLowerCase();
  const isQuestion = name !== "create" && /\?(\s|$)/.test(rest);
  return Object.hasOwn(commands, name) && !isQuestion
    ? { name, text: rest.trim() }
    : { name: "create", text: text.trim() };
}
