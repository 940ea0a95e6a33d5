import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { DAY, expectRefusal, worldForFile } from "../../../tests/support/world.ts";
import { limits } from "../../contract/limits.ts";
import { rowsOf } from "../../platform/database/database.ts";

const world = worldForFile();

/** Written in bulk, as that many joins would take a minute. The audit at the end holds it to the rules. */
async function seatStrangers(bet, count) {
  const crowd = sql`(select n, 'usr_crowd' || n as id from generate_series(1, ${count}::int) n) crowd`;
  const statements = [
    sql`insert into users (id, name, username) select id, 'Stranger', id from ${crowd}`,
    sql`insert into ledger_accounts (owner_id, kind) select id, kind from ${crowd}, unnest(array['available', 'held']) kind`,
    sql`insert into transfers (id, kind, from_account, to_account, amount_cents)
      select 'txn_' || move.kind || a.id, move.*, b.stake_cents from ledger_accounts a, bets b,
        lateral (values ('deposit', -1, a.id), ('bet', a.id, b.escrow_account)) move (kind)
      where b.id = ${bet.id} and a.kind = 'available' and a.owner_id like 'usr_crowd%'`,
    sql`insert into participants (bet_id, user_id, pick, stake_cents, place, joined_at)
      select b.id, crowd.id, to_jsonb(n % 2), stake_cents, version + n, created_at from ${crowd}, bets b where b.id = ${bet.id}`,
    sql`update bets set pot_cents = pot_cents + stake_cents * ${count}, participant_count = participant_count + ${count}, version = version + ${count},
      pick_counts = array[pick_counts[1] + ${count / 2}, pick_counts[2] + ${count / 2}] where id = ${bet.id}`,
    sql`analyze`,
  ];
  for (const statement of statements) await world.deps.db.execute(statement);
}

test("a full bet is ruled, taken back, disputed, overturned and paid to the cent", async () => {
  const { creator, bet, players } = await world.givenBet([0, 1]);
  const [ana, ben] = players;
  await seatStrangers(bet, limits.participants - players.length);
  await expectRefusal(creator.join(bet, 0), 409, "bet_full");

  await creator.rule(bet, 1);
  expect(await ben.money()).toEqual([90, 0, 20]);
  await creator.act(bet, "unresolve");
  await creator.act(bet, "resolve", { winningOptionIndex: 0 });
  await ben.act(bet, "dispute", { reason: "The street was dry", optionIndex: 1 });
  await ana.act(bet, "vote", { optionIndex: 1 });
  await world.skip(3 * DAY);
  await world.runDueWork();

  expect([await ana.money(), await ben.money()]).toEqual([
    [90, 0, 0],
    [110, 0, 0],
  ]);
  const told = sql`select outcome, count(*)::int from notifications where kind = 'verdict' and outcome is not null
    group by outcome order by outcome`;
  expect(await rowsOf(world.deps.db, told)).toEqual([
    { outcome: "lost", count: limits.participants / 2 },
    { outcome: "won", count: limits.participants / 2 },
  ]);
}, 300_000);
