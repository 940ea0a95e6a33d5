import { count, type WalletSeen } from "../journal.ts";
import type { StoredData } from "../stored-data.ts";

const OUTGOING = ["fee", "withdrawal", "bet", "reversal"];

interface ExpectedWallet {
  personId: string;
  ownCents: number;
  stakedCents: number;
  /** Stakes lost to a ruling that was reversed at some time, which returns them to escrow without a transfer. */
  maybeStakedCents: number;
}

/** What the wallet held after each transaction. A wallet is locked to be written, so its transfers commit in order. */
function expectedWallets({ transfers }: StoredData): Map<string, ExpectedWallet> {
  const stakeOf = new Map<string, number>();
  const reversed = new Set(transfers.filter(({ kind }) => kind === "reversal").map(({ reference }) => reference));
  const totals = { ownCents: new Map(), stakedCents: new Map(), maybeStakedCents: new Map() };
  const places = new Map<string, Map<string, number> | undefined>();
  const after = new Map<string, ExpectedWallet>();

  for (const { id, kind, personId, cents, reference } of transfers.filter(({ kind }) => kind !== "release")) {
    count(totals.ownCents, personId, OUTGOING.includes(kind) ? -cents : cents);
    const entry = `${reference} ${personId}`;
    if (kind === "bet") stakeOf.set(entry, cents);
    const stakeCents = stakeOf.get(entry);
    if (stakeCents) {
      const doubtful = kind === "loss" && reversed.has(reference) ? totals.maybeStakedCents : undefined;
      const from = places.get(entry);
      const to = OUTGOING.includes(kind) ? totals.stakedCents : doubtful;
      if (from) count(from, personId, -stakeCents);
      if (to) count(to, personId, stakeCents);
      places.set(entry, to);
    }
    after.set(id, {
      personId,
      ownCents: totals.ownCents.get(personId),
      stakedCents: totals.stakedCents.get(personId) ?? 0,
      maybeStakedCents: totals.maybeStakedCents.get(personId) ?? 0,
    });
  }
  return after;
}

/** Each wallet that a client saw must be the sum of its whole history, up to the newest transaction that it listed. */
export function checkWallets(wallets: WalletSeen[], stored: StoredData): string[] {
  const after = expectedWallets(stored);
  return wallets.flatMap((seen) => {
    const truth = after.get(seen.newestTransactionId);
    if (truth?.personId !== seen.personId) return [`${seen.newestTransactionId} was listed, and does not exist`];
    const unexplainedCents = seen.stakedCents - truth.stakedCents;
    const addsUp =
      seen.ownCents === truth.ownCents && unexplainedCents >= 0 && unexplainedCents <= truth.maybeStakedCents;
    return addsUp ? [] : [`saw ${JSON.stringify(seen)} where the history gives ${JSON.stringify(truth)}`];
  });
}
