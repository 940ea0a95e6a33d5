import { and, inArray } from "drizzle-orm";
import type { Db } from "../../platform/database/database.ts";
import type { Routes } from "../../platform/http/call.ts";
import { clientAddress } from "../../platform/http/client-address.ts";
import { canRead } from "../access.ts";
import { bets } from "../tables.ts";

/** The versions of those of the bets that the viewer may read, by id. */
async function readVersions(db: Db, viewerId: string | null, betIds: string[]): Promise<Record<string, number>> {
  if (betIds.length === 0) return {};
  const rows = await db
    .select({ id: bets.id, version: bets.version })
    .from(bets)
    .where(and(inArray(bets.id, betIds), canRead(viewerId)));
  return Object.fromEntries(rows.map(({ id, version }) => [id, version]));
}

export const liveUpdateRoutes = {
  "GET /live": async ({ deps, caller, query, http }) => {
    // Nobody would read or cancel a HEAD request's stream.
    if (http.req.method === "HEAD") return new Response(null);
    const viewerId = caller?.userId ?? null;
    const betIds = Object.keys(await readVersions(deps.db, viewerId, query.bets));
    return deps.streams.open({
      caller,
      address: clientAddress(http, deps.settings.trustedProxies),
      outgoing: http.env?.outgoing,
      ids: caller ? [caller.userId, ...betIds] : betIds,
      readVersions: () => readVersions(deps.db, viewerId, betIds),
    });
  },
} satisfies Partial<Routes>;
