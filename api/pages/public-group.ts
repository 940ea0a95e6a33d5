import { type GroupOverview, type GroupPart, pageSizes } from "../../widgets/group/group-query.ts";
import { listGroupBets } from "../bets/queries/lists.ts";
import { isCode } from "../contract/links.ts";
import type { Group } from "../contract/schemas/groups.ts";
import { findGroup } from "../groups/read.ts";
import type { Deps } from "../platform/deps.ts";
import { readGroupTable } from "../standings/group-table.ts";

/** For pages that take a code straight from an address. A private group and a missing one are both undefined. */
export async function findPublicGroup(deps: Deps, idOrCode: string): Promise<Group | undefined> {
  return isCode(idOrCode) ? findGroup(deps, null, idOrCode) : undefined;
}

/** What the group widget shows first to a signed-out reader. */
export async function findPublicOverview(
  deps: Deps,
  idOrCode: string,
  show: GroupPart | undefined,
): Promise<GroupOverview | undefined> {
  const group = await findPublicGroup(deps, idOrCode);
  if (!group) return undefined;
  const pageOf = (part: GroupPart) => ({ page: 1, limit: pageSizes[part] });
  const [bets, table] = await Promise.all([
    show === "table" ? undefined : listGroupBets(deps.db, null, group.id, { status: ["active"], ...pageOf("bets") }),
    show === "bets" ? undefined : readGroupTable(deps.db, null, group.id, pageOf("table")),
  ]);
  return { group, bets, table };
}
