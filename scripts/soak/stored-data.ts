import { sql } from "drizzle-orm";
import type { BetResult } from "../../api/contract/kinds/kind.ts";
import type { BetEventKind } from "../../api/contract/schemas/timeline.ts";
import type { TransferKind } from "../../api/ledger/tables.ts";
import { type Db, rowsOf } from "../../api/platform/database/database.ts";
import { CLUB_KEY } from "./club.ts";

export interface EventRow {
  version: number;
  kind: BetEventKind;
  actorId: string | null;
  answer: BetResult | null;
}

export interface BetHistory {
  id: string;
  question: string;
  creatorId: string;
  groupId: string | null;
  stakeCents: number;
  cancelCause: string | null;
  events: EventRow[];
}

interface TransferRow {
  id: string;
  kind: TransferKind;
  personId: string;
  cents: number;
  reference: string | null;
}

/** What the database holds in the end, read with none of the product's queries. */
export interface StoredData {
  bets: BetHistory[];
  /** Oldest first. */
  transfers: TransferRow[];
  notifications: { betId: string; personId: string; kind: string }[];
  keys: string[];
  /** Of the rows that the outbox holds for webhooks. */
  webhookIds: string[];
  poolPicks: { betId: string; personId: string; questionId: string; pick: string }[];
  /** Overall, for those who have any. */
  poolPoints: { betId: string; personId: string; points: number }[];
}

export async function readStoredData(db: Db): Promise<StoredData> {
  return {
    bets: await rowsOf(
      db,
      sql`select id, question, creator_id as "creatorId", group_id as "groupId",
        stake_cents as "stakeCents", cancel_cause as "cancelCause",
        (select coalesce(json_agg(json_build_object(
            'version', e.version, 'kind', e.kind, 'actorId', e.actor_id, 'answer', e.answer) order by e.version), '[]')
          from bet_events e where e.bet_id = bets.id) as events
        from bets`,
    ),
    transfers: await rowsOf(
      db,
      sql`select t.id, t.kind, coalesce(payee.owner_id, payer.owner_id) as "personId", amount_cents::int as cents, reference
        from transfers t
        left join ledger_accounts payee on payee.id = t.to_account and payee.kind <> 'escrow'
        left join ledger_accounts payer on payer.id = t.from_account and payer.kind <> 'escrow'
        order by t.sequence`,
    ),
    notifications: await rowsOf(db, sql`select bet_id as "betId", user_id as "personId", kind from notifications`),
    poolPicks: await rowsOf(
      db,
      sql`select bet_id as "betId", user_id as "personId", key as "questionId", replace(value::text, ' ', '') as pick
        from pool_sheets, jsonb_each(picks)`,
    ),
    poolPoints: await rowsOf(
      db,
      sql`select bet_id as "betId", user_id as "personId", points from pool_scores where sheet = -1`,
    ),
    webhookIds: (await rowsOf<{ id: string }>(db, sql`select id from deliveries where channel = 'webhook'`)).map(
      ({ id }) => id,
    ),
    keys: (
      await rowsOf<{ key: string }>(
        db,
        sql`select key from idempotency_keys where user_id <> '' and not starts_with(key, ${CLUB_KEY})`,
      )
    ).map(({ key }) => key),
  };
}
