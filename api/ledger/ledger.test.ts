import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { worldForFile } from "../../tests/support/world.ts";
import { audit } from "../cli/audit.ts";
import { databaseFault } from "../platform/database/faults.ts";

const world = worldForFile();
const transferOf = (from, to, cents) =>
  `insert into transfers (id, kind, from_account, to_account, amount_cents) values ('txn_x', 'bet', ${from}, ${to}, ${cents})`;

test.each([
  ["an update of a transfer", "update transfers set amount_cents = 1", /never changed/],
  ["a delete of a transfer", "delete from transfers", /never changed/],
  ["a truncate", "truncate transfers", /never changed/],
  ["a balance set by hand", "update ledger_accounts set balance_cents = 5", /only a transfer/],
  [
    "an account opened with money",
    "insert into ledger_accounts (owner_id, kind, balance_cents) values ('x', 'held', 5)",
    /only a transfer/,
  ],
  ["a negative balance", transferOf(1, -1, 10_001), /never_negative/],
  ["a negative transfer", transferOf(-1, 1, -1), /transfers_amount/],
  ["a transfer to nowhere", transferOf(1, 999_999, 1), /does not exist/],
  ["a second stake by one person", "insert into participants select * from participants", /one_stake_each/],
])("the database itself refuses %s", async (_, statement, cause) => {
  await world.givenBet([0]);
  const fault = await world.deps.db.execute(sql.raw(statement)).catch(databaseFault);
  expect(fault.message).toMatch(cause);
});

test.each([
  [
    "a balance that no transfer explains",
    "update ledger_accounts set balance_cents = balance_cents + $ where id = 1",
    /WRONG Each account/,
  ],
  ["an escrow that disagrees with its bet", "update bets set pot_cents = pot_cents + $", /WRONG Each escrow/],
  ["a stake that disagrees with its pot", "update bets set stake_cents = stake_cents + $", /WRONG Each pot is its bet/],
  [
    "a payout that was never made",
    "update participants set payout_cents = payout_cents + $",
    /WRONG Each person's held/,
  ],
])("the audit finds %s", async (_, tampering, finding) => {
  const { db } = world.deps;
  const { creator, bet } = await world.givenBet([0, 1]);
  await creator.rule(bet, 0);
  await db.execute(sql`alter table ledger_accounts disable trigger balances_follow_transfers`);
  await db.execute(sql.raw(tampering.replace("$", "1")));
  const report = await audit(db);
  await db.execute(sql.raw(tampering.replace("$", "-1")));
  await db.execute(sql`alter table ledger_accounts enable trigger balances_follow_transfers`);
  expect(report.ok).toBe(false);
  expect(report.lines.join("\n")).toMatch(finding);
});
