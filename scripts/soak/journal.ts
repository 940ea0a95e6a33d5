export const callKinds = [
  "create",
  "join",
  "leave",
  "close",
  "resolve",
  "unresolve",
  "accept",
  "dispute",
  "vote",
  "cancel",
  "deposit",
  "withdraw",
] as const;
export type CallKind = (typeof callKinds)[number];

export interface Person {
  id: string;
  token: string;
}

export interface Move {
  kind: CallKind;
  betId?: string;
  option?: number | null;
  /** A new bet's stake, or the amount of a deposit or withdrawal. */
  cents?: number;
  /** How long a new bet is open. */
  openMs?: number;
}

/** A call as its client knows it, once it has been answered for good. */
export interface Call extends Move {
  personId: string;
  key: string;
  acknowledged: boolean;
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
