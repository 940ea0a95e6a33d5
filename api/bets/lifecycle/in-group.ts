import { and, eq, not } from "drizzle-orm";
import type { Bet } from "../../contract/schemas/bets.ts";
import { eitherBlocked } from "../../friends/relations.ts";
import { canCreateIn, requireOrganiser, requireVisibleGroup } from "../../groups/access.ts";
import { memberIds } from "../../groups/manage.ts";
import { requireSeason } from "../../groups/seasons.ts";
import { groupMembers } from "../../groups/tables.ts";
import type { Db } from "../../platform/database/database.ts";
import type { Deps } from "../../platform/deps.ts";
import { conflict, forbidden } from "../../platform/errors.ts";
import type { Action } from "../../platform/http/call.ts";
import { hint } from "../../platform/live/hints.ts";
import type { BetRow } from "../tables.ts";
import { changeBet } from "./change-bet.ts";
import { groupRoleOf, recordChange } from "./locked-bet.ts";

/* What being in a group adds to a bet. */

/** What a new bet takes from its group. Whoever may not create there is refused. */
export async function placeInGroup(
  db: Db,
  idOrCode: string,
  creatorId: string,
): Promise<Pick<BetRow, "groupId" | "seasonId" | "holdHours">> {
  const group = await requireVisibleGroup(db, creatorId, idOrCode);
  if (!canCreateIn(group)) {
    throw forbidden(`Only the group's ${group.onlyOrganisersCreate ? "organisers" : "members"} can create bets in it.`);
  }
  return { groupId: group.id, seasonId: (await requireSeason(db, group.id)).id, holdHours: group.holdHours };
}

/** Tells the members of a new bet, unless they have muted the group or it is a challenge to one person. */
export async function tellGroup(tx: Db, deps: Pick<Deps, "notify">, bet: BetRow): Promise<void> {
  if (!bet.groupId) return;
  await hint(tx, await memberIds(tx, bet.groupId));
  if (bet.opponentId) return;
  const wantsToHear = and(eq(groupMembers.muted, false), not(eitherBlocked(groupMembers.userId, bet.creatorId)));
  const to = (await memberIds(tx, bet.groupId, wantsToHear)).filter((id) => id !== bet.judgeId);
  await deps.notify(tx, { kind: "group_bet", betId: bet.id, actorId: bet.creatorId, to });
}

export function leaveOut(action: Action, idOrCode: string, isLeftOut: boolean): Promise<Bet> {
  const actorId = action.caller.userId;
  return changeBet(action, idOrCode, async (locked) => {
    const { bet } = locked;
    if (!bet.groupId) throw conflict("not_in_group", "This bet is in no group, so it is in no group's table.");
    requireOrganiser({ role: await groupRoleOf(locked, actorId) }, "leave a bet out of its table");
    if (isLeftOut === bet.isLeftOut) return;
    await recordChange(locked, { kind: isLeftOut ? "left_out" : "counted_again", actorId }, { isLeftOut });
  });
}
