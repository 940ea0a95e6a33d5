/** Plain HTTP has no clipboard API, but a selection can still be copied. */
function copyBySelecting(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const scratch = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  Object.assign(scratch.style, { position: "fixed", top: "0", opacity: "0" });
  // Everything outside an open modal is inert, and cannot be selected.
  (focused?.closest("dialog") ?? document.querySelector("dialog[open]") ?? document.body).append(scratch);
  scratch.select();
  scratch.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  scratch.remove();
  focused?.focus();
  return copied;
}

/**
 * Returns whether the text reached the clipboard. Browsers allow copying only during a user's gesture, so call it
 * directly from a click handler.
 */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelecting(text);
  }
}
