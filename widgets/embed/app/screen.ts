import type { QueryClient } from "@tanstack/react-query";
import { useSyncExternalStore } from "react";
import type { ApiClient } from "../../../api/contract/client.ts";
import type { Frame, FrameWidget } from "../frame.ts";

/** A screen places one widget in a frame, as a page does in the shell. */
export interface ScreenProps {
  widget: FrameWidget;
  frame: Frame;
}

/** Reads what a screen needs to replace the server's card without a moment of loading. */
export type Prefetch = (queryClient: QueryClient, api: ApiClient, props: ScreenProps) => Promise<void>;

export const useOptions = (frame: Frame): ReturnType<Frame["getOptions"]> =>
  useSyncExternalStore(frame.onOptionsChange, frame.getOptions);
