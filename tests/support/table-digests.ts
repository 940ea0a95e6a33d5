import { sql } from "drizzle-orm";
import { pictureSizes, readPictureFile } from "../../api/bets/comments/pictures/files.ts";
import { inSnapshot, rowsOf } from "../../api/platform/database/database.ts";

export type TableDigests = Record<string, { columns: string[]; rows: number; md5: string }>;

const inOutbox = (channel: string, value: string): string =>
  `(select ${value} from deliveries d where d.subject_id = notifications.id and d.channel = '${channel}')`;

/** How to read what release 0.1.0 stored in these columns, from where that data now lives. */
const movedSinceFirstRelease = {
  "bets.options": "terms -> 'outcomes'",
  "bets.winning_option": "result",
  "bets.dispute": "dispute - 'creatorPlays'",
  "participants.option_index": "pick",
  "bet_events.option_index": "answer",
  "comments.option_index": "result",
  "notifications.mail_due_at": inOutbox("mail", "due_at"),
  // The tries of a mail that had been sent are not kept. Each of that recording's took one.
  "notifications.mail_attempts": `coalesce(${inOutbox("mail", "attempts")}, (kind <> 'friend_added')::int)`,
  "notifications.chat_due_at": inOutbox("chat", "due_at"),
  "notifications.chat_direct": `coalesce(${inOutbox("chat", "details -> 'direct' = 'true'")}, false)`,
};

/** The rows that migrations have added to the tables of release 0.1.0. */
const addedSinceFirstRelease = { notification_switches: "topic in ('groupBet', 'closingSoon', 'postponed')" };

/** How to read each picture's bytes, whether they are in its row or in files. */
async function picturesWithFiles(tx, dataDir: string) {
  const columns = {};
  for (const size of pictureSizes) {
    const files = {};
    for (const { id } of await rowsOf(tx, sql.raw(`select id from pictures where ${size} is null`))) {
      files[id] = (await readPictureFile({ dataDir }, id, size)).toString("hex");
    }
    columns[`pictures.${size}`] = `coalesce(${size}, decode('${JSON.stringify(files)}'::json ->> id, 'hex'))`;
  }
  return columns;
}

/**
 * A digest of every row of every table, the same on both databases, which shares no code with backups.
 * Given `earlier` digests, it reads only the tables and columns that those did. Given `dataDir`, pictures count
 * the same in files as in rows.
 */
export const digestTables = (db, earlier?: TableDigests, dataDir?: string): Promise<TableDigests> =>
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
    const isFirstRelease = earlier?.bets?.columns.includes("options");
    const moved = {
      ...(isFirstRelease && movedSinceFirstRelease),
      ...(dataDir && (await picturesWithFiles(tx, dataDir))),
    };
    const queries = tables.map(({ name, columns }) => {
      const row = `md5(row(${columns.map((column) => moved[`${name}.${column}`] ?? `"${column}"`)})::text)`;
      const added = (isFirstRelease && addedSinceFirstRelease[name]) || "false";
      return `select '${name}' as name, count(*)::int as rows,
          md5(coalesce(string_agg(each, '' order by each collate "C"), '')) as md5
        from (select ${row} as each from "${name}" where not (${added})) hashed`;
    });
    const digests = Object.fromEntries(tables.map(({ name, columns }) => [name, { columns }]));
    for (const { name, ...digest } of await rowsOf(tx, sql.raw(queries.join(" union all ")))) {
      Object.assign(digests[name], digest);
    }
    return digests;
  });
