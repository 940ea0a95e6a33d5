import type { FrameEvent } from "./frame.ts";

/** Messages from a frame to its host page. Any site can receive them, so they hold nothing about the player. */
export type FrameMessage =
  /** `heightPx` is 0 until the frame has been laid out. */
  { potluck: "look"; heightPx: number; theme: string; title: string } | { potluck: FrameEvent; code?: string };

/** All that a host page can tell a frame: the element's attributes, as a query string. */
export interface LoaderMessage {
  potluck: "attributes";
  query: string;
}
