import type { NewBet } from "../../contract/schemas/bet-input.ts";
import type { Bet } from "../../contract/schemas/bets.ts";
import { openEscrow } from "../../ledger/ledger.ts";
import { later, readClock } from "../../platform/database/clock.ts";
import type { Action } from "../../platform/http/call.ts";
import { claimKey } from "../../platform/idempotency.ts";
import { newId, randomCode } from "../../platform/ids.ts";
import { hint } from "../../platform/live/hints.ts";
import { requireReadableBetId } from "../access.ts";
import { readBet } from "../queries/read.ts";
import { betEvents, bets } from "../tables.ts";
import { requireAhead, requireResultAfterDeadline } from "./date-checks.ts";
import { joinOwnBet } from "./join.ts";
import { requireValidJudge, requireValidOpponent } from "./judge-and-opponent.ts";
import { rulesOfNewBet } from "./new-bet-rules.ts";
import { lockForRepost, replaceBet } from "./repost.ts";

/** 71 bits: short enough for a QR code that scans from across a table, and far beyond guessing. */
const SHARE_CODE_LENGTH = 12;

export async function createBet(action: Action, body: NewBet): Promise<Bet> {
  const { deps, caller, idempotency } = action;
  const { question, description, category, deadline, resolveBy, repostOf, rematchOf } = body;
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
    requireAhead("deadline", deadline, now);
    requireResultAfterDeadline(resolveBy, deadline);
    requireAhead("resolveBy", resolveBy, now);
    await requireValidOpponent(tx, people);
    await requireValidJudge(tx, people);

    await tx.insert(bets).values({
      ...rules,
      ...people,
      question,
      description,
      category,
      deadline,
      resolveBy,
      id,
      shareCode: randomCode(SHARE_CODE_LENGTH),
      visibility: body.visibility ?? (caller.kind === "chat" ? "link" : "friends"),
      escrowAccount: await openEscrow(tx, id),
      firstDeadline: deadline,
      firstResolveBy: resolveBy,
      refundAt: later(resolveBy, deps.settings.resolveGraceMs),
      status: "active",
      version: 1,
      pickCounts: (rules.terms.outcomes ?? []).map(() => 0),
      rematchOf: rematchOf ? await requireReadableBetId(tx, caller.userId, rematchOf) : replaced?.bet.rematchOf,
      dueAt: deadline,
      createdAt: now,
    });
    await tx
      .insert(betEvents)
      .values({ betId: id, version: 1, kind: "created", actorId: caller.userId, createdAt: now });
    // The refund comes first, so that it can pay for the creator's new pick.
    if (replaced) await replaceBet(replaced, id, action);
    if (pick !== null) await joinOwnBet(tx, { ...rules, id }, caller.userId, pick, body.ownStakeCents);
    const notice = { betId: id, actorId: caller.userId };
    if (people.opponentId) await deps.notify(tx, { ...notice, kind: "challenged", to: [people.opponentId] });
    if (people.judgeId) await deps.notify(tx, { ...notice, kind: "named_judge", to: [people.judgeId] });
    await hint(tx, [caller.userId]);
    return null;
  });
  return readBet(deps, earlierId ?? id, caller.userId);
}
