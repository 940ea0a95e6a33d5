/** Chromium's savedPrompt to install the app. It can be shown once. */
interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

let savedPrompt: InstallPrompt | undefined;

export const installPrompt = (): InstallPrompt | undefined => savedPrompt;

export function showInstallPrompt(): void {
  savedPrompt?.prompt();
  savedPrompt = undefined;
}

export function setUpInstallation(): void {
  addEventListener("beforeinstallprompt", (event) => {
    // The prompt is saved for the account menu, so that no banner covers the first bet that someone opens.
    event.preventDefault();
    savedPrompt = event as InstallPrompt;
  });
  // The manifest is linked here and not in the HTML, or Chromium could fire its one prompt before the listener exists.
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "/app.webmanifest" }));
  addEventListener("appinstalled", () => (savedPrompt = undefined));
  // Plain HTTP has no service workers, and private windows may refuse them. The offline page and push are lost.
  if (import.meta.env.PROD) navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
}
