import { type ReactNode, useState } from "react";
import { useOutside } from "../host/provider.tsx";
import { Button } from "./button.tsx";
import { EmptyState } from "./empty-state.tsx";
import type { IconName } from "./icon.tsx";
import { OwnWindowLink, ownUrl } from "./own-window.tsx";
import { Panel } from "./panel.tsx";
import { PlayMoneyNote } from "./play-money-note.tsx";

interface SignInAttempt {
  /** The URL of the page on Potluck's own site that offers the same action. */
  href: string;
  /** Whether the last attempt could not open the sign-in window, which leaves `href` as the only way to sign in. */
  isBlocked: boolean;
  /** Starts signing in. It is undefined when the host page offers no sign-in. */
  start?: () => void;
}

/**
 * Signs in from a widget on another site, and returns undefined on Potluck's own pages. `start` may open a popup, so
 * call it from a click handler.
 */
export function useSignInElsewhere(): ((page: string) => SignInAttempt) | undefined {
  const outside = useOutside();
  const [isBlocked, setBlocked] = useState(false);
  if (!outside) return undefined;
  const { signIn } = outside;
  return (page) => ({ href: ownUrl(outside, page), isBlocked, start: signIn && (() => setBlocked(!signIn(page))) });
}

/** Shows the link to Potluck even when a popup did open, because a popup that fails to answer cannot be detected. */
export function SignInElsewhere({ attempt, label = "Sign In" }: { attempt: SignInAttempt; label?: string }): ReactNode {
  const { href, isBlocked, start } = attempt;
  return (
    <div className="pl-stack pl-stack--tight">
      {start && (
        <Button variant={isBlocked ? "secondary" : "primary"} onClick={start}>
          {label}
        </Button>
      )}
      {isBlocked && (
        <p className="pl-muted pl-small" role="alert">
          This page kept the sign-in window from working. You can do the same on Potluck.
        </p>
      )}
      <OwnWindowLink href={href} variant={start && !isBlocked ? "link" : "primary"}>
        Continue on Potluck
      </OwnWindowLink>
    </div>
  );
}

interface SignedOutProps {
  attempt: SignInAttempt;
  icon: IconName;
  title: string;
  children: ReactNode;
}

/** What the wallet and friends widgets show to a signed-out visitor on another site. */
export function SignedOutElsewhere({ attempt, ...state }: SignedOutProps): ReactNode {
  return (
    <Panel cloth className="pl-widget">
      <EmptyState {...state} action={<SignInElsewhere attempt={attempt} />} />
      <PlayMoneyNote>No cash value.</PlayMoneyNote>
    </Panel>
  );
}
