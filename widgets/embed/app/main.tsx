import type { QueryClient } from "@tanstack/react-query";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import type { ApiClient } from "../../../api/contract/client.ts";
import { betQuery } from "../../data/bets.ts";
import { wasRefused } from "../../data/error-message.ts";
import { sessionQuery } from "../../data/session.ts";
import { loadKind } from "../../kinds/kinds.tsx";
import { surviveTranslation } from "../../ui/survive-translation.ts";
import type { FrameWidget, Mount } from "../frame.ts";
import { focusedOption, restoreFocus, waitForPointerRelease } from "./focus.ts";
import { FrameApp } from "./frame-app.tsx";
import { connectFrame } from "./frame-client.ts";
import { positionOverlays } from "./overlays.ts";
import { PerPlayer } from "./per-player.tsx";
import { startPolling } from "./polling.ts";

const screens = {
  bet: () => import("./bet-screen.tsx"),
  wallet: () => import("./wallet-screen.tsx"),
  create: () => import("./create-screen.tsx"),
  friends: () => import("./friends-screen.tsx"),
};

/** Rejects if the server cannot be reached, so the server's card stays. A 404 is left for the widget to explain. */
async function prefetch(queryClient: QueryClient, api: ApiClient, widget: FrameWidget): Promise<void> {
  await Promise.all([
    queryClient.fetchQuery(sessionQuery(api)),
    widget.name === "bet" &&
      queryClient.fetchQuery(betQuery(api, widget.code)).then(
        ({ kind }) => loadKind(kind),
        (error) => {
          if (!wasRefused(error) || error.status !== 404) throw error;
        },
      ),
  ]);
}

const mount: Mount = async (root, widget, frame) => {
  const { api, queryClient, disconnect } = connectFrame(frame, widget.name === "bet" ? widget.code : undefined);
  const [{ default: Screen }] = await Promise.all([screens[widget.name](), prefetch(queryClient, api, widget)]).catch(
    (error) => {
      disconnect();
      throw error;
    },
  );
  await waitForPointerRelease(root);

  function forgetPick(): void {
    if (widget.name === "bet") widget.initialPick = undefined;
  }

  surviveTranslation();
  const focused = focusedOption(root);
  flushSync(() =>
    createRoot(root).render(
      <FrameApp api={api} queryClient={queryClient} frame={frame}>
        <PerPlayer hasSignedOut={frame.hasSignedOut} onClear={forgetPick}>
          <Screen widget={widget} frame={frame} />
        </PerPlayer>
      </FrameApp>,
    ),
  );
  if (focused !== undefined) restoreFocus(root, focused);
  positionOverlays(root);
  startPolling(root, queryClient);
};

export default mount;
