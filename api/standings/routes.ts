import { groupReader } from "../groups/access.ts";
import type { Routes } from "../platform/http/call.ts";
import { listFriends } from "./friend-list.ts";
import { readHighlights } from "./group-highlights.ts";
import { listSeasons, readGroupTable } from "./group-table.ts";
import { listSharedResults } from "./head-to-head.ts";
import { readStandings } from "./leaderboard.ts";
import { readProfile } from "./profile.ts";

export const standingsRoutes = {
  "GET /friends": ({ deps, caller, query }) => listFriends(deps.db, caller.userId, query),
  "GET /standings": ({ deps, caller, query }) => readStandings(deps.db, caller.userId, query),
  "GET /users/{id}/profile": ({ deps, caller, params }) => readProfile(deps.db, caller.userId, params.id),
  "GET /users/{id}/head-to-head": ({ deps, caller, params, query }) =>
    listSharedResults(deps.db, caller.userId, params.id, query),
  "GET /groups/{id}/table": ({ deps, caller, params, query }) =>
    readGroupTable(deps.db, groupReader(deps.settings, caller), params.id, query),
  "GET /groups/{id}/seasons": ({ deps, caller, params }) =>
    listSeasons(deps.db, groupReader(deps.settings, caller), params.id),
  "GET /groups/{id}/highlights": ({ deps, caller, params, query }) =>
    readHighlights(deps.db, caller.userId, params.id, query.season),
} satisfies Partial<Routes>;
