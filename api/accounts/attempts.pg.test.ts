import { randomUUID } from "node:crypto";
import { sql } from "drizzle-orm";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { newPostgresUrl } from "../../tests/support/database.ts";
import { startServer, type TestServer } from "../../tests/support/server.ts";
import type { Database } from "../platform/database/database.ts";
import { openPostgres } from "../platform/database/postgres.ts";
import { attemptLimits } from "./attempts.ts";
import { signInAttempts } from "./tables.ts";

let servers: TestServer[];
let database: Database;
let calls = 0;

beforeAll(async () => {
  const env = {
    DATABASE_URL: await newPostgresUrl(),
    SECRET_KEY: randomUUID(),
    RATE_LIMIT: "on",
    TRUSTED_PROXIES: "1",
  };
  servers = await Promise.all([startServer({ env }), startServer({ env })]);
  database = await openPostgres(env.DATABASE_URL);
});
afterAll(() => Promise.all([database, ...servers].map((each) => each.close())));
beforeEach(async () => void (await database.db.delete(signInAttempts)));

/** Calls alternate between replicas. Every call forges another first entry, and moves within its /64 to another port. */
async function post(path, body, network) {
  calls += 1;
  const response = await fetch(`${servers[calls % 2].localUrl}/api/auth/${path}`, {
    method: "POST",
    headers: { "x-forwarded-for": `198.51.100.${calls % 256}, [2001:db8:0:${network}::${calls}]:${calls}` },
    body: JSON.stringify(body),
  });
  await response.text();
  return response.status;
}
const atOnce = async (count, call) => (await Promise.all(Array.from({ length: count }, (_, n) => call(n)))).sort();
const times = (count, status) => Array(count).fill(status);

const password = "correct horse";
const newAccount = () => ({ name: "Ana", email: `${randomUUID()}@example.com`, password });

test("a stranger gets ten guesses over both replicas, however fast, and locks out nobody else", async () => {
  const ana = newAccount();
  await post("register", ana, 1);
  const guesses = await atOnce(40, () => post("login", { ...ana, password: "wrong horse" }, 2));
  expect(guesses).toEqual([...times(10, 401), ...times(30, 429)]);
  expect(await post("login", ana, 2)).toBe(429);
  expect(await post("login", ana, 3)).toBe(200);
});

test("many addresses get thirty guesses in all, and the owner still signs in where they have before", async () => {
  const ana = newAccount();
  await post("register", ana, 1);
  const guesses = await atOnce(36, (n) => post("login", { ...ana, password: "wrong horse" }, 100 + n));
  expect(guesses).toEqual([...times(30, 401), ...times(6, 429)]);
  expect([await post("login", ana, 1), await post("login", ana, 3)]).toEqual([200, 429]);
});

test.each([
  ["login", "anySignIn", 401, newAccount],
  ["reset-password", "anySignIn", 410, () => ({ token: "rst_guess", password })],
  ["chat-link", "anySignIn", 410, () => ({ token: "cht_guess" })],
  ["register", "anyNewAccount", 201, newAccount],
  ["guest", "anyNewAccount", 201, newAccount],
  ["forgot-password", "anyResetMail", 204, newAccount],
])("%s is limited by address over both replicas", async (path, kind, status, newBody) => {
  expect(await post(path, newBody(), 1)).toBe(status);
  // As if all but two of the address's calls had been made.
  await database.db.update(signInAttempts).set({ attempts: sql`${attemptLimits[kind].allowed - 2}` });
  expect(await atOnce(6, () => post(path, newBody(), 1))).toEqual([...times(2, status), ...times(4, 429)].sort());
  expect(await post(path, newBody(), 2)).toBe(status);
});
