import { z } from "zod";
import { address, listOf, origin } from "./setting-schemas.ts";

const token = z.string().regex(/^\S+$/, "must be one word, with no spaces").optional();
const startingWith = (prefix: string) => z.string().startsWith(prefix, `must start with ${prefix}`).optional();
const apiAddress = (fallback: string) => address(["https", "http"], fallback).default(fallback);

/** The id of a Discord server or of a Slack workspace. */
export const CHAT_SPACE_ID = /^(\d+|T[A-Z\d]+)$/;

export const botVariables = z.object({
  DISCORD_TOKEN: token,
  DISCORD_API_URL: apiAddress("https://discord.com/api"),
  SLACK_BOT_TOKEN: startingWith("xoxb-"),
  SLACK_APP_TOKEN: startingWith("xapp-"),
  SLACK_SIGNING_SECRET: token,
  SLACK_CLIENT_ID: token,
  SLACK_CLIENT_SECRET: token,
  SLACK_API_URL: apiAddress("https://slack.com/api/"),
  CHAT_SPACES: listOf(
    z.string().regex(CHAT_SPACE_ID, "must list ids of Discord servers (digits) or Slack workspaces (like T0123ABCD)"),
  ).default([]),
  SERVICE_TOKEN: z
    .string()
    .regex(/^[!-~]{16,}$/, "must be at least 16 characters, with no spaces or accents")
    .optional(),
  API_URL: origin.optional(),
});
type BotVariables = z.output<typeof botVariables>;

const slackModes = {
  "Socket Mode": ["SLACK_BOT_TOKEN", "SLACK_APP_TOKEN"],
  "Slack over HTTP": ["SLACK_SIGNING_SECRET", "SLACK_CLIENT_ID", "SLACK_CLIENT_SECRET"],
} as const;

/** Requires every setting of the Slack mode in use. When Socket Mode is set up, those for HTTP are ignored. */
export function requireWholeSlackMode(env: BotVariables, context: z.RefinementCtx): void {
  const [mode, names] = Object.entries(slackModes).find(([, each]) => each.some((name) => env[name])) ?? ["", []];
  for (const name of names)
    if (!env[name]) context.addIssue({ code: "custom", path: [name], message: `must be set for ${mode}` });
}

function slackOf(env: BotVariables) {
  const { SLACK_BOT_TOKEN: botToken, SLACK_APP_TOKEN: appToken, SLACK_API_URL: apiUrl } = env;
  const { SLACK_SIGNING_SECRET: signingSecret, SLACK_CLIENT_ID: clientId, SLACK_CLIENT_SECRET: clientSecret } = env;
  if (botToken && appToken) return { mode: "socket", botToken, appToken, apiUrl } as const;
  return signingSecret && clientId && clientSecret
    ? ({ mode: "http", signingSecret, clientId, clientSecret, apiUrl } as const)
    : undefined;
}

export const botSettingsOf = (env: BotVariables) => ({
  discord: env.DISCORD_TOKEN ? { token: env.DISCORD_TOKEN, apiUrl: env.DISCORD_API_URL } : undefined,
  slack: slackOf(env),
  chatSpaces: env.CHAT_SPACES,
  serviceToken: env.SERVICE_TOKEN,
  apiUrl: env.API_URL,
});
