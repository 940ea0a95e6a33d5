import type { Frame, FrameWidget, Mount } from "../frame.ts";
import { optionListeners, page, root, setAppMounted, state } from "./card.ts";
import { emit } from "./host-page.ts";
import { getToken, hasSignedOut, setToken, signIn, tokenListeners } from "./session.ts";

const subscribeTo =
  (listeners: Set<() => void>) =>
  (listener: () => void): (() => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };

const frame: Frame = {
  getToken,
  forgetToken: () => setToken(null),
  signOut: () => setToken(""),
  hasSignedOut,
  onTokenChange: subscribeTo(tokenListeners),
  signIn,
  // The boot script has already emitted `ready` for the server's card.
  emit: (event, code) => event === "ready" || emit(event, code),
  getOptions: () => state.options,
  onOptionsChange: subscribeTo(optionListeners),
};

/** This object is mutated rather than replaced, so that a pick made while the app is starting still reaches it. */
export const widget: FrameWidget & { initialPick?: number; pressed?: string } = state.widget;

const LONGEST_RETRY_MS = 30_000;

let loading: Promise<Mount | undefined> | undefined;
let hasStarted = false;
let retryMs = 1000;
export let hasFailed = false;

function loadFile(href: string): Promise<unknown> {
  if (!href.endsWith(".css")) return import(/* @vite-ignore */ href);
  return new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror })),
  );
}

/** Gives undefined if any of the app's files could not be loaded. */
export function loadApp(): Promise<Mount | undefined> {
  loading ??= Promise.all(state.app.map(loadFile)).then(
    ([main]) => (main as { default: Mount }).default,
    () => undefined,
  );
  return loading;
}

/** Shows the plain link to the same action on Potluck's own site. */
export const showFallbackLink = (): void => page.classList.add("pl-frame--stuck");

/**
 * A browser never asks again for a module that failed, so the frame reloads once the files are back. It does so only
 * once, in case something forbids them to run.
 */
async function reloadIfFilesAreBack(): Promise<void> {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (navigation?.type === "reload") return;
  const answers = await Promise.all(state.app.map((href) => fetch(href, { credentials: "omit" })));
  if (answers.every(({ ok }) => ok)) location.reload();
}

/** While this fails, the server's card stays and its options are plain links. */
async function mountUntilItWorks(): Promise<void> {
  try {
    const mount = await loadApp();
    if (!mount) {
      if (hasFailed) await reloadIfFilesAreBack();
      throw new Error("The app did not load.");
    }
    setAppMounted(true);
    await mount(root, widget, frame);
    hasFailed = false;
  } catch {
    if (!hasFailed) emit("error", "code" in widget ? widget.code : undefined);
    hasFailed = true;
    setAppMounted(false);
    showFallbackLink();
    setTimeout(mountUntilItWorks, retryMs);
    retryMs = Math.min(retryMs * 1.5, LONGEST_RETRY_MS);
  }
  root.ariaBusy = null;
}

export async function startApp(): Promise<void> {
  if (hasStarted || root.hidden) return;
  hasStarted = true;
  root.ariaBusy = "true";
  await mountUntilItWorks();
}
