import type { Health } from "../contract/schemas/host.ts";
import type { TopUpLimit, Wallet } from "../contract/schemas/wallet.ts";
import type { NotificationKind } from "../contract/vocabulary.ts";
import type { Db } from "./database/database.ts";
import type { LiveHub } from "./live/hub.ts";
import type { OpenStreams } from "./live/open-streams.ts";
import type { Log } from "./log.ts";
import type { Settings } from "./settings.ts";

/** Plain text only, so that people's words cannot become markup. */
interface Mail {
  to: string;
  subject: string;
  text: string;
  /** Written as they are, on one line each, so they must hold nobody's words. */
  headers?: Record<string, string>;
}

export type SendMail = (mail: Mail) => Promise<void>;

export interface Notice {
  kind: NotificationKind;
  to: readonly string[];
  actorId?: string;
  betId?: string;
}

/** What only the process that serves the site can tell or do. It comes from `api/cli`, which no feature may import. */
export interface RunningServer {
  backups: { start(): void; state(): Promise<Health["backups"]> };
  botStates(): Health["bots"];
  runChecks(): Promise<{ ok: boolean; text: string }[]>;
}

/** What use cases need from outside. Put together once, in `api/app.ts`. */
export interface Deps {
  db: Db;
  settings: Settings;
  secretKey: string;
  log: Log;
  live: LiveHub;
  streams: OpenStreams;
  sendMail: SendMail;
  /** Absent in a command, which opens the database without serving it. */
  server?: RunningServer;
  /** Passed in because `friends` and `bets` cause notifications, but may not import that folder. */
  notify(tx: Db, notice: Notice): Promise<void>;
  /** Passed in because a new bet can be owed a card in chat, and `bets` may not import that folder. */
  oweCards(tx: Db, bet: { id: string; groupId: string | null }, previousId?: string): Promise<void>;
  /** Passed in because a user object shows its balance, and `accounts` may not import `wallet`. */
  balancesOf(db: Db, userId: string): Promise<Omit<Wallet, "transactions">>;
  /** Passed in for the same reason. */
  topUpLimitOf(db: Db, userId: string): Promise<TopUpLimit | null>;
}
