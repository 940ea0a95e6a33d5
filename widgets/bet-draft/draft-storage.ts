export const DRAFT_KEY_PREFIX = "potluck:draft:";

/** Storage throws when it is blocked or full. The form still works then, but loses its draft on a reload. */
export function withStorage<Result>(act: (storage: Storage) => Result): Result | undefined {
  try {
    return act(sessionStorage);
  } catch {
    return undefined;
  }
}

export function forgetSavedDrafts(): void {
  withStorage((storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(DRAFT_KEY_PREFIX)) storage.removeItem(key);
  });
}
