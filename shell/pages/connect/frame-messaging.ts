import { useEffect, useState } from "react";
import type { PopupMessage } from "../../../widgets/host/popup-messages.ts";

const ANSWER_TIMEOUT_MS = 4000;

/** Sends to the frame that opened this window, and waits for its answer. Null when none comes. */
export function askFrame<Kind extends PopupMessage["potluck"]>(
  message: PopupMessage,
  answerKind: Kind,
): Promise<Extract<PopupMessage, { potluck: Kind }> | null> {
  const opener: Window | null = window.opener;
  if (!opener || opener.closed) return Promise.resolve(null);
  return new Promise((resolve) => {
    const listening = new AbortController();
    const settle: typeof resolve = (answer) => {
      listening.abort();
      resolve(answer);
    };
    const onMessage = ({ origin, source, data }: MessageEvent): void => {
      if (origin === location.origin && source === opener && data?.potluck === answerKind) settle(data);
    };
    addEventListener("message", onMessage, { signal: listening.signal });
    setTimeout(settle, ANSWER_TIMEOUT_MS, null);
    opener.postMessage(message, location.origin);
  });
}

/** The site that the opening frame is on: undefined while asking, and null when no frame of ours answers. */
export function useHostSite(): string | null | undefined {
  const [site, setSite] = useState<string | null>();
  useEffect(() => {
    void askFrame({ potluck: "which-site" }, "site").then((answer) => setSite(answer?.site ?? null));
  }, []);
  return site;
}
