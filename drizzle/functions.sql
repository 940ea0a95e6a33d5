-- Every function and trigger that the database has, in one place for reading. Only the numbered migrations are run.
-- To change one, edit it here and copy it into a new migration: a test fails while the two differ.
-- Triggers only guard the data's integrity. The rules of the game are in TypeScript.

-- ── The clock ──

-- The one clock that rules read. It ticks inside a transaction, so it can be read after a lock is granted,
-- and it is cut to milliseconds, which is all that JavaScript can compare.
CREATE FUNCTION potluck_now() RETURNS timestamptz LANGUAGE sql VOLATILE AS $$
  SELECT date_trunc('milliseconds', clock_timestamp())
$$;

-- ── The ledger ──

CREATE FUNCTION ledger_refuse() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION '%', TG_ARGV[0] USING ERRCODE = 'restrict_violation';
END $$;

CREATE TRIGGER transfers_are_immutable BEFORE UPDATE OR DELETE OR TRUNCATE ON transfers
  FOR EACH STATEMENT EXECUTE FUNCTION ledger_refuse('transfers are never changed or deleted');

CREATE TRIGGER accounts_are_kept BEFORE DELETE OR TRUNCATE ON ledger_accounts
  FOR EACH STATEMENT EXECUTE FUNCTION ledger_refuse('ledger accounts are never deleted');

CREATE TRIGGER accounts_start_empty BEFORE INSERT ON ledger_accounts
  FOR EACH ROW WHEN (NEW.balance_cents <> 0) EXECUTE FUNCTION ledger_refuse('only a transfer changes a balance');

CREATE TRIGGER balances_follow_transfers BEFORE UPDATE OF balance_cents ON ledger_accounts
  FOR EACH ROW WHEN (pg_trigger_depth() = 0) EXECUTE FUNCTION ledger_refuse('only a transfer changes a balance');

-- Applies a statement's transfers to balances: once for each account, in order of id.
-- The mint (-1) and fees (-2) have no row.
CREATE FUNCTION ledger_apply() RETURNS trigger LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off
AS $$
DECLARE
  accounts bigint[];
  changes bigint[];
  applied integer;
BEGIN
  SELECT array_agg(account), array_agg(cents) INTO accounts, changes FROM (
    SELECT side.account, sum(side.cents)::bigint AS cents
    FROM written, LATERAL (VALUES (from_account, -amount_cents), (to_account, amount_cents)) AS side (account, cents)
    WHERE side.account NOT IN (-1, -2)
    GROUP BY side.account ORDER BY side.account
  ) net;
  UPDATE ledger_accounts a SET balance_cents = a.balance_cents + changes[n]
    FROM generate_subscripts(accounts, 1) n WHERE a.id = accounts[n];
  GET DIAGNOSTICS applied = ROW_COUNT;
  IF applied < cardinality(accounts) THEN
    RAISE EXCEPTION 'a transfer names an account that does not exist' USING ERRCODE = 'foreign_key_violation';
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER transfers_move_money AFTER INSERT ON transfers REFERENCING NEW TABLE AS written
  FOR EACH STATEMENT EXECUTE FUNCTION ledger_apply();

-- Pays stakes out of what their owners can spend, and returns what each has left. No owner may be named twice.
CREATE FUNCTION ledger_stakes(p_transfers text[], p_owners text[], p_escrows bigint[], p_cents bigint[], p_references text[])
RETURNS bigint[] LANGUAGE plpgsql AS $$
DECLARE
  wallet record;
  wallets bigint[];
  balances bigint[];
BEGIN
  FOR wallet IN SELECT id, balance_cents, array_position(p_owners, owner_id) AS n FROM ledger_accounts
    WHERE owner_id = ANY (p_owners) AND kind = 'available' AND merged_into IS NULL ORDER BY id FOR NO KEY UPDATE
  LOOP
    wallets[wallet.n] := wallet.id;
    balances[wallet.n] := wallet.balance_cents;
  END LOOP;
  FOR n IN 1 .. cardinality(p_owners) LOOP
    IF coalesce(balances[n], 0) < p_cents[n] THEN
      RAISE EXCEPTION 'insufficient_funds' USING DETAIL = p_cents[n] || ' ' || coalesce(balances[n], 0);
    END IF;
    balances[n] := balances[n] - p_cents[n];
  END LOOP;
  INSERT INTO transfers (id, kind, from_account, to_account, amount_cents, reference)
    SELECT p_transfers[n], 'bet', wallets[n], p_escrows[n], p_cents[n], p_references[n]
    FROM generate_subscripts(p_owners, 1) n;
  RETURN balances;
END $$;

-- ── Webhooks ──

-- Puts an event in the outbox for each webhook that follows a bet's creator or group, once for each time it is named.
CREATE FUNCTION queue_webhooks(p_bets text[], p_event text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO deliveries (id, channel, user_id, target, kind, subject_id, due_at)
    SELECT 'msg_' || replace(gen_random_uuid()::text, '-', ''), 'webhook', w.user_id, w.id, p_event, b.id, potluck_now()
    FROM unnest(p_bets) AS changed (id) JOIN bets b USING (id)
      JOIN webhooks w ON coalesce(w.group_id, w.user_id) IN (b.creator_id, b.group_id)
    WHERE p_event = ANY (w.events) AND NOT w.is_off AND (w.group_id IS NULL OR EXISTS (
      SELECT FROM group_members m WHERE m.group_id = w.group_id AND m.user_id = w.user_id AND m.role = 'organiser'));
END $$;

-- ── Idempotency keys and joining ──

-- Returns null for a new key, and the earlier effect for a repeat. It waits for a call with the same key that is under way.
CREATE FUNCTION claim_key(p_user text, p_key text, p_hash text, p_effect text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
  earlier idempotency_keys;
BEGIN
  INSERT INTO idempotency_keys (user_id, key, request_hash, effect_id) VALUES (p_user, p_key, p_hash, p_effect)
    ON CONFLICT DO NOTHING;
  IF FOUND THEN RETURN NULL; END IF;
  SELECT * INTO earlier FROM idempotency_keys WHERE user_id = p_user AND key = p_key;
  IF earlier.request_hash <> p_hash THEN RAISE EXCEPTION 'idempotency_mismatch'; END IF;
  RETURN earlier.effect_id;
END $$;

-- Joins by different people, in one round trip, all or none. It answers with a row for each, in their order.
-- It checks only what must be atomic: the bet is open to this person and has room, they have not joined, and they can pay.
-- The caller has checked each pick, and says in `counter` which of the bet's pick_counts it adds to, if any.
-- `judgeSeen` is the id of the judge that the person was shown, '' for none, or null if they did not say.
-- p_admitted is the access policy's answer for all of them.
-- A refusal is raised under its API code, which undoes everything, idempotency keys included. So does a wait for a
-- lock that outlasts p_lock_timeout_ms, unless that is 0.
-- Its settings keep one plan for any number of rows, and hold that plan to the indexes.
CREATE FUNCTION join_bets(p_joins json, p_admitted boolean, p_max_participants integer, p_lock_timeout_ms integer)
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

-- ── Friendships ──

-- Locks two people as a pair, so that crossing requests see each other and no friendship slips past a block.
CREATE FUNCTION lock_pair(p_one text, p_other text) RETURNS void LANGUAGE sql AS $$
  SELECT pg_advisory_xact_lock(hashtextextended(least(p_one, p_other) || ' ' || greatest(p_one, p_other), 0));
$$;

-- The one way to become friends. False if they already were, or if either has blocked the other.
CREATE FUNCTION befriend(p_one text, p_other text) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
  PERFORM lock_pair(p_one, p_other);
  IF EXISTS (SELECT FROM blocks WHERE (blocker_id, blocked_id) IN ((p_one, p_other), (p_other, p_one))) THEN
    RETURN false;
  END IF;
  UPDATE friend_requests SET open = false WHERE open AND (from_id, to_id) IN ((p_one, p_other), (p_other, p_one));
  INSERT INTO friendships (user_id, friend_id) VALUES (p_one, p_other), (p_other, p_one) ON CONFLICT DO NOTHING;
  RETURN FOUND;
END $$;

-- ── Deleted accounts ──

-- A call that was under way while an account was deleted must not leave anything new in its name.
-- The error is the one that a missing person would raise, so the API answers both alike.
CREATE FUNCTION refuse_deleted(p_user text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  -- The lock waits for a deletion that has begun, and makes a later one wait for this transaction.
  IF (SELECT deleted_at IS NOT NULL FROM users WHERE id = p_user FOR KEY SHARE) THEN
    RAISE EXCEPTION 'this person has deleted their account'
      USING ERRCODE = 'foreign_key_violation', CONSTRAINT = 'deleted_users_id_fk';
  END IF;
END $$;

-- Takes the names of the columns that hold a person's id.
CREATE FUNCTION refuse_deleted_in_row() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  person_column text;
  person text;
BEGIN
  FOREACH person_column IN ARRAY TG_ARGV LOOP
    EXECUTE format('SELECT ($1).%I', person_column) INTO person USING NEW;
    PERFORM refuse_deleted(person);
  END LOOP;
  RETURN NEW;
END $$;

-- Whatever someone does to a bet writes an event. Joining is hot, so this checks all of a statement's rows at once.
CREATE FUNCTION refuse_deleted_actors() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM refuse_deleted(actor.id) FROM written,
    LATERAL (SELECT id, deleted_at FROM users WHERE id = written.actor_id LIMIT 1 FOR KEY SHARE) actor
    WHERE actor.deleted_at IS NOT NULL;
  RETURN NULL;
END $$;

CREATE TRIGGER not_deleted AFTER INSERT ON bet_events REFERENCING NEW TABLE AS written
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_deleted_actors();

CREATE TRIGGER not_deleted BEFORE UPDATE OF name, username, search_keys, email, password_hash, phone, time_zone ON users
  FOR EACH ROW WHEN (OLD.deleted_at IS NOT NULL) EXECUTE FUNCTION refuse_deleted_in_row('id');

CREATE TRIGGER not_deleted BEFORE INSERT OR UPDATE OF used_by ON invitation_links
  FOR EACH ROW EXECUTE FUNCTION refuse_deleted_in_row('inviter_id', 'used_by');

DO $$
DECLARE
  guarded record;
BEGIN
  FOR guarded IN SELECT * FROM (VALUES
    ('sessions', 'user_id'),
    ('identities', 'user_id'),
    ('password_resets', 'user_id'),
    ('chat_sign_in_links', 'user_id'),
    ('link_codes', 'user_id'),
    ('sign_in_links', 'user_id'),
    ('email_links', 'user_id'),
    ('guest_merges', 'guest_id, user_id'),
    ('friendships', 'user_id, friend_id'),
    ('friend_requests', 'from_id, to_id'),
    ('blocks', 'blocker_id, blocked_id'),
    ('bet_invitations', 'invitee_id, inviter_id'),
    ('comments', 'author_id'),
    ('pictures', 'owner_id'),
    ('webhooks', 'user_id'),
    ('reports', 'reporter_id, person_id'),
    ('notification_switches', 'user_id'),
    ('group_members', 'user_id'),
    ('group_bars', 'user_id'),
    ('season_members', 'user_id')
  ) AS tables (name, columns) LOOP
    EXECUTE format('CREATE TRIGGER not_deleted BEFORE INSERT ON %I FOR EACH ROW EXECUTE FUNCTION refuse_deleted_in_row(%s)',
      guarded.name, guarded.columns);
  END LOOP;
END $$;
