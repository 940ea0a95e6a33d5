import { z } from "zod";
import { limits } from "../limits.ts";
import { categories } from "../vocabulary.ts";
import { person } from "./accounts.ts";
import { bet } from "./bets.ts";
import { dollars, oneOf, pickOrNull, queryInteger } from "./fields.ts";

export const popularQuery = z.object({
  filter: oneOf("filter", ["trending", "recent", "highest", "most-active"]).default("trending"),
  category: oneOf("category", categories).optional(),
  timeframe: oneOf("timeframe", ["today", "week", "month"])
    .optional()
    .meta({ description: "Bets made in the last 1, 7 or 30 days." }),
  visibility: oneOf("visibility", ["public"])
    .optional()
    .meta({ description: "Leaves out what a visitor would not find." }),
  limit: queryInteger("limit", 1, limits.pageSize, 10),
  offset: queryInteger("offset", 0, 1_000_000, 0),
});
export type PopularQuery = z.output<typeof popularQuery>;

export const popularBet = bet
  .pick({
    id: true,
    kind: true,
    terms: true,
    maxStake: true,
    challenge: true,
    judge: true,
    hidden: true,
    picksHidden: true,
    optionStakes: true,
    pool: true,
    group: true,
    version: true,
    shareCode: true,
    question: true,
    category: true,
    deadline: true,
    status: true,
  })
  .extend({
    wagerAmount: dollars,
    totalPot: dollars,
    timeRemaining: z.string(),
    participants: z.int(),
    options: z.array(z.string()),
    voteCounts: z.array(z.int()),
    viewerPick: pickOrNull.meta({ description: "The caller's pick; null when they are not playing." }),
    viewerOption: z.int().nullable().meta({ description: "The same as an index." }),
    canJoin: z.boolean().meta({ description: "Nothing but the deadline or an earlier pick keeps the caller out." }),
    isHot: z.boolean().meta({ description: "Still open, with three or more joins in the last 24 hours." }),
    creator: z.object({ ...person.shape, color: z.string() }),
  })
  .meta({ id: "PopularBet" });
export type PopularBet = z.output<typeof popularBet>;
