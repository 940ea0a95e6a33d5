import { type ReactNode, useState } from "react";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import { Loaded } from "../data/loaded.tsx";
import { usePoolQuestions, usePoolTable } from "../data/pools.ts";
import { Pager } from "../ui/pager.tsx";
import { RankTable } from "../ui/rank-table.tsx";
import { RoundPicker } from "./question-parts.tsx";

const ROWS = 10;

/** The players by points, overall or in one round. */
export function PoolTable({ bet }: { bet: Bet }): ReactNode {
  const [{ place, page }, show] = useState({ place: 0, page: 1 });
  const questions = usePoolQuestions(bet).data ?? [];
  const rounds = [...new Set(questions.map(({ round }) => round))];
  const named = rounds.length > 1 ? rounds.filter((round) => round !== null) : [];
  const round = named[place - 1];
  const table = usePoolTable(bet.id, { round, page, limit: ROWS });
  return (
    <div className="pl-stack pl-stack--tight">
      <RoundPicker names={["Overall", ...named]} value={place} onChange={(next) => show({ place: next, page: 1 })} />
      <Loaded query={table} what="the table">
        {({ rows, you, total, totalPages }) =>
          total === 0 ? (
            <p className="pl-muted">Nobody has joined.</p>
          ) : (
            <>
              <RankTable
                caption={`Table: ${round ?? "Overall"}`}
                {...{ rows, you }}
                columns={[{ header: "Points", cell: ({ points }) => points.toLocaleString("en-US") }]}
              />
              <Pager
                label="Pages of the table"
                ends={["Higher", "Lower"]}
                {...{ page, totalPages }}
                onChange={(next) => show({ place, page: next })}
              />
            </>
          )
        }
      </Loaded>
    </div>
  );
}
