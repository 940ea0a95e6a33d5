import { useState } from "react";
import { newIdempotencyKey } from "../../api/contract/client.ts";
import { type BetDraft, startingDraft, type Variant } from "../bet-draft/draft.ts";

interface SavedDraft {
  draft: BetDraft;
  change: (changes: Partial<BetDraft>) => void;
  /** Saved with the draft until it changes, so that a retry makes one bet even after a reload. */
  idempotencyKey: () => string;
  /** Removes the stored copy. The form shows the draft until `reset`. */
  discard: () => void;
  reset: () => void;
}

interface Saved {
  draft: BetDraft;
  key?: string;
}

/** Storage throws when it is blocked or full. The form still works then, but loses its draft on a reload. */
function withStorage<Result>(act: (storage: Storage) => Result): Result | undefined {
  try {
    return act(sessionStorage);
  } catch {
    return undefined;
  }
}

/**
 * Keeps the draft across a reload or a sign-in. Each set of initial values has its own saved draft, so that an old
 * draft never replaces a suggested question.
 */
export function useSavedDraft(variant: Variant, initial: Partial<BetDraft> = {}, name?: string): SavedDraft {
  const storageKey = `potluck:draft:${variant}:${name ?? JSON.stringify(initial)}`;
  const [saved, setSaved] = useState<Saved>(() => {
    const found: Partial<Saved> | undefined = withStorage((storage) => JSON.parse(storage.getItem(storageKey) ?? "{}"));
    return { draft: startingDraft(variant, found?.draft ?? initial), key: found?.key };
  });

  function save(next: Saved): void {
    setSaved(next);
    withStorage((storage) => storage.setItem(storageKey, JSON.stringify(next)));
  }

  return {
    draft: saved.draft,
    change: (changes) => save({ draft: { ...saved.draft, ...changes } }),
    idempotencyKey() {
      const key = saved.key ?? newIdempotencyKey();
      save({ ...saved, key });
      return key;
    },
    discard: () => withStorage((storage) => storage.removeItem(storageKey)),
    reset: () => setSaved({ draft: startingDraft(variant, initial) }),
  };
}
