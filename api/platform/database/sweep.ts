import { type SQL, sql } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import { type Db, onlyRow, rowsOf } from "./database.ts";

export const SWEEP_EVERY_MS = 10 * 60_000;
/** A backlog is left for the next sweep, so that stopping the server never waits long for this one. */
const sweepLimits = { rows: 2000, batches: 250 };

/**
 * Deletes expired rows in short statements, so that the embedded database serves calls between them.
 * Rows in use, or in another replica's batch, are skipped and never waited for.
 */
export async function sweep(db: Db, table: PgTable, isExpired: SQL, { rows, batches } = sweepLimits): Promise<void> {
  const batch = sql`select ctid from ${table} where ${isExpired} limit ${rows} for update skip locked`;
  const deletion = sql`with gone as (delete from ${table} where ctid = any(array(${batch})) returning 1)
    select count(*)::int as deleted from gone`;
  for (let done = 0; done < batches; done += 1) {
    if (onlyRow(await rowsOf<{ deleted: number }>(db, deletion)).deleted < rows) return;
  }
}
