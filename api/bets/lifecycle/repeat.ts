import { and, eq, sql } from "drizzle-orm";
import { DateTime } from "luxon";
import { isActiveUser } from "../../accounts/people.ts";
import { users } from "../../accounts/tables.ts";
import type { Bet } from "../../contract/schemas/bets.ts";
import type { RepeatStopCause } from "../../contract/vocabulary.ts";
import { later, latest, readClock } from "../../platform/database/clock.ts";
import { onlyRow } from "../../platform/database/database.ts";
import type { DueJob } from "../../platform/due-work.ts";
import { conflict, Refusal } from "../../platform/errors.ts";
import type { Action } from "../../platform/http/call.ts";
import { newId } from "../../platform/ids.ts";
import { hint } from "../../platform/live/hints.ts";
import { canonicalZone } from "../../platform/time-zone.ts";
import { sendInvitations } from "../invitations/invite.ts";
import { requireCreator } from "../refusals.ts";
import { bets, type RepeatRow, repeats } from "../tables.ts";
import { changeBet } from "./change-bet.ts";
import { insertBet } from "./create.ts";
import { placeInGroup, tellGroup } from "./in-group.ts";
import { requireValidJudge } from "./judge-and-opponent.ts";
import { groupRoleOf, type LockedBet, notifyPlayers, playerIds, recordChange } from "./locked-bet.ts";

const MOST_UNJOINED = 3;
const SATURDAY = 6;

/** The first of a repeat's deadlines that is later than `after`. */
export function nextDeadline(
  { every, timeZone, firstDeadline }: Pick<RepeatRow, "every" | "timeZone" | "firstDeadline">,
  after: Date,
): Date {
  const first = DateTime.fromJSDate(firstDeadline, { zone: canonicalZone(timeZone) });
  const unit = every === "weekday" ? "day" : every;
  for (let count = Math.floor(DateTime.fromJSDate(after).diff(first, unit).as(unit)) - 1; ; count += 1) {
    const next = first.plus({ [unit]: count });
    if (next.toJSDate() > after && (every !== "weekday" || next.weekday < SATURDAY)) return next.toJSDate();
  }
}

const lockRepeat = async ({ tx }: LockedBet, id: string): Promise<RepeatRow> =>
  onlyRow(await tx.select().from(repeats).where(eq(repeats.id, id)).for("no key update"));

async function stop(locked: LockedBet, { id }: RepeatRow, stopped: RepeatStopCause, actorId?: string): Promise<void> {
  await locked.tx.update(repeats).set({ stopped }).where(eq(repeats.id, id));
  await recordChange(locked, { kind: "repeat_stopped", actorId });
  await notifyPlayers(locked, "repeat_stopped", { actorId, to: [locked.bet.creatorId] });
}

/** Any of the bets that repeat one another stops them all. A group's organisers may do it too. */
export function stopRepeating(action: Action, idOrCode: string): Promise<Bet> {
  const actorId = action.caller.userId;
  return changeBet(action, idOrCode, async (locked) => {
    const { tx, bet } = locked;
    if ((await groupRoleOf(locked, actorId)) !== "organiser") requireCreator(bet, actorId, "stop it repeating");
    if (!bet.repeatId) throw conflict("not_repeating", "This bet does not repeat.");
    const repeat = await lockRepeat(locked, bet.repeatId);
    if (repeat.stopped) return;
    await stop(locked, repeat, "asked", actorId);
    await hint(
      tx,
      await tx
        .select({ id: bets.id })
        .from(bets)
        .where(and(eq(bets.repeatId, repeat.id), sql`opens_next`)),
    );
  });
}

/** What a check gives, or undefined if it refuses. */
const unlessRefused = <Result>(check: Promise<Result>): Promise<Result | undefined> =>
  check.catch((error: unknown) => (error instanceof Refusal ? undefined : Promise.reject(error)));

async function openNext(last: LockedBet, repeat: RepeatRow): Promise<void> {
  const { tx, deps, bet, now } = last;
  const unjoined = bet.participantCount === 0 ? repeat.unjoined + 1 : 0;
  if (unjoined >= MOST_UNJOINED) return stop(last, repeat, "nobody_joined");
  const inGroup = bet.groupId ? await unlessRefused(placeInGroup(tx, bet.groupId, bet.creatorId)) : {};
  const isCreatorActive = (await tx.$count(users, and(eq(users.id, bet.creatorId), isActiveUser))) > 0;
  if (!inGroup || !isCreatorActive || bet.removedAt) return stop(last, repeat, "not_allowed");

  await tx.update(repeats).set({ unjoined }).where(eq(repeats.id, repeat.id));
  const deadline = nextDeadline(repeat, latest(now, bet.firstDeadline));
  const next = await insertBet(tx, deps, {
    ...inGroup,
    id: newId("bet"),
    creatorId: bet.creatorId,
    judgeId: await unlessRefused(requireValidJudge(tx, bet).then(() => bet.judgeId)),
    question: bet.question,
    description: bet.description,
    evidenceRequirement: bet.evidenceRequirement,
    kind: bet.kind,
    terms: bet.terms,
    stakeCents: bet.stakeCents,
    maxStakeCents: bet.maxStakeCents,
    hidden: bet.hidden,
    category: bet.category,
    visibility: bet.visibility,
    deadline,
    resolveBy: later(deadline, bet.firstResolveBy.getTime() - bet.firstDeadline.getTime()),
    rematchOf: bet.id,
    repeatId: repeat.id,
    opensNext: true,
    createdAt: now,
  });
  await deps.oweCards(tx, next, bet.id);
  if (next.groupId) await tellGroup(tx, deps, next);
  else await sendInvitations({ ...last, bet: next }, bet.creatorId, await playerIds(last));
}

/** The lock and the cleared flag keep two replicas from opening two bets. */
export const repeatingBets: DueJob = {
  name: "repeating bets",
  everyMs: 1000,
  async run(deps) {
    const isDue = sql`opens_next and status <> 'active'`;
    for (const { id } of await deps.db.select({ id: bets.id }).from(bets).where(isDue)) {
      await deps.db.transaction(async (tx) => {
        const [bet] = await tx
          .update(bets)
          .set({ opensNext: false })
          .where(and(eq(bets.id, id), isDue))
          .returning();
        if (!bet?.repeatId) return;
        const last = { tx, deps, bet, now: await readClock(tx) };
        const repeat = await lockRepeat(last, bet.repeatId);
        if (!repeat.stopped) await openNext(last, repeat);
      });
    }
  },
};
