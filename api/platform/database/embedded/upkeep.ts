import { setImmediate as letCallsIn } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { hasDiskSpace, isDiskFull, refillBallast } from "../../disk-space.ts";
import type { DueJob } from "../../due-work.ts";
import { type Db, onlyRow, rowsOf } from "../database.ts";

const MB = 2 ** 20;
const MAX_LOG_BYTES = 8 * MB;
/** Rewriting a table stops every call meanwhile, so one that holds more than this is left to reuse its space. */
const MAX_REWRITE_BYTES = 16 * MB;

/** A checkpoint lets the log so far be deleted, and shortens the start after a crash. */
async function checkpointPast(db: Db, logBytes: number): Promise<void> {
  const query = sql`select pg_current_wal_insert_lsn() - redo_lsn > ${logBytes} as due from pg_control_checkpoint()`;
  if (onlyRow(await rowsOf<{ due: boolean }>(db, query)).due) await db.execute(sql`checkpoint`);
}

/** Autovacuum's rules, roughly. A crash loses the counts, so a large table with none on record is due as well. */
const tablesToVacuum = sql`
  select oid::regclass::text as name from pg_class
  where relkind in ('r', 't') and relpersistence = 'p' and (
    pg_stat_get_dead_tuples(oid) > 50 + 0.2 * reltuples
    or pg_stat_get_mod_since_analyze(oid) > 50 + 0.2 * reltuples and relkind = 'r' and relname <> 'pg_statistic'
    or pg_stat_get_vacuum_count(oid) = 0 and pg_relation_size(oid) > ${MB}
    or age(relfrozenxid) > 150000000)`;

/** A vacuum frees only the end of a file. A table that is mostly gaps is written afresh, if the disk has room for it. */
async function shrink(db: Db, name: string, dataDir: string): Promise<void> {
  const [table] = await rowsOf<{ fileBytes: number; rowBytes: number }>(
    db,
    sql`select pg_relation_size(oid)::float8 as "fileBytes",
        reltuples::float8 * (select 32 + coalesce(sum(avg_width), 0) from pg_stats
          where schemaname = 'public' and tablename = relname) as "rowBytes"
      from pg_class
      where oid = ${name}::regclass and relnamespace = 'public'::regnamespace and pg_relation_size(oid) > ${4 * MB}
        and coalesce(pg_relation_size(nullif(reltoastrelid, 0)), 0) < ${MAX_REWRITE_BYTES}`,
  );
  if (!table || table.rowBytes > Math.min(table.fileBytes / 4, MAX_REWRITE_BYTES)) return;
  if (hasDiskSpace(dataDir, 4 * MAX_REWRITE_BYTES)) await db.execute(sql.raw(`vacuum full ${name}`));
}

export const vacuumTables: DueJob = {
  name: "vacuum",
  everyMs: 60_000,
  async run({ db, settings }) {
    await db.execute(sql`select pg_stat_force_next_flush()`);
    for (const { name } of await rowsOf<{ name: string }>(db, tablesToVacuum)) {
      await letCallsIn();
      // A vacuum can write as much log as the table has changed pages.
      const size = sql`select pg_total_relation_size(${name}::regclass)::float8 as bytes`;
      if (!hasDiskSpace(settings.dataDir, onlyRow(await rowsOf<{ bytes: number }>(db, size)).bytes)) continue;
      await db.execute(sql.raw(`vacuum (analyze) ${name}`));
      await shrink(db, name, settings.dataDir);
      await checkpointPast(db, MAX_LOG_BYTES);
    }
  },
};

/** Keeps the log short and the ballast whole, and tells the host once when the disk fills and once when it has room. */
export function watchDisk(): DueJob {
  let wasFull = false;
  return {
    name: "disk space",
    everyMs: 2000,
    freesSpace: true,
    async run({ db, settings, log }) {
      const { dataDir } = settings;
      const isFull = isDiskFull(settings);
      if (isFull && !wasFull) log.error({ dataDir }, "the disk is full, so changes are refused until space is freed");
      if (wasFull && !isFull) log.info({ dataDir }, "the disk has room again");
      wasFull = isFull;
      refillBallast(dataDir);
      await checkpointPast(db, isFull ? MB : MAX_LOG_BYTES);
    },
  };
}
