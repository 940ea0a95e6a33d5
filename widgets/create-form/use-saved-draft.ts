import { useState } from "react";
import { newIdempotencyKey } from "../../api/contract/client.ts";
import { type BetDraft, startingDraft, type Variant } from "../bet-draft/draft.ts";
import { DRAFT_KEY_PREFIX, withStorage } from "../bet-draft/draft-storage.ts";
import { useViewer } from "../data/session.ts";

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
  /** Who typed it, if they were signed in. Nobody else who signs in is shown it. */
  ownerId?: string;
}

/**
 * Keeps the draft across a reload or a sign-in. Each set of initial values has its own saved draft, so that an old
 * draft never replaces a suggested question.
 */
export function useSavedDraft(
  variant: Variant,
  { initial = {}, draftName, group = "" }: { initial?: Partial<BetDraft>; draftName?: string; group?: string },
): SavedDraft {
  const storageKey = `${DRAFT_KEY_PREFIX}${variant}${group}:${draftName ?? JSON.stringify(initial)}`;
  const viewerId = useViewer().data?.id;
  const [stored, setSaved] = useState<Saved>(() => {
    const found: Partial<Saved> | undefined = withStorage((storage) => JSON.parse(storage.getItem(storageKey) ?? "{}"));
    return { draft: startingDraft(variant, found?.draft ?? initial), key: found?.key, ownerId: found?.ownerId };
  });
  const isAnothers = viewerId && stored.ownerId && stored.ownerId !== viewerId;
  const saved: Saved = isAnothers ? { draft: startingDraft(variant, initial) } : stored;

  function save(changed: Saved): void {
    const next = { ...changed, ownerId: viewerId ?? saved.ownerId };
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
