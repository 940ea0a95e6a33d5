import "../widgets/ui/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { surviveTranslation } from "../widgets/ui/survive-translation.ts";
import { App } from "./app/app.tsx";
import { setUpInstallation } from "./installing/install-prompt.ts";
import { preloadPage } from "./routing/pages.ts";

/**
 * For a link, the server renders the bet's card or the group's invitation into the HTML. It stays until the page has a heading or an error
 * to show.
 */
function removePrerenderedWhenReady(root: HTMLElement): void {
  const prerendered = document.querySelector(".prerendered");
  if (!prerendered) return;
  const watcher = new MutationObserver(() => {
    if (!root.querySelector('main :is(h1, [role="alert"])')) return;
    prerendered.remove();
    watcher.disconnect();
  });
  watcher.observe(root, { childList: true, subtree: true });
}

function render(): void {
  const root = document.getElementById("root");
  if (!root) throw new Error("This page has no #root to render into.");
  removePrerenderedWhenReady(root);
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}

surviveTranslation();
setUpInstallation();

// The app renders even if the page fails to load, because the layout's error boundary then shows the failure.
preloadPage(location.pathname).then(render, render);
