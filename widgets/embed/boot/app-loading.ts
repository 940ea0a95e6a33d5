import type { Frame, FrameWidget, Mount } from "../frame.ts";
import { optionListeners, page, root, setAppMounted, state } from "./card.ts";
import { emit } from "./host-page.ts";
import { getToken, setToken, signIn, tokenListeners } from "./session.ts";

const subscribeTo =
  (listeners: Set<() => void>) =>
  (listener: () => void): (() => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };

const frame: Frame = {
  getToken,
  forgetToken: () => setToken(null),
  onTokenChange: subscribeTo(tokenListeners),
  signIn,
  // The boot script has already emitted `ready` for the server's card.
  emit: (event, code) => event === "ready" || emit(event, code),
  getOptions: () => state.options,
  onOptionsChange: subscribeTo(optionListeners),
};

/** This object is mutated rather than replaced, so that a pick made while the app is starting still reaches it. */
export const widget: FrameWidget & { initialPick?: number } = state.widget;

let loading: Promise<Mount | undefined> | undefined;
let hasStarted = false;
export let hasFailed = false;

function fetchFile(href: string): Promise<unknown> | undefined {
  const link = document.createElement("link");
  const isSheet = href.endsWith(".css");
  link.rel = isSheet ? "stylesheet" : "modulepreload";
  link.href = href;
  document.head.append(link);
  if (isSheet) return new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
}

export function loadApp(): Promise<Mount | undefined> {
  const [entry, ...others] = state.app;
  loading ??= Promise.all([import(/* @vite-ignore */ entry as string), ...others.map(fetchFile)]).then(
    ([main]) => main.default,
    () => undefined,
  );
  return loading;
}

/** Shows the plain link to the same action on Potluck's own site. */
export const showFallbackLink = (): void => page.classList.add("pl-frame--stuck");

export async function startApp(): Promise<void> {
  if (hasStarted || root.hidden) return;
  hasStarted = true;
  root.ariaBusy = "true";
  try {
    const mount = (await loadApp()) as Mount;
    setAppMounted(true);
    await mount(root, widget, frame);
  } catch {
    hasFailed = true;
    setAppMounted(false);
    showFallbackLink();
    emit("error", "code" in widget ? widget.code : undefined);
  }
  root.ariaBusy = null;
}
