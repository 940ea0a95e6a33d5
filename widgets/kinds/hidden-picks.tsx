import type { ReactNode } from "react";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import { AvatarStack } from "../ui/avatar.tsx";
import { Icon } from "../ui/icon.tsx";

/** Says how many picks or guesses there are, and when they will be shown. */
export function wordHidden({ participantCount: count, status }: Bet, one: string, many: string): string {
  const subject =
    count === 1 ? `1 ${one} is` : `${count > 0 ? `${count.toLocaleString("en-US")} ` : "All "}${many} are`;
  return `${subject} hidden${status === "cancelled" ? "" : " until betting closes"}.`;
}

/** Goes under a bet's options, to say who has picked while nobody may see what. */
export function HiddenPicks({ bet }: { bet: Bet }): ReactNode {
  if (!bet.picksHidden) return null;
  return (
    <p className="pl-row pl-muted pl-small">
      <AvatarStack people={bet.entries} total={bet.participantCount} max={6} />{" "}
      <span>
        <Icon name="lock" /> {wordHidden(bet, "pick", "picks")}
      </span>
    </p>
  );
}
