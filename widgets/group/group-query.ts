import type { FetchQueryOptions } from "@tanstack/react-query";
import type { ApiClient } from "../../api/contract/client.ts";
import type { BetList } from "../../api/contract/schemas/bets.ts";
import type { Group, GroupTable } from "../../api/contract/schemas/groups.ts";

export type GroupPart = "bets" | "table";

export const pageSizes: Record<GroupPart, number> = { bets: 5, table: 10 };

/** What the widget draws. A part that it does not show is not read. */
export interface GroupOverview {
  group: Group;
  bets?: BetList;
  table?: GroupTable;
}

export interface GroupQuery {
  /** The group's id or code. */
  id: string;
  show?: GroupPart;
  /** The page of each part. */
  pages: Record<GroupPart, number>;
}

export const firstPages = (more?: GroupPart): GroupQuery["pages"] => ({
  bets: more === "bets" ? 2 : 1,
  table: more === "table" ? 2 : 1,
});

export const groupQuery = (api: ApiClient, { id, show, pages }: GroupQuery): FetchQueryOptions<GroupOverview> => ({
  queryKey: ["groups", "widget", id, show, pages],
  async queryFn({ signal }) {
    const call = { params: { id }, signal };
    const pageOf = (part: GroupPart) => ({ page: pages[part], limit: pageSizes[part] });
    const [{ group }, bets, table] = await Promise.all([
      api("GET /groups/{id}", call),
      show === "table"
        ? undefined
        : api("GET /groups/{id}/bets", { ...call, query: { status: "active", ...pageOf("bets") } }),
      show === "bets" ? undefined : api("GET /groups/{id}/table", { ...call, query: pageOf("table") }),
    ]);
    return { group, bets, table };
  },
});
