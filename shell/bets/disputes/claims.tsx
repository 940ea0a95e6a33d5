import type { ReactNode } from "react";
import { resultClause, rulerOf } from "../../../api/contract/describe-status.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import type { Evidence } from "../../../api/contract/schemas/comments.ts";
import type { Dispute } from "../../../api/contract/schemas/disputes.ts";
import { Spinner } from "../../../widgets/ui/spinner.tsx";
import { Attachments, CommentText } from "../comments/comment-body.tsx";
import { useEvidence } from "../comments/comment-queries.ts";
import { EvidenceFailure } from "../comments/evidence-panel.tsx";
import { ChangedResults } from "../pools/changed-results.tsx";
import styles from "./claims.module.css";

interface ClaimProps {
  who: string;
  says: string;
  why: string | null;
  evidence: Evidence | undefined;
  children?: ReactNode;
}

function Claim({ who, says, why, evidence, children }: ClaimProps): ReactNode {
  return (
    <div className={`${styles.claim} pl-stack pl-stack--tight`}>
      <div>
        <p>
          <b dir="auto">{who}</b> {says}
        </p>
        {children}
        <CommentText text={why} className="pl-muted pl-small" />
      </div>
      {evidence && <Attachments content={evidence} />}
    </div>
  );
}

/** The two sides of a dispute, in their own words, each with its evidence. */
export function Claims({ bet, dispute }: { bet: Bet; dispute: Dispute }): ReactNode {
  const { ruling, claim, by, reason } = dispute;
  const query = useEvidence(bet);
  const evidenceFor = (kind: Evidence["kind"]): Evidence | undefined =>
    query.data?.find((each) => each.kind === kind && !each.takenBack);
  return (
    <>
      <div className={styles.claims}>
        <Claim
          who={rulerOf(bet).name}
          says={`ruled that ${resultClause(bet, ruling)}`}
          why={dispute.rulingNote}
          evidence={evidenceFor("ruling")}
        />
        <Claim
          who={by?.name ?? "A player"}
          says={`says that ${resultClause(bet, claim)}`}
          why={reason}
          evidence={evidenceFor("dispute")}
        >
          <ChangedResults bet={bet} changes={claim} showsEntered={dispute.verdict !== "overturned"} />
        </Claim>
      </div>
      {query.isLoading && <Spinner label="Loading the evidence..." />}
      <EvidenceFailure query={query} />
    </>
  );
}
