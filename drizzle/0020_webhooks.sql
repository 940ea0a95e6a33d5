CREATE TABLE "webhooks" (
	"id" text PRIMARY KEY NOT NULL,
	"user_id" text NOT NULL,
	"group_id" text,
	"url" text NOT NULL,
	"events" text[] NOT NULL,
	"sealed_secret" text NOT NULL,
	"failing_since" timestamp (3) with time zone,
	"is_off" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT potluck_now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "webhooks" ADD CONSTRAINT "webhooks_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;
--> statement-breakpoint
ALTER TABLE "webhooks" ADD CONSTRAINT "webhooks_group_id_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."groups"("id") ON DELETE no action ON UPDATE no action;
--> statement-breakpoint
CREATE INDEX "webhooks_user" ON "webhooks" USING btree ("user_id");
--> statement-breakpoint
CREATE INDEX "webhooks_source" ON "webhooks" USING btree (coalesce(group_id, user_id));
--> statement-breakpoint
CREATE TRIGGER not_deleted BEFORE INSERT ON webhooks FOR EACH ROW EXECUTE FUNCTION refuse_deleted_in_row('user_id');
--> statement-breakpoint
CREATE FUNCTION queue_webhooks(p_bets text[], p_event text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO deliveries (id, channel, user_id, target, kind, subject_id, due_at)
    SELECT 'msg_' || replace(gen_random_uuid()::text, '-', ''), 'webhook', w.user_id, w.id, p_event, b.id, potluck_now()
    FROM unnest(p_bets) AS changed (id) JOIN bets b USING (id)
      JOIN webhooks w ON coalesce(w.group_id, w.user_id) IN (b.creator_id, b.group_id)
    WHERE p_event = ANY (w.events) AND NOT w.is_off AND (w.group_id IS NULL OR EXISTS (
      SELECT FROM group_members m WHERE m.group_id = w.group_id AND m.user_id = w.user_id AND m.role = 'organiser'));
END $$;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION join_bets(p_joins json, p_admitted boolean, p_max_participants integer, p_lock_timeout_ms integer)
RETURNS TABLE (version integer, pick jsonb, joined_at timestamptz, deadline timestamptz, available_cents bigint)
LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off
AS $$
DECLARE
  bet_ids text[]; user_ids text[]; picks jsonb[]; counters integer[]; stakes bigint[];
  judges_seen text[]; transfer_ids text[]; keys text[]; hashes text[];
  versions integer[]; times timestamptz[]; deadlines timestamptz[]; escrows bigint[]; balances bigint[];
  -- Each bet's new pot and pick counts. The counts are text, because arrays of different lengths cannot share an array.
  pots integer[]; tallies text[];
  bet record;
  turn integer;
  written integer;
  is_full boolean := false;
  has_webhooks boolean := false;
BEGIN
  IF NOT p_admitted THEN RAISE EXCEPTION 'not_found'; END IF;
  IF p_lock_timeout_ms > 0 THEN PERFORM set_config('lock_timeout', p_lock_timeout_ms::text, true); END IF;
  SELECT array_agg(j."betId"), array_agg(j."userId"), array_agg(j.pick), array_agg(j.counter), array_agg(j."stakeCents"),
      array_agg(j."judgeSeen"), array_agg(j."transferId"), array_agg(j.key), array_agg(j.hash)
    INTO bet_ids, user_ids, picks, counters, stakes, judges_seen, transfer_ids, keys, hashes
    FROM json_to_recordset(p_joins) AS j (
      "betId" text, "userId" text, pick jsonb, counter integer, "stakeCents" bigint, "judgeSeen" text,
      "transferId" text, key text, hash text);

  -- If a call with the same key is under way, the insert waits for it.
  INSERT INTO idempotency_keys (user_id, key, request_hash, effect_id)
    SELECT user_ids[n], keys[n], hashes[n], transfer_ids[n] FROM generate_subscripts(keys, 1) n WHERE keys[n] IS NOT NULL
    ON CONFLICT DO NOTHING;
  GET DIAGNOSTICS written = ROW_COUNT;
  IF written < cardinality(array_remove(keys, NULL)) THEN
    IF cardinality(keys) > 1 THEN RAISE EXCEPTION 'repeat_among_others'; END IF;
    IF claim_key(user_ids[1], keys[1], hashes[1], transfer_ids[1]) IS NOT NULL THEN
      -- A repeat gets the pick as it now stands. One that was undone since has no time left to undo.
      RETURN QUERY SELECT b.version, coalesce(p.pick, picks[1]),
          coalesce(p.joined_at, potluck_now() - interval '1 minute'), b.deadline::timestamptz,
          (SELECT sum(a.balance_cents)::bigint FROM ledger_accounts a WHERE a.owner_id = user_ids[1] AND a.kind = 'available')
        FROM bets b LEFT JOIN participants p ON p.bet_id = b.id AND p.user_id = user_ids[1] WHERE b.id = bet_ids[1];
      RETURN;
    END IF;
  END IF;

  FOR bet IN SELECT b.id, b.status, b.deadline, b.version, b.escrow_account, b.participant_count, b.pot_cents, b.pick_counts,
      b.creator_id, b.opponent_id, b.judge_id, b.barred_ids,
      EXISTS (SELECT FROM webhooks w WHERE coalesce(w.group_id, w.user_id) IN (b.creator_id, b.group_id)) AS is_followed
    FROM bets b WHERE b.id = ANY (bet_ids) ORDER BY b.id FOR NO KEY UPDATE
  LOOP
    FOREACH turn IN ARRAY array_positions(bet_ids, bet.id) LOOP
      times[turn] := potluck_now();
      IF bet.status <> 'active' OR times[turn] >= bet.deadline THEN RAISE EXCEPTION 'bet_closed'; END IF;
      IF bet.opponent_id IS NOT NULL OR bet.judge_id IS NOT NULL OR bet.barred_ids <> '{}' OR judges_seen[turn] <> '' THEN
        IF user_ids[turn] = bet.judge_id THEN RAISE EXCEPTION 'is_judge'; END IF;
        IF user_ids[turn] NOT IN (bet.opponent_id, bet.creator_id) THEN RAISE EXCEPTION 'not_your_challenge'; END IF;
        IF user_ids[turn] = ANY (bet.barred_ids) THEN RAISE EXCEPTION 'barred'; END IF;
        IF judges_seen[turn] <> coalesce(bet.judge_id, '') THEN RAISE EXCEPTION 'judge_changed'; END IF;
      END IF;
      bet.version := bet.version + 1;
      bet.participant_count := bet.participant_count + 1;
      bet.pot_cents := bet.pot_cents + stakes[turn];
      IF counters[turn] IS NOT NULL THEN
        bet.pick_counts[counters[turn] + 1] := bet.pick_counts[counters[turn] + 1] + 1;
      END IF;
      versions[turn] := bet.version;
      deadlines[turn] := bet.deadline;
      escrows[turn] := bet.escrow_account;
    END LOOP;
    pots[array_position(bet_ids, bet.id)] := bet.pot_cents;
    tallies[array_position(bet_ids, bet.id)] := bet.pick_counts::text;
    is_full := is_full OR bet.participant_count > p_max_participants;
    has_webhooks := has_webhooks OR bet.is_followed;
  END LOOP;

  INSERT INTO participants (bet_id, user_id, pick, stake_cents, place, joined_at)
    SELECT bet_ids[n], user_ids[n], picks[n], stakes[n], versions[n], times[n] FROM generate_subscripts(user_ids, 1) n
    ON CONFLICT DO NOTHING;
  GET DIAGNOSTICS written = ROW_COUNT;
  IF written < cardinality(user_ids) THEN RAISE EXCEPTION 'already_joined'; END IF;
  IF is_full THEN RAISE EXCEPTION 'bet_full'; END IF;

  balances := ledger_stakes(transfer_ids, user_ids, escrows, stakes, bet_ids);
  UPDATE bets b SET version = b.version + cardinality(array_positions(bet_ids, b.id)),
      participant_count = b.participant_count + cardinality(array_positions(bet_ids, b.id)),
      pot_cents = pots[array_position(bet_ids, b.id)],
      pick_counts = tallies[array_position(bet_ids, b.id)]::integer[]
    WHERE b.id = ANY (bet_ids);
  INSERT INTO bet_events (bet_id, version, kind, actor_id, answer, created_at)
    SELECT bet_ids[n], versions[n], 'joined', user_ids[n], picks[n], times[n] FROM generate_subscripts(user_ids, 1) n;
  IF has_webhooks THEN PERFORM queue_webhooks(bet_ids, 'bet.joined'); END IF;

  RETURN QUERY SELECT * FROM unnest(versions, picks, times, deadlines, balances);
END $$;
