const CONTROLS = "a[href], button, input, select, textarea";

/** Replacing what is under a finger would lose the click, which needs the same element at both ends of the press. */
export async function waitForPointerRelease(root: HTMLElement): Promise<void> {
  while (root.matches(":active")) await new Promise((resolve) => setTimeout(resolve, 50));
}

/** Where the keyboard is in the server's card: the place of an option, -1 for anywhere else, or undefined. */
export function focusedOption(root: HTMLElement): number | undefined {
  const focused = document.activeElement;
  if (!focused || !root.contains(focused)) return undefined;
  return [...root.querySelectorAll(".pl-option")].indexOf(focused);
}

/**
 * Puts focus back after the app has replaced the server's card. An open confirmation takes it first, because the reader
 * has just pressed an option. A field comes before other controls, because it replaces the link to make a guess.
 */
export function restoreFocus(root: HTMLElement, option: number): void {
  const target =
    root.querySelector<HTMLElement>(".pl-bet__next:has(form)") ??
    root.querySelectorAll<HTMLElement>("button.pl-option")[option] ??
    root.querySelector<HTMLElement>("input") ??
    root.querySelector<HTMLElement>(CONTROLS);
  target?.focus({ preventScroll: true });
}

/**
 * Call before a change that may remove the focused control. It never takes focus from the host page or another frame.
 */
export function moveFocusToContainer(): void {
  const focused = document.activeElement;
  if (focused?.matches("button, a"))
    focused.parentElement?.closest<HTMLElement>('[tabindex="-1"]')?.focus({ preventScroll: true });
}
