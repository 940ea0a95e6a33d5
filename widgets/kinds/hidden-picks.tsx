import type { ReactNode } from "react";
import { wordHidden } from "../../api/contract/describe-picks.ts";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import { AvatarStack } from "../ui/avatar.tsx";
import { Icon } from "../ui/icon.tsx";

/** Goes under a bet's options, to say who has picked while nobody may see what. */
export function HiddenPicks({ bet }: { bet: Bet }): ReactNode {
  if (!bet.picksHidden) return null;
  return (
    <p className="pl-row pl-muted pl-small">
      <AvatarStack people={bet.entries} total={bet.participantCount} max={6} />{" "}
      <span>
        <Icon name="lock" /> {wordHidden(bet)}
      </span>
    </p>
  );
}
