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
    // Kept for the menu, in place of a banner over the first bet that someone is sent.
    event.preventDefault();
    savedPrompt = event as InstallPrompt;
  });
  // Not in the HTML, from which Chromium could make its one savedPrompt before anything listened for it.
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "/app.webmanifest" }));
  addEventListener("appinstalled", () => (savedPrompt = undefined));
  // Plain HTTP has no service workers, and private windows may refuse them. Only the offline page is lost.
  if (import.meta.env.PROD) navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
}
