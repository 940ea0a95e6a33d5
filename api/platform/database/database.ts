import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";

/** The database, or a transaction on it. */
export type Db = PgDatabase<PgQueryResultHKT>;

export interface Database {
  db: Db;
  /** `onResume` is called when a lost connection is back, and messages may have been missed. */
  listen(channel: string, onMessage: (message: string) => void, onResume: () => void): Promise<void>;
  close(): Promise<void>;
}

/** The rows of raw SQL on either driver. Times come as text and `bigint` as text or number, so cast or convert them. */
export async function rowsOf<Row>(db: Db, query: SQL): Promise<Row[]> {
  const result = (await db.execute(query)) as Row[] | { rows: Row[] };
  return Array.isArray(result) ? [...result] : result.rows;
}

/** Runs several reads on one snapshot, so that they agree with each other. */
export const inSnapshot = <Result>(db: Db, read: (tx: Db) => Promise<Result>): Promise<Result> =>
  db.transaction(read, { isolationLevel: "repeatable read", accessMode: "read only" });

/** Builds a prepared statement once for each database, which halves the cost of a hot query. */
export function preparedOnce<Statement>(prepare: (db: Db) => Statement): (db: Db) => Statement {
  const statements = new WeakMap<Db, Statement>();
  return (db) => {
    const statement = statements.get(db) ?? prepare(db);
    statements.set(db, statement);
    return statement;
  };
}

/** The row of a statement that cannot come back empty. */
export function onlyRow<Row>(rows: Row[]): Row {
  if (rows[0] === undefined) throw new Error("A statement that always yields a row yielded none");
  return rows[0];
}

/** Like `inArray`, for lists longer than a statement can have parameters. */
export const isAmong = (column: SQLWrapper, values: readonly string[]): SQL =>
  sql`${column} = any(array(select jsonb_array_elements_text(${JSON.stringify(values)}::text::jsonb)))`;
