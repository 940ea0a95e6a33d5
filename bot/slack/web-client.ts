import { type Logger, LogLevel, webApi } from "@slack/bolt";
import type { BotLog } from "../core/platform.ts";

export const TIMEOUT_MS = 10_000;

/** Logs only the message text, since the objects that Bolt logs can hold a token. */
export function loggerOf(log?: BotLog): Logger {
  const ignore = (): void => {};
  const warn = (words: unknown): void => log?.warn({ platform: "slack" }, String(words));
  const getLevel = (): LogLevel => LogLevel.WARN;
  return { debug: ignore, info: ignore, warn, error: warn, setLevel: ignore, setName: ignore, getLevel };
}

/** By default a call has no time-out, and is repeated for half an hour, which can post a message twice. */
export const clientOptionsFor = (slackApiUrl: string): webApi.WebClientOptions => ({
  slackApiUrl,
  timeout: TIMEOUT_MS,
  retryConfig: { retries: 0 },
  rejectRateLimitedCalls: true,
  logger: loggerOf(),
});

export const clientFor = (apiUrl: string, token: string): webApi.WebClient =>
  new webApi.WebClient(token, clientOptionsFor(apiUrl));

/** Slack's name for a refusal, such as `not_in_channel`. Empty for an outage. */
export const errorCodeOf = (error: unknown): string =>
  error instanceof webApi.WebAPIPlatformError ? error.data.error : "";

export const isRevoked = (error: unknown): boolean =>
  ["token_revoked", "account_inactive"].includes(errorCodeOf(error));
