import type { QueryClient } from "@tanstack/react-query";
import type { ComponentType } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import type { ApiClient } from "../../../api/contract/client.ts";
import { wasRefused } from "../../data/error-message.ts";
import { sessionQuery } from "../../data/session.ts";
import { surviveTranslation } from "../../ui/survive-translation.ts";
import type { FrameWidget, Mount } from "../frame.ts";
import { focusedOption, restoreFocus, waitForPointerRelease } from "./focus.ts";
import { FrameApp } from "./frame-app.tsx";
import { connectFrame } from "./frame-client.ts";
import { positionOverlays } from "./overlays.ts";
import { PerPlayer } from "./per-player.tsx";
import { startPolling } from "./polling.ts";
import type { Prefetch, ScreenProps } from "./screen.ts";

interface Screen {
  default: ComponentType<ScreenProps>;
  prefetch?: Prefetch;
}

const screens: Record<FrameWidget["name"], () => Promise<Screen>> = {
  bet: () => import("./bet-screen.tsx"),
  wallet: () => import("./wallet-screen.tsx"),
  create: () => import("./create-screen.tsx"),
  friends: () => import("./friends-screen.tsx"),
  group: () => import("./group-screen.tsx"),
};

/** Rejects if the server cannot be reached, so the server's card stays. A 404 is left for the widget to explain. */
async function loadScreen(queryClient: QueryClient, api: ApiClient, props: ScreenProps): Promise<Screen["default"]> {
  const screen = await screens[props.widget.name]();
  await Promise.all([
    queryClient.fetchQuery(sessionQuery(api)),
    screen.prefetch?.(queryClient, api, props).catch((error) => {
      if (!wasRefused(error) || error.status !== 404) throw error;
    }),
  ]);
  return screen.default;
}

const mount: Mount = async (root, widget, frame) => {
  const { api, queryClient, disconnect } = connectFrame(frame, "code" in widget ? widget.code : undefined);
  const Screen = await loadScreen(queryClient, api, { widget, frame }).catch((error) => {
    disconnect();
    throw error;
  });
  await waitForPointerRelease(root);

  function forgetPick(): void {
    if (widget.name === "bet") widget.initialPick = undefined;
    if (widget.name === "group") widget.pressed = undefined;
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
