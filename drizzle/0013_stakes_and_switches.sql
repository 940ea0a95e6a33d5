-- Terms are stored under the names that the API gives them. Changing a column to the type that it has rewrites the
-- table once, where an UPDATE would double it.
ALTER TABLE bets ALTER terms TYPE jsonb USING jsonb_build_object('outcomes', terms -> 'options'),
  ADD max_stake_cents integer,
  ADD challenge jsonb,
  ADD opponent_id text CONSTRAINT bets_opponent_id_users_id_fk REFERENCES users (id),
  ADD hidden boolean NOT NULL DEFAULT false,
  ADD judge_id text CONSTRAINT bets_judge_id_users_id_fk REFERENCES users (id),
  ADD barred_ids text[] NOT NULL DEFAULT '{}',
  ADD winners_answer boolean NOT NULL DEFAULT false;
--> statement-breakpoint
CREATE INDEX bets_judge ON bets (judge_id) WHERE judge_id IS NOT NULL;
--> statement-breakpoint
CREATE INDEX bets_opponent ON bets (opponent_id) WHERE opponent_id IS NOT NULL;
--> statement-breakpoint
CREATE INDEX bets_barred ON bets (id) WHERE barred_ids <> '{}';
--> statement-breakpoint
CREATE INDEX bet_events_former_judges ON bet_events (actor_id) WHERE kind = 'judge_left';
--> statement-breakpoint
-- Joins by different people, in one round trip, all or none. It answers with a row for each, in their order.
-- It checks only what must be atomic: the bet is open to this person and has room, they have not joined, and they can pay.
-- The caller has checked each pick, and says in `counter` which of the bet's pick_counts it adds to, if any.
-- `judgeSeen` is the id of the judge that the person was shown, '' for none, or null if they did not say.
-- p_admitted is the access policy's answer for all of them.
-- A refusal is raised under its API code, which undoes everything, idempotency keys included. So does a wait for a
-- lock that outlasts p_lock_timeout_ms, unless that is 0.
-- Its settings keep one plan for any number of rows, and hold that plan to the indexes.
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
      b.creator_id, b.opponent_id, b.judge_id, b.barred_ids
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

  RETURN QUERY SELECT * FROM unnest(versions, picks, times, deadlines, balances);
END $$;
