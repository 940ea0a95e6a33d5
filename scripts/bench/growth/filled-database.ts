import postgres from "postgres";
import { type OwnPostgres, startPostgres } from "../../../tests/support/postgres.ts";
import { fill } from "./fill.ts";

const whileFilling = {
  fsync: "off",
  wal_level: "minimal",
  max_wal_senders: "0",
  max_wal_size: "4GB",
  autovacuum: "off",
};

async function restartAfter(server: OwnPostgres, statements: string[]): Promise<void> {
  const sql = postgres(server.url, { max: 1 });
  for (const statement of statements) await sql.unsafe(statement);
  await sql.end();
  await server.halt();
  await server.resume();
}

/** A PostgreSQL of its own, filled without syncing and then restarted with its default settings. */
export async function startFilled(bin: string, people: number): Promise<{ url: string; stop(): Promise<void> }> {
  const server = await startPostgres(bin, { durable: true });
  const url = new URL("/growth", server.url).href;
  try {
    await restartAfter(server, [
      // The same order as C.UTF-8, in which ids sort several times faster.
      "create database growth template template0 lc_collate 'C'",
      ...Object.entries(whileFilling).map(([name, value]) => `alter system set ${name} = '${value}'`),
    ]);
    await fill(url, people);
    await restartAfter(server, ["alter system reset all"]);
  } catch (error) {
    await server.stop();
    throw error;
  }
  return { url, stop: server.stop };
}
