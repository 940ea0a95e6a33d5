import { sql } from "drizzle-orm";
import type { AuditCheck } from "../ledger/audit.ts";

/** What the bets say, against what the ledger holds. */
export const betChecks: AuditCheck[] = [
  {
    title: "Each escrow holds its bet's stakes until a ruling or refund, and nothing after",
    compare: sql`
      select b.id as subject, a.balance_cents as found,
        case when b.status in ('active', 'pending') then b.pot_cents else 0 end as expected
      from bets b join ledger_accounts a on a.id = b.escrow_account`,
  },
  {
    title: "Each pot is its bet's stake for every player",
    compare: sql`select id as subject, pot_cents as found, case
        when challenge is not null and participant_count = 2 then stake_cents + (challenge ->> 'stakeCents')::int
        else greatest(stake_cents * participant_count, least(pot_cents, coalesce(max_stake_cents, stake_cents) * participant_count))
      end as expected from bets`,
  },
  {
    title: "Each pot is the sum of its stakes, or of its payouts once paid",
    compare: sql`
      select b.id as subject, b.pot_cents as expected,
        coalesce(sum(case when b.status in ('active', 'pending') then p.stake_cents else p.payout_cents end), 0) as found
      from bets b left join participants p on p.bet_id = b.id group by b.id`,
  },
  {
    title: "Each person's held winnings are their payouts from results that are not final",
    compare: sql`
      select owner_id as subject, coalesce(owed.cents, 0) as expected, coalesce(held.cents, 0) as found
      from (select owner_id, sum(balance_cents) as cents from ledger_accounts where kind = 'held' group by owner_id) held
      full join (
        select p.user_id as owner_id, sum(p.payout_cents) as cents from participants p join bets b on b.id = p.bet_id
        where p.outcome is not null and b.final_at is null group by p.user_id
      ) owed using (owner_id)`,
  },
  {
    title: "Each person's transfers with bets come to their payouts less their stakes",
    compare: sql`
      select owner_id as subject, coalesce(results.cents, 0) as expected, coalesce(moved.cents, 0) as found
      from (
        select a.owner_id, sum(case when t.kind in ('bet', 'reversal') then -t.amount_cents else t.amount_cents end) as cents
        from transfers t
        join ledger_accounts a on a.id = case when t.kind in ('bet', 'reversal') then t.from_account else t.to_account end
        where t.kind in ('bet', 'reversal', 'win', 'refund') group by a.owner_id
      ) moved
      full join (
        select user_id as owner_id, sum(coalesce(payout_cents, 0) - stake_cents) as cents from participants group by user_id
      ) results using (owner_id)`,
  },
];
