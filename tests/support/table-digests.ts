import { sql } from "drizzle-orm";
import { inSnapshot, rowsOf } from "../../api/platform/database/database.ts";

export type TableDigests = Record<string, { columns: string[]; rows: number; md5: string }>;

/**
 * A digest of every row of every table, the same on both databases, which shares no code with backups.
 * Given `earlier` digests, it reads only the tables and columns that those did, and a column that has `moved` since
 * through the expression that gives its old value.
 */
export const digestTables = (db, earlier?: TableDigests, moved: Record<string, string> = {}): Promise<TableDigests> =>
  inSnapshot(db, async (tx) => {
    await tx.execute(sql`set local timezone = 'UTC'`);
    const tables = earlier
      ? Object.entries(earlier).map(([name, { columns }]) => ({ name, columns }))
      : await rowsOf(
          tx,
          sql`select table_name::text as name, json_agg(column_name order by ordinal_position) as columns
            from information_schema.columns where table_schema = 'public' and table_name <> 'migrations'
            group by 1 order by 1`,
        );
    const digests = {};
    for (const { name, columns } of tables) {
      const row = `md5(row(${columns.map((column) => moved[`${name}.${column}`] ?? `"${column}"`)})::text)`;
      const query = `select count(*)::int as rows, md5(coalesce(string_agg(each, '' order by each collate "C"), '')) as md5
        from (select ${row} as each from "${name}") hashed`;
      digests[name] = { columns, ...(await rowsOf(tx, sql.raw(query)))[0] };
    }
    return digests;
  });
