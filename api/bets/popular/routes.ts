import { seesLists } from "../../groups/access.ts";
import { Refusal } from "../../platform/errors.ts";
import type { Routes } from "../../platform/http/call.ts";
import { readFeed } from "./feed.ts";

export const popularRoutes = {
  "GET /bets/popular": ({ deps, caller, query }) => {
    if (!seesLists(deps.settings, caller?.userId ?? null)) {
      throw new Refusal(401, "unauthenticated", "This site is by invitation. Log in to see its bets.");
    }
    return readFeed(deps.db, caller?.userId, query);
  },
} satisfies Partial<Routes>;
