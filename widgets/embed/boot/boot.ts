// Inlined in every frame. With the styles, the card and the loader it must fit in 10 kB of gzip.
import { hasFailed, loadApp, showFallbackLink, startApp, widget } from "./app-loading.ts";
import { applyClientState, emitStatus, root, show } from "./card.ts";
import { isSandboxed, postToWordPress, reportAppearance } from "./host-page.ts";
import { startPolling } from "./polling.ts";
import {
  canSignIn,
  detectHostSite,
  getToken,
  handlePopupMessage,
  setHostSite,
  signIn,
  tokenListeners,
} from "./session.ts";

function startIfSignedIn(): void {
  if (getToken()) void startApp();
}

const setQuery = startPolling((view) => {
  show(view);
  startIfSignedIn();
});

addEventListener("message", (event) => {
  handlePopupMessage(event);
  if (event.source !== parent || parent === window) return;
  if (event.data?.potluck === "attributes") {
    setHostSite(event.origin);
    setQuery(`${event.data.query}`);
    applyClientState();
  } else if (event.data?.message === "ready") {
    // WordPress's script arrived after this frame, and missed its height.
    reportAppearance();
  }
});

// Pointing or focusing preloads the app. Only a click or a session starts it, so the card is not replaced mid-press.
for (const intent of ["pointermove", "pointerdown", "focusin"]) {
  addEventListener(intent, () => canSignIn() && root.querySelector("[data-press]") && loadApp());
}

addEventListener("click", (event) => {
  const link = (event.target as Element).closest("a");
  if (!link) return;
  if (isSandboxed && postToWordPress("link", link.href)) event.preventDefault();
  const { press } = link.dataset;
  if (press === undefined || !canSignIn() || hasFailed || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (press !== "sign-in") {
    if (widget.name === "group") widget.pressed = press;
    // The link to make a guess names no option.
    else widget.initialPick = press ? +press : undefined;
    link.dataset.state = "picked";
    void startApp();
  } else if (!getToken() && !signIn(link.pathname + link.search)) {
    showFallbackLink();
  }
});

addEventListener("keydown", (event) => {
  const link = event.target as HTMLElement;
  if (event.key !== " " || link.dataset.press === undefined || !canSignIn()) return;
  event.preventDefault();
  link.click();
});

// A frame that is hidden or off screen is not painted, and so its observer stays silent.
for (const change of ["load", "resize", "hashchange"]) addEventListener(change, reportAppearance);
new ResizeObserver(reportAppearance).observe(document.body);

tokenListeners.add(startIfSignedIn);
detectHostSite();
applyClientState();
emitStatus();
