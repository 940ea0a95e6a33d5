import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useSyncExternalStore } from "react";
import { useViewer } from "../../widgets/data/session.ts";
import { connect } from "./connection.ts";
import { createRefresher } from "./refresher.ts";

/** A page's queries settle within this, so it opens one stream and not one for each. */
const DEBOUNCE_MS = 100;

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

/**
 * Keeps what is on screen current. A hidden tab closes its stream, since HTTP/1.1 allows a site only six connections.
 */
export function useLiveUpdates(): void {
  const queryClient = useQueryClient();
  const { data: user } = useViewer();
  const isVisible = useSyncExternalStore(onVisibilityChange, () => !document.hidden);
  const viewerId = user === null ? null : user?.id;

  useEffect(() => {
    if (!isVisible || viewerId === undefined) return;
    const refresher = createRefresher(queryClient);
    const connection = connect(refresher, viewerId !== null);
    let timer: ReturnType<typeof setTimeout> | undefined;
    function followSoon(): void {
      timer ??= setTimeout(() => {
        timer = undefined;
        connection.follow(refresher.betsOnScreen());
      }, DEBOUNCE_MS);
    }
    const unsubscribe = queryClient.getQueryCache().subscribe(followSoon);
    followSoon();
    return () => {
      unsubscribe();
      clearTimeout(timer);
      connection.close();
      refresher.stop();
    };
  }, [queryClient, viewerId, isVisible]);
}
