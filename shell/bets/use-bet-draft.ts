import { useSyncExternalStore } from "react";
import { useViewer } from "../../widgets/data/session.ts";

/** It takes a function, because an upload that ends later must add to the draft as it is by then. */
export type ChangeDraft<Draft> = (changes: (draft: Draft) => Partial<Draft>) => void;

const drafts = new Map<string, object>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function readStored(slot: string): object {
  try {
    return JSON.parse(sessionStorage.getItem(slot) ?? "{}");
  } catch {
    return {};
  }
}

function save(slot: string, draft: object): void {
  drafts.set(slot, draft);
  for (const listener of listeners) listener();
  try {
    sessionStorage.setItem(slot, JSON.stringify(draft));
  } catch {
    // Storage is blocked or full, so the draft lasts as long as the page.
  }
}

/** A draft is kept in the tab's storage, so that it outlives a reload or a trip to sign in. */
export function useBetDraft<Draft extends object>(
  kind: "comment" | "ruling" | "dispute" | "questions" | "results",
  betId: string,
  blank: Draft,
): [Draft, ChangeDraft<Draft>] {
  const slot = `potluck:${kind}:${useViewer().data?.id}:${betId}`;
  function read(): Draft {
    if (!drafts.has(slot)) drafts.set(slot, { ...blank, ...readStored(slot) });
    return drafts.get(slot) as Draft;
  }
  return [useSyncExternalStore(subscribe, read), (changes) => save(slot, { ...read(), ...changes(read()) })];
}
