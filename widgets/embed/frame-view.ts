import type { Frame, FrameWidget } from "./frame.ts";

/** What the server decided about a frame, from its address. */
export interface FrameState {
  widget: FrameWidget;
  /** Also the value of `color-scheme`. */
  theme: "light" | "dark" | "light dark";
  /** Declarations for the root element. */
  style: string;
  options: ReturnType<Frame["getOptions"]>;
  /** The React app's entry, then every other file that this widget needs. */
  app: string[];
  /** Whether the card can still change, and so is worth polling. */
  isLive: boolean;
}

/** A frame's address answers with this under `format=json`. One of `card` and `problem` holds markup. */
export interface FrameView {
  state: FrameState;
  card: string;
  problem: string;
}
