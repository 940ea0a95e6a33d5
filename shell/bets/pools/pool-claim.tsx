import type { ReactNode } from "react";
import type { PoolAnswers } from "../../../api/contract/kinds/kind.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { Loaded } from "../../../widgets/data/loaded.tsx";
import { usePoolQuestions } from "../../../widgets/data/pools.ts";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { ChangedResults } from "./changed-results.tsx";
import { ResultsEditor, withChange } from "./results-editor.tsx";

interface PoolClaimProps {
  bet: Bet;
  changes: PoolAnswers;
  isMissing: boolean;
  onChange: (changes: PoolAnswers) => void;
}

/** A dispute's claim in a pool, which names only the questions whose results it would change. */
export function PoolClaim({ bet, changes, isMissing, onChange }: PoolClaimProps): ReactNode {
  return (
    <>
      <Loaded query={usePoolQuestions(bet)} what="the questions">
        {(questions) => (
          <ResultsEditor
            isClaim
            {...{ questions, changes }}
            onChange={(id, result) => onChange(withChange(changes, id, result))}
          />
        )}
      </Loaded>
      {Object.keys(changes).length > 0 && (
        <Notice icon="flag" title="Your claim">
          <ChangedResults {...{ bet, changes }} showsEntered />
        </Notice>
      )}
      {isMissing && <Notice tone="error">Please change each result that is wrong.</Notice>}
    </>
  );
}
