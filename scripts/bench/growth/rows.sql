-- Turns the plan into Potluck's own rows. No statement here reads what another writes, so they run side by side.
-- Person n has the ledger accounts 2n + 1 (available) and 2n + 2 (held).

insert into transfers (id, sequence, kind, from_account, to_account, amount_cents, reference, created_at)
select fill.id('txn', sequence), * from (
  select 3 * person + step, kind, source, target, cents, null, now - interval '181 days'
  from fill.site, fill.wallets, lateral (values
    (1, 'deposit', -1, 2 * person + 1, 10000),
    (2, 'deposit', -1, 2 * person + 1, deposit),
    (3, 'fee', 2 * person + 1, -2, fee)) moves (step, kind, source, target, cents)
  union all
  select (n::bigint + (select people from fill.site)) * 1000 + step * 200 + seat, kind, source, target, cents, bet_id, at
  from fill.seats, lateral (values
    (1, 'bet', 2 * person + 1, escrow, stake, joined_at),
    (2, case outcome when 'won' then 'win' when 'lost' then 'loss' when 'refunded' then 'refund' end,
      escrow, 2 * person + case outcome when 'won' then 2 else 1 end, payout, decided_at),
    (3, case when outcome = 'won' and stage = 'final' then 'release' end, 2 * person + 2, 2 * person + 1, payout, final_at)
  ) moves (step, kind, source, target, cents, at)
  where kind is not null
) moves (sequence);

insert into bet_events (bet_id, version, kind, actor_id, answer, created_at)
select id, version, kind, actor_id, to_jsonb(option), at
from fill.bets, lateral (values
  (1, 'created', creator_id, null, created_at),
  (players + 2, case when stage <> 'active' then 'closed' end, null, null, deadline),
  (players + 3, case when stage = 'cancelled' then 'cancelled' when stage not in ('active', 'pending') then 'ruled' end,
    case when players > 0 then creator_id end, case when stage <> 'cancelled' then winner end, decided_at),
  (players + 4, case when stage = 'final' then 'finalized' end, null, null, final_at)
) events (version, kind, actor_id, option, at)
where kind is not null
union all select bet_id, seat + 1, 'joined', user_id, to_jsonb(pick), joined_at from fill.seats
union all select bet_id, players + 4, 'disputed', user_id, to_jsonb(pick), s.decided_at
  from fill.seats s join fill.bets b using (n) where disputes and b.stage = 'disputed';

insert into participants (bet_id, user_id, pick, stake_cents, place, joined_at, outcome, payout_cents, accepted, voted, vote)
select bet_id, user_id, to_jsonb(pick), stake, seat + 1, joined_at, outcome, payout,
  (seat = 1 and outcome = 'lost' and stage <> 'disputed') is true, disputes is true, case when disputes then to_jsonb(pick) end
from fill.seats;

insert into notifications (id, sequence, user_id, kind, actor_id, bet_id, outcome, payout_cents, read, created_at)
select fill.id('ntf', n::bigint * 200 + seat), n::bigint * 200 + seat, user_id,
  case outcome when 'refunded' then 'refund' else 'result' end, creator_id, bet_id, outcome, payout, final_at is not null, decided_at
from fill.seats where seat > 1 and outcome is not null;

insert into bets (id, share_code, creator_id, question, description, evidence_requirement, kind, terms, stake_cents, category,
  visibility, escrow_account, deadline, resolve_by, first_deadline, first_resolve_by, refund_at, status, version,
  participant_count, pot_cents, pick_counts, closed_at, result, resolved_at, hold_until, awaiting_acceptance, dispute,
  cancel_cause, final_at, due_at, created_at)
select id, right(fill.id('code', n), 16), creator_id,
  (array['Will Sam be late to ', 'Does it rain during ', 'Will anyone remember ', 'Do we get tickets for '])[1 + fill.roll(n, 20, 4)]
    || (array['the Friday dinner?', 'the cup final?', 'the office party?', 'Maria''s birthday?', 'the marathon?'])[1 + fill.roll(n, 21, 5)],
  '', 'Screenshots or other proof as needed',
  'choice', case options when 2 then '{"outcomes": ["Yes", "No"]}'::jsonb else '{"outcomes": ["Yes", "No", "Called off"]}' end, stake,
  (array['Sports', 'Sports', 'Sports', 'Entertainment', 'Weather', 'Finance', 'Politics', 'Work', 'Other', 'Other'])[1 + fill.roll(n, 22, 10)],
  case when is_crowd then 'public' else (array['public', 'friends', 'friends', 'link'])[1 + fill.roll(n, 23, 4)] end,
  escrow, deadline, decided_at, deadline, decided_at, decided_at + interval '7 days',
  case when stage in ('held', 'final') then 'resolved' else stage end,
  players + case stage when 'active' then 1 when 'pending' then 2 when 'held' then 3 when 'cancelled' then 3 else 4 end,
  players, stake * players, (array[(players + options - 1) / options, (players + options - 2) / options, players / options])[1:options],
  case when stage <> 'active' then deadline end,
  case when is_ruled then to_jsonb(winner) end, case when is_ruled then decided_at end,
  case when stage in ('held', 'disputed') then hold_until end, case when stage = 'held' then awaiting else 0 end,
  case when stage = 'disputed' then (
    select jsonb_build_object(
      'byId', fill.id('usr', case when is_crowd then (creator + (disputing_seat - 1) * 197) % people
        else creator / 20 * 20 + (creator + (disputing_seat - 1) * stride) % 20 end),
      'reason', 'That is not what happened.', 'ruledOption', winner, 'rulingNote', null, 'claimedOption', claimed,
      'openedAt', decided_at, 'endsAt', hold_until, 'creatorVote', winner, 'creatorPlays', true, 'creatorAnswered', false, 'voterCount', players,
      'tally', jsonb_agg(jsonb_build_object('option', nullif(option, options), 'votes', (option in (winner, claimed))::int,
        'impartialVotes', (option = winner and winner <> 0)::int) order by option))
    from generate_series(0, options) option, (select (disputing_seat - 1) % options as claimed) claim group by claimed) end,
  case when stage = 'cancelled' then case when players = 0 then 'nobody_joined' else 'creator' end end, final_at,
  case stage when 'active' then deadline when 'pending' then decided_at when 'held' then hold_until when 'disputed' then hold_until end,
  created_at
from fill.bets, lateral (select stage in ('held', 'disputed', 'final') as is_ruled) ruling;

insert into ledger_accounts (id, owner_id, kind, balance_cents)
select 2 * person + 1, fill.id('usr', person), 'available', 10000 + deposit - fee - staked + spendable from fill.wallets
union all select 2 * person + 2, fill.id('usr', person), 'held', held from fill.wallets
union all select escrow, id, 'escrow', case when stage in ('active', 'pending') then stake * players else 0 end from fill.bets;

insert into transfer_details (transfer_id, method)
select fill.id('txn', 3 * n + 2), 'Play card ending 4242' from fill.people;

-- A quarter of the bets went out to someone in the circle who has not joined.
insert into bet_invitations (bet_id, invitee_id, inviter_id, created_at)
select id, fill.id('usr', creator / 20 * 20 + (creator + 10) % 20), creator_id, created_at
from fill.bets where not is_crowd and fill.roll(n, 24, 4) = 0;

-- Two in three of their own circle, and two people far away.
insert into friendships (user_id, friend_id)
select fill.id('usr', one), fill.id('usr', other) from (
  select n, n / 20 * 20 + place from fill.people, generate_series(0, 19) place
    where place > n % 20 and fill.roll(n * 20 + place, 25, 3) > 0
  union all select n, (n + 61) % people from fill.people, fill.site
) pairs (n, friend), lateral (values (n, friend), (friend, n)) sides (one, other);

insert into users (id, name, username, search_keys, email, email_status, tutorial_completed, last_active_at, created_at)
select fill.id('usr', n), name, username, search_keys, username || '@example.com', 'confirmed', true,
  now - interval '1 minute' * fill.roll(n, 26, 20000), now - interval '181 days'
from fill.people, fill.site;

insert into sessions (id, token_hash, user_id, kind, label, last_used_at, expires_at)
select fill.id('ses', n), token_hash, fill.id('usr', n), 'web', 'Firefox', now - interval '1 day', now + interval '89 days'
from fill.people, fill.site;
