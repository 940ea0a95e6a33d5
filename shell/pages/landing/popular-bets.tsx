import type { ReactNode } from "react";
import { Link } from "react-router";
import { withQuery } from "../../../widgets/host/with-query.ts";
import { buttonClass } from "../../../widgets/ui/button.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import { Skeleton } from "../../../widgets/ui/skeleton.tsx";
import { Badge } from "../../../widgets/ui/status-badge.tsx";
import { ideas } from "../../bets/ideas.ts";
import { PopularCard } from "../../bets/popular-card.tsx";
import { usePopular } from "../../bets/use-popular.ts";
import { signupPath } from "../../routing/paths.ts";
import styles from "./cards.module.css";
import { LandingSection } from "./sections.tsx";

function IdeaCards({ isSignedIn }: { isSignedIn: boolean }): ReactNode {
  return (
    <LandingSection id="ideas" title="Need an idea?" lead="Borrow one of these and make it your own.">
      {ideas.map(({ name, draft }) => {
        const form = withQuery("/create-bet", { idea: name });
        return (
          <li key={name} className={styles.idea}>
            <Panel cloth>
              <div className="pl-row pl-row--spread">
                <Badge tone="yellow">Idea</Badge>
                <span className="pl-muted pl-small">${draft.stake} each</span>
              </div>
              <h3>{draft.question}</h3>
              <ul className={styles.options}>
                {draft.options.map((option) => (
                  <li key={option}>{option}</li>
                ))}
              </ul>
              <Link to={isSignedIn ? form : signupPath(form)} className={buttonClass()}>
                Use this idea <span className="pl-sr-only">{draft.question}</span>
              </Link>
            </Panel>
          </li>
        );
      })}
    </LandingSection>
  );
}

/** Shows ideas for bets when there are no public bets, or when they fail to load. */
export function PopularBets({ isSignedIn }: { isSignedIn: boolean }): ReactNode {
  const { data, isPending } = usePopular({ visibility: "public", limit: 3, offset: 0 });
  if (isPending) return <Skeleton label="Loading popular bets..." />;
  if (!data?.bets.length) return <IdeaCards isSignedIn={isSignedIn} />;
  return (
    <LandingSection id="popular" title="Popular right now" lead="Public bets, open to any player with a hunch.">
      {data.bets.map((bet) => (
        <PopularCard key={bet.id} bet={bet} to={`/b/${bet.shareCode}`} headingLevel={3} />
      ))}
    </LandingSection>
  );
}
