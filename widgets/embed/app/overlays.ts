const DIALOG_GAP_PX = 12;

/**
 * Measures how much of the frame is below the reader's screen. The frame is as tall as its content, so its own viewport
 * cannot tell.
 */
function measureVisiblePart(): void {
  const page = document.documentElement;
  const observer = new IntersectionObserver(([entry]) => {
    observer.disconnect();
    if (!entry?.isIntersecting) return;
    page.style.setProperty("--pl-unseen-below", `${entry.boundingClientRect.bottom - entry.intersectionRect.bottom}px`);
  });
  observer.observe(page);
}

/** Keeps toasts in the visible part of the frame, opens a dialog near the click, and grows the frame to hold it. */
export function positionOverlays(root: HTMLElement): void {
  function placeDialogNearClick({ target }: Event): void {
    measureVisiblePart();
    if (!(target instanceof Element) || root.querySelector("dialog[open]")) return;
    const top = target.getBoundingClientRect().top + scrollY - 120;
    root.style.setProperty("--pl-dialog-top", `${Math.max(DIALOG_GAP_PX, top)}px`);
  }
  addEventListener("click", placeDialogNearClick, { capture: true });

  function growToFitDialog(): void {
    const dialog = root.querySelector<HTMLElement>("dialog[open]");
    if (dialog) {
      // A bare iframe cannot grow, so the dialog first moves up into the room that there is.
      const top = Math.min(dialog.offsetTop, scrollY + innerHeight - dialog.offsetHeight - DIALOG_GAP_PX);
      root.style.setProperty("--pl-dialog-top", `${Math.max(DIALOG_GAP_PX, top)}px`);
    }
    root.style.minHeight = dialog ? `${dialog.offsetTop + dialog.offsetHeight + DIALOG_GAP_PX}px` : "";
  }
  const sizes = new ResizeObserver(() => requestAnimationFrame(growToFitDialog));
  new MutationObserver(() => {
    sizes.disconnect();
    const dialog = root.querySelector("dialog[open]");
    if (dialog) sizes.observe(dialog);
    growToFitDialog();
    measureVisiblePart();
  }).observe(root, { subtree: true, childList: true, attributeFilter: ["open"] });
}
