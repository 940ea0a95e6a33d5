import { formatTime } from "../../ui/time-text.ts";
import type { FrameState, FrameView } from "../frame-view.ts";
import { emit, reportAppearance } from "./host-page.ts";
import { canSignIn } from "./session.ts";

export const page = document.documentElement;
export const root = document.querySelector("main") as HTMLElement;
const problemBox = root.nextElementSibling as HTMLElement;

export const optionListeners = new Set<() => void>();
export let state: FrameState = JSON.parse(root.dataset.state as string);

let isAppMounted = false;
let shownCard: string | undefined;
let shownProblem: string | undefined;

/** Records whether the React app owns the content of `root`. It is set back to false if the app fails to start. */
export function setAppMounted(isMounted: boolean): void {
  isAppMounted = isMounted;
}

export const needsRefresh = (): boolean => state.isLive && !isAppMounted;

/** Finishes the server's markup in the browser: applies the theme and styles, and shows times in the reader's zone. */
export function applyClientState(): void {
  page.dataset.theme = state.theme;
  page.dataset.style = state.style;
  // The Content Security Policy refuses a style attribute in markup, but allows one that a script sets.
  for (const element of document.querySelectorAll<HTMLElement>("[data-style]")) {
    element.style.cssText = element.dataset.style as string;
  }
  if (!isAppMounted) {
    for (const time of root.querySelectorAll("time")) time.textContent = formatTime(time.dateTime);
    for (const link of root.querySelectorAll("[data-press]")) link.role = canSignIn() ? "button" : null;
  }
  reportAppearance();
}

export function emitStatus(): void {
  emit(root.hidden ? "error" : "ready", "code" in state.widget ? state.widget.code : undefined);
}

export function show({ state: next, card, problem }: FrameView): void {
  const isSameOptions = JSON.stringify(next.options) === JSON.stringify(state.options);
  // A bad attribute only hides the app, which keeps its options and all that was typed.
  const keepsOptions = isSameOptions || !!problem;
  state = keepsOptions ? { ...next, options: state.options } : next;
  if (!keepsOptions) for (const listener of optionListeners) listener();

  if (!isAppMounted && card !== shownCard) {
    const focused = (document.activeElement as HTMLElement | null)?.dataset.press;
    root.innerHTML = card;
    shownCard = card;
    if (focused !== undefined && document.hasFocus()) {
      root.querySelector<HTMLElement>(`[data-press="${focused}"]`)?.focus({ preventScroll: true });
    }
  }
  if (problem !== shownProblem) problemBox.innerHTML = problem;
  shownProblem = problem;
  const hasVisibilityChanged = root.hidden !== !!problem;
  root.hidden = !!problem;
  applyClientState();
  if (hasVisibilityChanged) emitStatus();
}
