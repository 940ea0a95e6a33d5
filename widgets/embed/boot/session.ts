import { type PopupMessage, popupPath } from "../../host/popup-messages.ts";
import { isSandboxed } from "./host-page.ts";

const ancestors: DOMStringList | undefined = location.ancestorOrigins;
export const tokenListeners = new Set<() => void>();

let site: string | undefined;
let storageKey: string;
/** It is empty, rather than null, once the player has chosen to sign out. */
let token: string | null = null;
let tokenChannel: BroadcastChannel | undefined;
let popup: Window | null = null;

export const getToken = (): string | null => token || null;

export const hasSignedOut = (): boolean => token === "";

/** A session belongs to one host site, so signing in is possible only once that site is known. */
export const canSignIn = (): boolean => !!site;

function updateToken(next: string | null): void {
  if (next === token) return;
  token = next;
  for (const listener of tokenListeners) listener();
}

export function setToken(next: string | null): void {
  try {
    if (next) localStorage.setItem(storageKey, next);
    else localStorage.removeItem(storageKey);
  } catch {
    // Storage is blocked, so the session lasts as long as the page.
  }
  tokenChannel?.postMessage(next);
  updateToken(next);
}

/** `parentOrigin` must come from the browser, never from a message's data, and be that of the frame's direct parent. */
export function setHostSite(parentOrigin: string): void {
  if (isSandboxed || parent === window || parentOrigin === site || !/^https?:/.test(parentOrigin)) return;
  site = parentOrigin;
  // The pages further out are in the key, so that a stranger who frames an allowed site finds it signed out.
  const outer = ancestors ? [...ancestors].slice(1) : parent === top ? [] : ["nested"];
  storageKey = `potluck:${[site, ...outer].join(" ")}`;
  tokenChannel?.close();
  let stored: string | null = null;
  try {
    tokenChannel = new BroadcastChannel(storageKey);
    // `true` is a frame without storage asking for the token. Anything else is another frame's new token.
    tokenChannel.onmessage = ({ data }) =>
      data === true ? token && tokenChannel?.postMessage(token) : updateToken(data);
  } catch {
    tokenChannel = undefined;
  }
  try {
    stored = localStorage.getItem(storageKey);
  } catch {
    tokenChannel?.postMessage(true);
  }
  updateToken(stored);
}

export function detectHostSite(): void {
  setHostSite(ancestors ? (ancestors[0] ?? "") : document.referrer && new URL(document.referrer).origin);
}

export function signIn(next: string): boolean {
  if (!site) return false;
  if (popup && !popup.closed) popup.focus();
  else popup = open(popupPath(next), "_blank", "width=460,height=720");
  return !!popup;
}

export function handlePopupMessage({ origin: sender, source, data }: MessageEvent<PopupMessage>): void {
  if (!popup || !site || source !== popup || sender !== origin) return;
  const answer = (message: PopupMessage): void => popup?.postMessage(message, origin);
  if (data.potluck === "which-site") answer({ potluck: "site", site });
  if (data.potluck === "signed-in") {
    setToken(data.token);
    answer({ potluck: "received" });
  }
}
