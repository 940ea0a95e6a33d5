import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { resultClause } from "../../../api/contract/describe-status.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import type { Evidence } from "../../../api/contract/schemas/comments.ts";
import { errorMessage } from "../../../widgets/data/error-message.ts";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import { hasAttached } from "./attached.ts";
import { Attachments, CommentText } from "./comment-body.tsx";
import { useEvidence } from "./comment-queries.ts";
import styles from "./comments.module.css";

/** Shows a failure to load the evidence, which would otherwise look like a claim with no evidence. */
export function EvidenceFailure({ query: { error, refetch } }: { query: UseQueryResult<Evidence[]> }): ReactNode {
  if (!error) return null;
  return (
    <Notice tone="error" title="Failed to fetch the evidence" onRetry={refetch}>
      {errorMessage(error, "Please try again.")}
    </Notice>
  );
}

/** What came with the rulings. Once a ruling is disputed, its evidence sits by its claim instead. */
export function EvidencePanel({ bet }: { bet: Bet }): ReactNode {
  const query = useEvidence(bet);
  const rulings = query.data?.filter((each) => each.takenBack || (!bet.dispute && hasAttached(each))).reverse();
  if (!rulings?.length) return !bet.dispute && <EvidenceFailure query={query} />;
  return (
    <Panel title="Evidence" aria-label="Evidence">
      {rulings.map((ruling) => (
        <div key={ruling.id} className={styles.ruling} data-taken-back={ruling.takenBack || undefined}>
          <p>
            <b dir="auto">{ruling.author.name}</b> {ruling.takenBack ? "first ruled" : "ruled"} that{" "}
            {resultClause(bet, ruling.result)}
            {ruling.takenBack && ", then took that back"}
          </p>
          {ruling.takenBack && <CommentText text={ruling.text} className="pl-muted pl-small" />}
          <Attachments content={ruling} />
        </div>
      ))}
    </Panel>
  );
}
