import { type SQL, sql } from "drizzle-orm";
import { totals, withNetWinnings } from "../bets/queries/results.ts";
import type { Standing } from "../contract/schemas/standings.ts";

/** Sums results that come with their bet's `final_at`, and with the viewer's own outcome in it as `viewers`. */
export const figureColumns: SQL = sql`
  ${totals.netCents}::float8 as "netCents", ${totals.wins}::int as wins, ${totals.losses}::int as losses,
  count(*) filter (where final_at is null)::int as provisional,
  count(*) filter (where viewers = 'won' and outcome = 'lost')::int as beaten,
  count(*) filter (where viewers = 'lost' and outcome = 'won')::int as "lostTo",
  count(*) filter (where viewers = outcome)::int as drawn`;

/** Null for someone with no results. */
export type FigureRow = Record<
  "netCents" | "wins" | "losses" | "provisional" | "beaten" | "lostTo" | "drawn",
  number | null
>;

export function toFigures(
  row: FigureRow,
): Pick<Standing, "netWinnings" | "wins" | "losses" | "provisional" | "headToHead"> {
  return withNetWinnings({
    netCents: row.netCents ?? 0,
    wins: row.wins ?? 0,
    losses: row.losses ?? 0,
    provisional: row.provisional ?? 0,
    headToHead: { wins: row.beaten ?? 0, losses: row.lostTo ?? 0, draws: row.drawn ?? 0 },
  });
}
