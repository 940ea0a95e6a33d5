import postgres, { type Options, type Sql, type TransactionSql } from "postgres";

/** Other clients of a pooler can hide a shared session in one round, but hardly in all of these. */
const PROBE_ROUNDS = 5;

/** A pooler makes up the process id that it greets a client with, since the real one is not yet chosen. */
export async function isBehindPooler(client: Sql): Promise<boolean> {
  const rows = await client.unsafe("select pg_backend_pid() as pid");
  return rows[0]?.pid !== rows.state.pid;
}

/**
 * In session mode two clients each keep a server process of their own. In transaction mode an idle one is either
 * handed to both, or the processes take turns, so that one client sees several. The queries are plain text, which
 * every pooler passes on, and leave nothing behind in a session that another program may get next.
 */
export async function requireSessionMode(first: Sql, url: string, options: Options<never>): Promise<void> {
  const second = postgres(url, options);
  const processOf = async (client: Sql): Promise<number> =>
    (await client.unsafe("select pg_backend_pid() as pid"))[0]?.pid;
  try {
    const own = await processOf(first);
    for (let round = 0; round < PROBE_ROUNDS; round++) {
      if ((await processOf(first)) === own && (await processOf(second)) !== own) continue;
      throw new Error(
        "it is a pooler in transaction mode, which loses live updates. " +
          "Use the database's direct address, or a pooler in session mode (PgBouncer's pool_mode = session)",
      );
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "QUERY_TIMEOUT") throw error;
    throw new Error("its pooler has no connection to spare. Raise the pool's size, or use the direct address");
  } finally {
    await second.end({ timeout: 0 });
  }
}

/**
 * A pooler refuses or drops start-up parameters, and the driver has no hook for a new connection. So each transaction
 * begins by setting them.
 */
export function beginWith(pool: Sql, parameters: Record<string, string | number>): Sql["begin"] {
  const statements = Object.entries(parameters)
    .map(([name, value]) => `set ${name} = '${value}'`)
    .join("; ");
  const begin = (work: (tx: TransactionSql) => unknown): Promise<unknown> =>
    pool.begin(async (tx) => {
      await tx.unsafe(statements);
      return work(tx);
    });
  return begin as Sql["begin"];
}

/** Statements outside a transaction can only get this from the role's own default, which new sessions take up. */
export async function turnOffJitForRole(client: Sql): Promise<void> {
  const change = `do $$ begin
    if current_setting('jit')::boolean and not pg_is_in_recovery() then
      perform pg_advisory_xact_lock(hashtext('potluck role'));
      execute format('alter role current_user in database %I set jit = off', current_database());
    end if;
  exception when insufficient_privilege or read_only_sql_transaction then null;
  end $$`;
  await client.unsafe(change);
}
