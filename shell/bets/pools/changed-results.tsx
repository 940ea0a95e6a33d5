import type { ReactNode } from "react";
import type { BetResult } from "../../../api/contract/kinds/kind.ts";
import { isPoolAnswers } from "../../../api/contract/kinds/pool.ts";
import { wordQuestionResult } from "../../../api/contract/pool-points.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { counted } from "../../../api/contract/text.ts";
import { usePoolQuestions } from "../../../widgets/data/pools.ts";

const UNFOLDED = 3;

interface ChangedResultsProps {
  bet: Bet;
  changes: BetResult | null | undefined;
  /** Also gives the result that each would replace. */
  showsEntered?: boolean;
}

/** The results that an entry, a claim or a vote gives to a pool's questions. Nothing for any other bet. */
export function ChangedResults({ bet, changes, showsEntered }: ChangedResultsProps): ReactNode {
  const questions = usePoolQuestions(bet).data ?? [];
  if (!isPoolAnswers(changes)) return null;
  const lines = questions.flatMap((question) => {
    const result = changes[question.id];
    if (result === undefined) return [];
    return (
      <p key={question.id} className="pl-small">
        {question.id + 1}. <bdi>{question.question}</bdi>: <b dir="auto">{wordQuestionResult(question, result)}</b>
        {showsEntered && question.result !== null && (
          <>
            , not <bdi>{wordQuestionResult(question, question.result)}</bdi>
          </>
        )}
      </p>
    );
  });
  if (lines.length <= UNFOLDED) return lines;
  return (
    <details className="pl-disclosure">
      <summary>{counted(lines.length, "result")}</summary>
      {lines}
    </details>
  );
}
