import { lt, sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { resetLinkFor } from "../../api/accounts/passwords/reset-and-change.ts";
import * as accounts from "../../api/accounts/tables.ts";
import { chatDrafts } from "../../api/chat/tables.ts";
import { sweep } from "../../api/platform/database/sweep.ts";
import { idempotencyKeys } from "../../api/platform/tables.ts";
import { addPassword, codeOf, deviceToken, inChat, webLinkToken } from "../support/linking.ts";
import { DAY, HOUR, MINUTE, worldForFile } from "../support/world.ts";

const world = worldForFile({ RATE_LIMIT: "on" });
const { users, sessions, passwordResets, chatSignInLinks, signInLinks, linkCodes, signInAttempts, knownAddresses } =
  accounts;
const tables = {
  users,
  sessions,
  passwordResets,
  emailLinks: accounts.emailLinks,
  chatSignInLinks,
  signInLinks,
  linkCodes,
  signInAttempts,
  knownAddresses,
  chatDrafts,
  idempotencyKeys,
};

async function countsAfterSweeping() {
  await world.runDueWork();
  const counts = {};
  for (const [name, table] of Object.entries(tables)) counts[name] = await world.deps.db.$count(table);
  return counts;
}

test("each thing is swept once it has expired, and nothing goes before its time", async () => {
  const ana = await world.player();
  await ana.api("POST /wallet/deposit", { body: { amount: 5 }, idempotencyKey: "once" });
  await resetLinkFor(world.deps, (await addPassword(ana)).email);
  await codeOf(ana);
  await deviceToken(ana);
  await webLinkToken(await inChat(world));
  const draft = { platform: "discord", spaceId: "S1", draft: {} };
  await world.service("PUT /chat/drafts/{id}", { params: { id: "1" }, body: draft });

  const expected = await countsAfterSweeping();
  expect(Object.values(expected)).not.toContain(0);
  let ageMs = 0;
  for (const [lifetimeMs, left] of [
    [10 * MINUTE, { chatSignInLinks: 0, signInLinks: 0, linkCodes: 0 }],
    [15 * MINUTE, { signInAttempts: 1, sessions: 1 }],
    [HOUR, { passwordResets: 0 }],
    [DAY, { chatDrafts: 0, signInAttempts: 0 }],
    [2 * DAY, { idempotencyKeys: 0 }],
    [7 * DAY, { emailLinks: 0 }],
    [90 * DAY, { sessions: 0, knownAddresses: 0 }],
  ]) {
    await world.skip(lifetimeMs - 2 * MINUTE - ageMs);
    expect(await countsAfterSweeping()).toEqual(expected);
    await world.skip(2 * MINUTE);
    expect(await countsAfterSweeping()).toEqual(Object.assign(expected, left));
    ageMs = lifetimeMs;
  }
});

test("a sweep goes batch by batch, and leaves a backlog for the next", async () => {
  const { db } = world.deps;
  await db.execute(sql`insert into ${signInAttempts} select n, n, now() from generate_series(1, 12) n`);
  const left = [];
  for (const _ of [1, 2]) {
    await sweep(db, signInAttempts, lt(signInAttempts.attempts, 11), { rows: 3, batches: 2 });
    left.push(await db.$count(signInAttempts));
  }
  expect(left).toEqual([6, 2]);
});
