import { useEffect, useState } from "react";
import type { BetPick } from "../../api/contract/kinds/kind.ts";
import { hasOptions } from "../../api/contract/kinds/kinds.ts";
import type { AmountReading } from "../../api/contract/money.ts";
import { formatDollars, readAmount, toCents } from "../../api/contract/money.ts";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import { DRAFT_KEY_PREFIX, withStorage } from "../bet-draft/draft-storage.ts";
import type { PendingEntry } from "../bet-parts/entry-link.ts";
import { useViewer } from "../data/session.ts";

interface EntryState {
  pick: BetPick | undefined;
  setPick: (pick: BetPick | undefined) => void;
  /** Undefined unless players choose their own stakes. */
  typedStake: string | undefined;
  setTypedStake: (typed: string) => void;
  /** What joining would cost, or what is wrong with the typed stake. */
  stake: AmountReading;
  /** Call before leaving the page to sign in or add funds. The entry is then there on the way back. */
  keep: () => void;
}

function readStake({ stake, maxStake, challenge }: Bet, typed: string): AmountReading {
  if (!maxStake) return { ok: true, cents: toCents(challenge?.stake ?? stake) };
  const amount = readAmount(typed);
  if (!amount.ok || (amount.cents >= toCents(stake) && amount.cents <= toCents(maxStake))) return amount;
  return { ok: false, error: `Your stake must be from ${formatDollars(stake)} to ${formatDollars(maxStake)}.` };
}

/** The pick and the stake that the viewer has yet to confirm. */
export function usePendingEntry(bet: Bet, initial: PendingEntry | undefined): EntryState {
  const { data: viewer, isPending } = useViewer();
  const [pick, setPick] = useState(initial?.pick);
  const [typedStake, setTypedStake] = useState(initial?.stake ?? bet.stake.toFixed(2).replace(".00", ""));
  const storageKey = `${DRAFT_KEY_PREFIX}entry:${bet.id}`;
  const userId = viewer?.id;

  useEffect(() => {
    if (isPending) return;
    const kept: (Required<PendingEntry> & { userId?: string }) | null | undefined = withStorage((storage) =>
      JSON.parse(storage.getItem(storageKey) ?? "null"),
    );
    // A visitor's entry passes to whoever they sign in as. A player's is shown to nobody else.
    if (!kept || (kept.userId && kept.userId !== userId)) return;
    setPick(kept.pick);
    setTypedStake(kept.stake);
  }, [storageKey, isPending, userId]);

  const forgetKept = (): void => withStorage((storage) => storage.removeItem(storageKey));

  return {
    pick,
    setPick(next) {
      forgetKept();
      setPick(next);
    },
    typedStake: bet.maxStake ? typedStake : undefined,
    setTypedStake(typed) {
      forgetKept();
      setTypedStake(typed);
    },
    stake: readStake(bet, typedStake),
    keep() {
      // The way back has an option's index in its address, which is all there is to a plain bet's entry.
      if (hasOptions(bet) && !bet.hidden && !bet.maxStake) return;
      withStorage((storage) => storage.setItem(storageKey, JSON.stringify({ pick, stake: typedStake, userId })));
    },
  };
}
