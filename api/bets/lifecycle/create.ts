import type { NewBet } from "../../contract/schemas/bet-input.ts";
import type { Bet } from "../../contract/schemas/bets.ts";
import { openEscrow } from "../../ledger/ledger.ts";
import { later, latest, readClock } from "../../platform/database/clock.ts";
import { type Db, onlyRow } from "../../platform/database/database.ts";
import type { Deps } from "../../platform/deps.ts";
import { invalid } from "../../platform/errors.ts";
import type { Action } from "../../platform/http/call.ts";
import { claimKey } from "../../platform/idempotency.ts";
import { newId, randomCode } from "../../platform/ids.ts";
import { hint } from "../../platform/live/hints.ts";
import { requireReadableBetId } from "../access.ts";
import { insertQuestions, validQuestions } from "../pools/questions.ts";
import { readBet } from "../queries/read.ts";
import { type BetRow, bets, repeats } from "../tables.ts";
import { requireAhead, requireResultAfterDeadline } from "./date-checks.ts";
import { placeInGroup, tellGroup } from "./in-group.ts";
import { joinOwnBet } from "./join.ts";
import { requireValidJudge, requireValidOpponent } from "./judge-and-opponent.ts";
import { insertEvent } from "./locked-bet.ts";
import { rulesOfNewBet } from "./new-bet-rules.ts";
import { lockForRepost, replaceBet } from "./repost.ts";
import { lastCallFor } from "./status-and-times.ts";

/** 71 bits: short enough for a QR code that scans from across a table, and far beyond guessing. */
const SHARE_CODE_LENGTH = 12;

type Derived = "shareCode" | "escrowAccount" | "firstDeadline" | "firstResolveBy" | "refundAt" | "status" | "version";

/** Stores a bet whose fields have been checked, with its escrow and its first event. */
export async function insertBet(
  tx: Db,
  deps: Pick<Deps, "settings">,
  fields: Omit<typeof bets.$inferInsert, Derived | "pickCounts"> & Pick<BetRow, "createdAt">,
): Promise<BetRow> {
  const { id, creatorId, deadline, resolveBy, terms, createdAt } = fields;
  const inserted = await tx
    .insert(bets)
    .values({
      ...fields,
      shareCode: randomCode(SHARE_CODE_LENGTH),
      escrowAccount: await openEscrow(tx, id),
      firstDeadline: deadline,
      firstResolveBy: resolveBy,
      refundAt: later(resolveBy, deps.settings.resolveGraceMs),
      status: "active",
      version: 1,
      pickCounts: (terms.outcomes ?? []).map(() => 0),
      dueAt: deadline,
      lastCallAt: fields.kind === "pool" ? null : lastCallFor(deadline, createdAt),
    })
    .returning();
  await insertEvent(tx, { betId: id, version: 1, kind: "created", actorId: creatorId, createdAt });
  await hint(tx, [creatorId]);
  return onlyRow(inserted);
}

function datesOf({ kind, questions, deadline: sent, resolveBy }: NewBet): Pick<BetRow, "deadline" | "resolveBy"> {
  const deadline = questions ? questions.map((each) => each.deadline).reduce(latest) : sent;
  if (kind === "pool" && !questions) throw invalid("questions", "A pool needs at least one question");
  if (!deadline) throw invalid("deadline", "Deadline is required");
  // Without a date of its own, `resolveBy` is the deadline that was sent, which a pool ignores.
  return { deadline, resolveBy: resolveBy && resolveBy !== sent ? resolveBy : deadline };
}

async function startRepeat(tx: Db, { repeat }: NewBet, firstDeadline: Date): Promise<Partial<BetRow>> {
  if (!repeat) return {};
  const id = newId("rpt");
  await tx.insert(repeats).values({ id, every: repeat.every, timeZone: repeat.timeZone ?? "UTC", firstDeadline });
  return { repeatId: id, opensNext: true };
}

export async function createBet(action: Action, body: NewBet): Promise<Bet> {
  const { deps, caller, idempotency } = action;
  const { question, description, category, groupId, repostOf, rematchOf } = body;
  const { deadline, resolveBy } = datesOf(body);
  const { rules, pick } = rulesOfNewBet(body);
  const people = {
    creatorId: caller.userId,
    judgeId: body.judgeId ?? null,
    opponentId: body.challenge?.opponentId ?? null,
  };
  const id = newId("bet");
  const earlierId = await deps.db.transaction(async (tx) => {
    const earlier = await claimKey(tx, idempotency, id);
    if (earlier) return earlier;

    const replaced = repostOf ? await lockForRepost(tx, action, repostOf) : undefined;
    const now = await readClock(tx);
    const questions = validQuestions(body.questions ?? [], [], now);
    requireAhead("deadline", deadline, now);
    requireResultAfterDeadline(resolveBy, deadline);
    requireAhead("resolveBy", resolveBy, now);
    const inGroup = groupId ? await placeInGroup(tx, groupId, caller.userId) : { groupId: null };
    await requireValidOpponent(tx, { ...people, ...inGroup });
    await requireValidJudge(tx, { ...people, ...inGroup });

    const bet = await insertBet(tx, deps, {
      ...rules,
      ...people,
      ...inGroup,
      ...(await startRepeat(tx, body, deadline)),
      id,
      question,
      description,
      category,
      deadline,
      resolveBy,
      visibility: body.visibility ?? (groupId || caller.kind === "chat" ? "link" : "friends"),
      rematchOf: rematchOf ? await requireReadableBetId(tx, caller.userId, rematchOf) : replaced?.bet.rematchOf,
      createdAt: now,
    });
    await insertQuestions(tx, id, questions);
    // The refund comes first, so that it can pay for the creator's new pick.
    if (replaced) await replaceBet(replaced, id, action);
    if (pick !== null) await joinOwnBet(tx, bet, caller.userId, pick, body.ownStakeCents);
    const notice = { betId: id, actorId: caller.userId };
    if (people.opponentId) await deps.notify(tx, { ...notice, kind: "challenged", to: [people.opponentId] });
    if (people.judgeId) await deps.notify(tx, { ...notice, kind: "named_judge", to: [people.judgeId] });
    await tellGroup(tx, deps, bet);
    await deps.oweCards(tx, bet);
    return null;
  });
  return readBet(deps, earlierId ?? id, caller.userId);
}
