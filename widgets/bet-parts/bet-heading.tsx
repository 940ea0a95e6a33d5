import type { ReactNode } from "react";
import type { Person } from "../../api/contract/schemas/accounts.ts";
import { Avatar } from "../ui/avatar.tsx";
import { Heading, type HeadingLevel } from "../ui/heading.tsx";
import "./bet-parts.css";

/** Past this many characters, the largest type would fill a phone's screen. */
const LONG_QUESTION = 110;

export interface BetHeadingProps {
  bet: { question: string; category: string; creator?: Person | null };
  badge: ReactNode;
  level: HeadingLevel;
  compact?: boolean;
  renderLink?: (question: ReactNode) => ReactNode;
}

export function BetHeading({ bet, badge, level, compact, renderLink }: BetHeadingProps): ReactNode {
  return (
    <div className="pl-bet__heading">
      <div className="pl-bet__byline">
        {bet.creator && <Avatar person={bet.creator} />}
        <p>
          {bet.creator && <b dir="auto">{bet.creator.name}</b>} <span>{bet.category}</span>
        </p>
        {badge}
      </div>
      <Heading
        level={level}
        dir="auto"
        className={`pl-bet__question${compact || bet.question.length > LONG_QUESTION ? " pl-bet__question--small" : ""}`}
      >
        {renderLink ? renderLink(bet.question) : bet.question}
      </Heading>
    </div>
  );
}
