import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { wordPick } from "../../api/contract/kinds/kinds.ts";
import type { PoolQuestion } from "../../api/contract/schemas/pools.ts";
import { Loaded } from "../data/loaded.tsx";
import { useApi } from "../host/provider.tsx";
import { Pager } from "../ui/pager.tsx";

const COMMON_PICKS = 5;

interface QuestionPicksProps {
  betId: string;
  question: PoolQuestion;
  /** Until the picks are shown, it lists only those who have yet to make one. */
  areShown: boolean;
}

export function QuestionPicks({ betId, question, areShown }: QuestionPicksProps): ReactNode {
  const api = useApi();
  const [page, setPage] = useState(1);
  const params = { id: betId, n: String(question.id) };
  const query = { page, limit: 20, missing: areShown ? "false" : "true" } as const;
  const picks = useQuery({
    queryKey: ["bet", betId, "picks", question.id, question.pick, query],
    queryFn: ({ signal }) => api("GET /bets/{id}/questions/{n}/picks", { params, query, signal }),
    placeholderData: keepPreviousData,
  });
  return (
    <div className="pl-question__inset pl-stack pl-stack--tight">
      <Loaded query={picks} what="the picks">
        {({ rows, counts, total, totalPages }) => (
          <>
            <p className="pl-muted" dir="auto">
              {areShown
                ? counts
                    .slice(0, COMMON_PICKS)
                    .map(({ pick, count }) => `${wordPick(question, pick)} (${count})`)
                    .join(" · ") || "Nobody picked."
                : total === 0
                  ? "Everyone has picked."
                  : `${total} yet to pick:`}
            </p>
            {rows.map(({ id, name, pick, earned }) => (
              <p key={id} className="pl-row pl-row--spread">
                <bdi>{name}</bdi>{" "}
                {areShown && (
                  <span>
                    {pick === null ? "No pick" : <b dir="auto">{wordPick(question, pick)}</b>}
                    {!!earned && <b className="pl-money--gain"> +{earned}</b>}
                  </span>
                )}
              </p>
            ))}
            <Pager label="Pages of players" ends={["Back", "More"]} {...{ page, totalPages }} onChange={setPage} />
          </>
        )}
      </Loaded>
    </div>
  );
}
