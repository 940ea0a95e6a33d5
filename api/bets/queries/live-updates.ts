import { inArray } from "drizzle-orm";
import type { Routes } from "../../platform/http/call.ts";
import { clientAddress } from "../../platform/http/client-address.ts";
import { bets } from "../tables.ts";

export const liveUpdateRoutes = {
  "GET /live": async ({ deps, caller, query, http }) => {
    // Nobody would read or cancel a HEAD request's stream.
    if (http.req.method === "HEAD") return new Response(null);
    return deps.streams.open({
      caller,
      address: clientAddress(http, deps.settings.trustedProxies),
      outgoing: http.env?.outgoing,
      ids: caller ? [caller.userId, ...query.bets] : query.bets,
      async readVersions() {
        if (query.bets.length === 0) return {};
        const rows = await deps.db
          .select({ id: bets.id, version: bets.version })
          .from(bets)
          .where(inArray(bets.id, query.bets));
        return Object.fromEntries(rows.map(({ id, version }) => [id, version]));
      },
    });
  },
} satisfies Partial<Routes>;
