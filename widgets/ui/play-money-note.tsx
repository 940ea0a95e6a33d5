import type { ReactNode } from "react";
import { Icon } from "./icon.tsx";
import "./play-money-note.css";

/** Reminds players that the money is not real. It belongs on every card and every screen that moves money. */
export function PlayMoneyNote({ children = "Just for fun, with no cash value." }: { children?: ReactNode }): ReactNode {
  return (
    <p className="pl-play-money">
      <Icon name="sparkle" /> <b>Play money.</b> {children}
    </p>
  );
}
