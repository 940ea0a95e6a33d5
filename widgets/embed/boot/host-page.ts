import type { FrameEvent } from "../frame.ts";
import type { FrameMessage } from "../host-messages.ts";

/** Under `sandbox="allow-scripts"` there is no storage, no popup and no link. */
export const isSandboxed = origin === "null";

// A frame's parent is the same page for life, so there is no other origin for "*" to reach.
const send = (message: FrameMessage): void => parent.postMessage(message, "*");

export const emit = (event: FrameEvent, code?: string): void => send({ potluck: event, code });

/** WordPress puts a secret in the frame's address, and acts on messages that repeat it. False on any other host. */
export function postToWordPress(message: "height" | "link", value: number | string): boolean {
  const secret = /secret=(\w+)/.exec(location.hash)?.[1];
  if (secret) parent.postMessage({ message, value, secret }, "*");
  return !!secret;
}

export function reportAppearance(): void {
  if (parent === window) return;
  const heightPx = innerWidth && Math.ceil(document.body.getBoundingClientRect().height);
  send({ potluck: "look", heightPx, theme: document.documentElement.dataset.theme as string, title: document.title });
  postToWordPress("height", heightPx);
}
