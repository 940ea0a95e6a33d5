import type { QueryClient } from "@tanstack/react-query";
import { isChangeable, isShared } from "../../data/refresh.ts";

const POLL_MS = 15_000;
/** A bet or a group is refetched at every poll. Personal data changes less often, and is refetched at every other one. */
const PERSONAL_MS = 2 * POLL_MS;

/** Reaches the other frames on the same site. Browsers that block storage may refuse it. */
function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel("potluck:changed");
  } catch {
    return undefined;
  }
}

/** Polls only while the frame can be seen. A stream for each card would use up the browser's six connections. */
export function startPolling(root: HTMLElement, queryClient: QueryClient): void {
  let isOnScreen = false;
  let changedAt = 0;

  function refresh(): void {
    if (!isOnScreen || document.hidden) return;
    // A second of slack, because an answer arrives a little after the poll that asked for it.
    const dueBefore = (ageMs: number): number => Math.max(changedAt, Date.now() - ageMs + 1000);
    void queryClient.invalidateQueries(
      {
        predicate: (query) =>
          isChangeable(query) && query.state.dataUpdatedAt <= dueBefore(isShared(query) ? POLL_MS / 2 : PERSONAL_MS),
      },
      { cancelRefetch: false },
    );
  }

  function refreshAll(): void {
    changedAt = Date.now();
    refresh();
  }

  new IntersectionObserver((entries) => {
    isOnScreen = entries.at(-1)?.isIntersecting ?? false;
    refresh();
  }).observe(root);
  setInterval(refresh, POLL_MS);
  // The player may be back from a ruling, a withdrawal or a revocation in Potluck's own window.
  document.addEventListener("visibilitychange", refreshAll);

  const channel = openChannel();
  channel?.addEventListener("message", refreshAll);
  queryClient.getMutationCache().subscribe((event) => {
    if (event.type === "updated" && event.action.type === "success") channel?.postMessage(null);
  });
}
