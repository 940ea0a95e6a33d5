import type { FrameView } from "../frame-view.ts";
import { needsRefresh, root } from "./card.ts";

const REFRESH_MS = 10_000;

/**
 * Polls the server for a newer card while the frame is visible. Returns a function that gives the frame new attributes,
 * which the server validates and renders as it did the first ones.
 */
export function startPolling(onView: (view: FrameView) => void): (query: string) => void {
  let query = location.search.slice(1);
  let fetchedAt = Date.now();
  let hasNewAttributes = false;
  let isInView = false;

  async function refresh(): Promise<void> {
    const asked = query;
    fetchedAt = Date.now();
    try {
      // The browser's cache makes this conditional, and answers a 304 with the view that it holds.
      const response = await fetch(`?format=json&${asked}`, { credentials: "omit" });
      if (response.status >= 500) return;
      const view: FrameView = await response.json();
      // Replacing a link between the press and the release would lose the click.
      if (asked !== query || (!hasNewAttributes && root.matches(":active"))) return;
      onView(view);
      hasNewAttributes = false;
    } catch {
      // The card stays as it was until the next poll.
    }
  }

  new IntersectionObserver((entries) => {
    for (const entry of entries) isInView = entry.isIntersecting;
  }).observe(document.body);
  setInterval(() => {
    const isDue = Date.now() - fetchedAt >= REFRESH_MS;
    if (isDue && isInView && !document.hidden && (hasNewAttributes || needsRefresh())) void refresh();
  }, 1000);

  return (next) => {
    if (next === query) return;
    query = next;
    hasNewAttributes = true;
    void refresh();
  };
}
