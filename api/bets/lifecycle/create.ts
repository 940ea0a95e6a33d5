import { kindOf } from "../../contract/kinds/kinds.ts";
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
import { lockForRepost, replaceBet } from "./repost.ts";

/** 71 bits: short enough for a QR code that scans from across a table, and far beyond guessing. */
const SHARE_CODE_LENGTH = 12;

export async function createBet(action: Action, body: NewBet): Promise<Bet> {
  const { options, optionIndex: pick, repostOf, rematchOf, ...rest } = body;
  const draft = { ...rest, kind: "choice" as const, terms: { options } };
  const { deps, caller, idempotency } = action;
  const id = newId("bet");
  const earlierId = await deps.db.transaction(async (tx) => {
    const earlier = await claimKey(tx, idempotency, id);
    if (earlier) return earlier;

    const replaced = repostOf ? await lockForRepost(tx, action, repostOf) : undefined;
    const now = await readClock(tx);
    requireAhead("deadline", draft.deadline, now);
    requireResultAfterDeadline(draft.resolveBy, draft.deadline);
    requireAhead("resolveBy", draft.resolveBy, now);

    await tx.insert(bets).values({
      ...draft,
      id,
      shareCode: randomCode(SHARE_CODE_LENGTH),
      creatorId: caller.userId,
      visibility: draft.visibility ?? (caller.kind === "chat" ? "link" : "friends"),
      escrowAccount: await openEscrow(tx, id),
      firstDeadline: draft.deadline,
      firstResolveBy: draft.resolveBy,
      refundAt: later(draft.resolveBy, deps.settings.resolveGraceMs),
      status: "active",
      version: 1,
      pickCounts: kindOf(draft)
        .options(draft.terms)
        .map(() => 0),
      rematchOf: rematchOf ? await requireReadableBetId(tx, caller.userId, rematchOf) : replaced?.bet.rematchOf,
      dueAt: draft.deadline,
      createdAt: now,
    });
    await tx
      .insert(betEvents)
      .values({ betId: id, version: 1, kind: "created", actorId: caller.userId, createdAt: now });
    // The refund comes first, so that it can pay for the creator's new pick.
    if (replaced) await replaceBet(replaced, id, action);
    if (pick !== null) await joinOwnBet(tx, { ...draft, id }, caller.userId, pick);
    await hint(tx, [caller.userId]);
    return null;
  });
  return readBet(deps, earlierId ?? id, caller.userId);
}
