import { randomUUID } from "node:crypto";
import { join as joinPath } from "node:path";
import { findPostgres, startPostgres } from "../../../tests/support/postgres.ts";
import { startServer } from "../../../tests/support/server.ts";
import { runLoad, type SendRequest } from "./load.ts";

export interface Site {
  origin: string;
  databaseUrl: string;
  /** The folder of PostgreSQL's programs. */
  bin: string;
}

export function requirePostgres(): string {
  const bin = findPostgres();
  if (!bin) throw new Error("The benchmarks need the server programs of PostgreSQL 15 or later.");
  return bin;
}

/**
 * Runs the built server, by default this checkout's, on a PostgreSQL of its own that syncs each commit.
 * It logs as it does by default.
 */
export async function withSite(
  measure: (site: Site) => Promise<void>,
  checkout?: string,
  settings: Record<string, string> = {},
): Promise<void> {
  const bin = requirePostgres();
  const postgres = await startPostgres(bin, { durable: true });
  try {
    const server = await startServer({
      env: { DATABASE_URL: postgres.url, WELCOME_BALANCE: "10000", ...settings },
      command: checkout ? [process.execPath, joinPath(checkout, "bin/potluck.js"), "start"] : undefined,
    });
    await measure({ origin: server.localUrl, databaseUrl: postgres.url, bin }).finally(server.close);
  } finally {
    await postgres.stop();
  }
}

async function createMany<Thing>(
  site: Pick<Site, "origin">,
  count: number,
  make: (sendRequest: SendRequest) => Promise<Buffer>,
): Promise<Thing[]> {
  const things: Thing[] = [];
  let asked = 0;
  await runLoad(
    site.origin,
    3600,
    async (sendRequest) => asked++ < count && things.push(JSON.parse(`${await make(sendRequest)}`)),
  );
  return things;
}

/** Signs up guests, and returns their session tokens. */
export async function newPeople(site: Pick<Site, "origin">, count: number): Promise<string[]> {
  const signUp = (sendRequest: SendRequest) =>
    sendRequest({ path: "/api/auth/guest", body: { name: `Ana ${randomUUID().slice(0, 8)}` } });
  return (await createMany<{ token: string }>(site, count, signUp)).map(({ token }) => token);
}

export async function newBets(site: Site, token: string, count: number): Promise<{ id: string; shareCode: string }[]> {
  const body = {
    question: "Will Sam be late to the Friday dinner again?",
    outcomes: ["Yes", "No", "Sam will not come"],
    wager_amount: 1,
    deadline: new Date(Date.now() + 86_400_000).toISOString(),
    evidence_requirement: "A photo of the clock",
    visibility: "public",
  };
  const create = (sendRequest: SendRequest) => sendRequest({ path: "/api/bets", token, body });
  return (await createMany<{ bet: { id: string; shareCode: string } }>(site, count, create)).map(({ bet }) => bet);
}

export const join = (sendRequest: SendRequest, betId: string, token: string, optionIndex: number): Promise<Buffer> =>
  sendRequest({
    path: `/api/bets/${betId}/join`,
    token,
    body: { optionIndex },
    headers: { "Idempotency-Key": randomUUID() },
  });
