import { type SQL, sql } from "drizzle-orm";
import { hasJoined } from "../bets/access.ts";
import { askedToPick } from "../bets/lifecycle/last-call.ts";
import type { NotificationKind } from "../contract/vocabulary.ts";
import { areFriends, hasAsked } from "../friends/relations.ts";
import { dbNow } from "../platform/database/clock.ts";

const [reader, actor] = [sql`notifications.user_id`, sql`notifications.actor_id`];

const isOpen = sql`(bets.status = 'active' and bets.deadline > ${dbNow})`;
const isUnruled = sql`bets.status in ('active', 'pending')`;
const isRuler = sql`${reader} = coalesce(bets.stand_in_id, bets.judge_id, bets.creator_id)`;
const mayStillPick = sql`${isOpen} and not ${hasJoined(reader)}`;

const isAwaited = sql`${mayStillPick} and ${reader} in (${askedToPick})`;

const hasVoted = sql`case when ${isRuler} then bets.dispute -> 'creatorAnswered' = 'true'
  else exists (select from participants p where p.bet_id = bets.id and p.user_id = ${reader} and p.voted) end`;

/** A round's `last_call_at` is cleared when its last call is made. */
const lacksCalledPick = sql`exists (select from pool_questions q
  where q.bet_id = bets.id and q.last_call_at is null and q.locks_at > ${dbNow} and not exists (
    select from pool_sheets s
    where s.bet_id = q.bet_id and s.sheet = q.sheet and s.user_id = ${reader} and s.picks ? q.id::text))`;

const conditions: Record<NotificationKind, SQL> = {
  invited: sql`${mayStillPick}
    and exists (select from bet_invitations i where i.bet_id = bets.id and i.invitee_id = ${reader} and i.open)`,
  challenged: mayStillPick,
  group_bet: isAwaited,
  closing_soon: isAwaited,
  joined: hasJoined(actor),
  commented: sql`exists (select from comments c
    where c.bet_id = bets.id and c.author_id = ${actor} and c.kind = 'comment' and not c.deleted)`,
  picks_due: sql`${isOpen} and ${lacksCalledPick}`,
  friend_request: hasAsked(actor, reader),
  friend_added: areFriends(actor, reader),
  named_judge: sql`${isUnruled} and bets.judge_id = ${reader}`,
  judge_left: sql`${isUnruled} and bets.judge_id is null`,
  challenge_accepted: isUnruled,
  postponed: isUnruled,
  reopened: isOpen,
  questions_added: isOpen,
  question_moved: isOpen,
  needs_ruling: sql`bets.status = 'pending' and bets.resolve_by <= ${dbNow} and ${isRuler}`,
  // A later ruling has a notification of its own, which may tell of another outcome.
  result: sql`bets.status = 'resolved' and bets.verdict is null and bets.resolved_at <= notifications.created_at`,
  taken_back: isUnruled,
  dispute: sql`bets.status = 'disputed'`,
  vote_needed: sql`bets.status = 'disputed' and not ${hasVoted}`,
  verdict: sql`true`,
  refund: sql`true`,
  webhook_off: sql`exists (select from webhooks w where w.user_id = ${reader} and w.is_off)`,
  reported: sql`exists (select from reports) and exists (select from users h where h.id = ${reader} and h.is_host)`,
  name_removed: sql`true`,
  repeat_stopped: sql`true`,
};

/** Whether a row of `notifications`, joined to its bet, is still worth sending. The inbox keeps it either way. */
export const isStillTrue: SQL = sql`case notifications.kind ${sql.join(
  Object.entries(conditions).map(([kind, condition]) => sql`when ${sql.raw(`'${kind}'`)} then ${condition}`),
  sql` `,
)} end`;
