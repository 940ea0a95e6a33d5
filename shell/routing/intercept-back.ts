/*
 * Lets Back close a dialog or undo a step. When one opens, the page's history entry is marked as covered and a copy is
 * pushed over it, so Back lands on the covered entry. Closing by hand leaves the copy in place, because going back by
 * script would race with any navigation that follows. Back and Forward pass over a covered entry instead.
 */

/** What is open, oldest first. */
const closers: (() => void)[] = [];

/** React Router numbers its entries in `idx`, which tells Back from Forward. A copy has its original's number. */
let lastIndex: number = history.state?.idx ?? 0;

function coverEntry(): void {
  const { state } = history;
  lastIndex = state?.idx ?? lastIndex;
  if (state?.isCopy && !state.isCovered) return;
  history.replaceState({ ...state, isCovered: true }, "");
  history.pushState({ ...state, isCovered: false, isCopy: true }, "");
}

// This runs before the router's own listener, so that a page which is passed over is never drawn.
addEventListener("popstate", (event) => {
  const { state } = history;
  const isForward = state?.idx > lastIndex;
  lastIndex = state?.idx ?? lastIndex;
  if (!state?.isCovered) return;
  const close = closers.at(-1);
  if (close) {
    history.replaceState({ ...state, isCovered: false }, "");
    if (closers.length > 1) coverEntry();
    close();
    return;
  }
  if (lastIndex > 0) event.stopImmediatePropagation();
  history.go(isForward ? 1 : -1);
});

export function interceptBack(close: () => void): () => void {
  closers.push(close);
  coverEntry();
  return () => void closers.splice(closers.indexOf(close), 1);
}
