import type { BotApi } from "./api.ts";
import type { BotLog, Platform } from "./platform.ts";

export interface DiscordSettings {
  token: string;
  /** Without the version: `https://discord.com/api`. */
  apiUrl: string;
}

/** Socket Mode serves one workspace and needs no public address. HTTP serves any that install the app. */
export type SlackSettings = { apiUrl: string } & (
  | { mode: "socket"; botToken: string; appToken: string }
  | { mode: "http"; signingSecret: string; clientId: string; clientSecret: string }
);

/** What the core needs in order to act on one platform. */
export interface Bot {
  api: BotApi;
  platform: Platform;
  log: BotLog;
}

export interface AdapterContext {
  api: BotApi;
  log: BotLog;
  publicUrl: string;
  /** For signing what an adapter hands out, such as OAuth state. The same on every replica. */
  secret: string;
}

/** A platform's library, connected and handing interactions to the core. */
export interface Adapter {
  platform: Platform;
  /** Where it listens on loopback, if the platform calls it over HTTP. Requests under `/slack/` are passed there. */
  port?: number;
  /** For the host to read at start-up, such as the link that invites the bot. */
  greeting: string;
  /** Resolves, to the cause, if the connection ends for good. */
  lost: Promise<Error>;
  stop(): Promise<void>;
}

/** One thing that `potluck doctor` looked at. When it is not ok, the text says what to fix. */
export interface Finding {
  ok: boolean;
  text: string;
}
