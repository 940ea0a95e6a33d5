import { Fragment, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { forgetSavedDrafts } from "../../bet-draft/draft-storage.ts";
import { useViewer } from "../../data/session.ts";

interface PerPlayerProps {
  /** Whether the player chose to sign out, as opposed to their session being refused. */
  hasSignedOut: () => boolean;
  onClear?: () => void;
  children: ReactNode;
}

/**
 * Starts a widget afresh when its player signs out or another signs in, so that nobody inherits a draft, a pick or a
 * share screen. A visitor who signs in keeps theirs, and so does a player whose session was refused.
 */
export function PerPlayer({ hasSignedOut, onClear, children }: PerPlayerProps): ReactNode {
  const viewerId = useViewer().data?.id;
  const lastPlayerId = useRef(viewerId);
  const [turn, setTurn] = useState(0);

  useLayoutEffect(() => {
    if (viewerId === lastPlayerId.current || (!viewerId && !hasSignedOut())) return;
    if (lastPlayerId.current) {
      forgetSavedDrafts();
      onClear?.();
      setTurn(turn + 1);
    }
    lastPlayerId.current = viewerId;
  });

  return <Fragment key={turn}>{children}</Fragment>;
}
