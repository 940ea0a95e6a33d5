import type { BetResult } from "../../api/contract/kinds/kind.ts";
import type { Setup } from "./games.ts";

export const betCallKinds = [
  "join",
  "pick",
  "picks",
  "results",
  "leave",
  "decline",
  "close",
  "reopen",
  "resolve",
  "unresolve",
  "accept",
  "dispute",
  "vote",
  "cancel",
] as const;
export const callKinds = ["create", ...betCallKinds, "deposit", "withdraw"] as const;
export type CallKind = (typeof callKinds)[number];

export interface Person {
  id: string;
  token: string;
}

export interface Move {
  kind: CallKind;
  betId?: string;
  /** Of the bet that the call makes, or is about. */
  setup?: Setup;
  /** A pick, a ruling, a claim, a vote, or some of a pool's picks or results. Null is none. */
  answer?: BetResult | null;
  /** The amount of a deposit or withdrawal. */
  cents?: number;
  /** How long a new or reopened bet is open. */
  openMs?: number;
}

/** A call as its client knows it, once it has been answered for good. */
export interface Call extends Move {
  personId: string;
  key: string;
  acknowledged: boolean;
  sentAt: number;
  answeredAt: number;
  /** The id of the bet or the transaction that the answer named. */
  effectId?: string;
  /** The bet as the answer showed it. */
  version?: number;
  final?: boolean;
}

export interface WalletSeen {
  personId: string;
  newestTransactionId: string;
  /** Available and held. */
  ownCents: number;
  stakedCents: number;
}

/** All that the clients know. The checks hold the database to this, and never the other way round. */
export interface Journal {
  calls: Call[];
  wallets: WalletSeen[];
  /** How often each thing happened. */
  counts: Map<string, number>;
  /** What the clients found wrong in an answer itself. */
  problems: string[];
}

export function count(counts: Map<string, number>, what: string, by = 1): void {
  counts.set(what, (counts.get(what) ?? 0) + by);
}

export const centsOf = (dollars: number): number => Math.round(dollars * 100);
