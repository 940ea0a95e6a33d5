import { z } from "zod";
import { deviceTimeZone } from "./accounts.ts";
import { dollars, oneOf, pageFields, pageQuery, time } from "./fields.ts";
import { namedPerson } from "./friends.ts";

const day = (label: string) => z.iso.date(`${label} must be a date, such as 2030-01-31`);

export const standingsQuery = pageQuery
  .extend({
    period: oneOf("period", ["month", "all"])
      .default("month")
      .meta({ description: "This calendar month, or all time. `from` or `to` takes its place." }),
    from: day("The first day").optional().meta({ description: "A season's first day." }),
    to: day("The last day").optional().meta({ description: "A season's last day, which is included." }),
    timeZone: deviceTimeZone.meta({ description: "Where days begin. By default the caller's own, else UTC." }),
  })
  .refine(({ from, to }) => !from || !to || from <= to, {
    path: ["to"],
    error: "The last day cannot be before the first",
  });
export type StandingsQuery = z.output<typeof standingsQuery>;

const record = z.object({
  netWinnings: dollars.meta({ description: "Payouts less stakes." }),
  wins: z.int(),
  losses: z.int(),
  provisional: z.int().meta({ description: "How many of those results are held or disputed, and so may change." }),
});

const headToHead = z
  .object({
    wins: z.int().meta({ description: "The caller won, and they lost." }),
    losses: z.int().meta({ description: "They won, and the caller lost." }),
    draws: z.int().meta({ description: "Both won, or both lost." }),
  })
  .meta({ id: "HeadToHead" });
export type HeadToHead = z.output<typeof headToHead>;

const standing = z
  .object({
    ...namedPerson.shape,
    rank: z.int().nullable().meta({ description: "By net winnings: 1, 2, 2, 4. Null with no result in the period." }),
    isFriend: z.boolean(),
    ...record.shape,
    headToHead,
  })
  .meta({ id: "Standing" });
export type Standing = z.output<typeof standing>;

export const standings = z.object({
  standings: z.array(standing),
  you: standing.meta({ description: "The caller's row, whichever page it is on." }),
  yourPage: z.int(),
  from: z.iso.date().nullable(),
  to: z.iso.date().nullable(),
  timeZone: z.string(),
  ...pageFields,
});
export type Standings = z.output<typeof standings>;

export const profile = z
  .object({
    ...namedPerson.shape,
    since: time,
    relation: z.enum(["you", "friend", "asked", "askedYou", "none"]),
    canInvite: z.boolean().meta({ description: "They are a friend, or have shared a bet with the caller." }),
    record: record.meta({ description: "Over the bets that the caller may find." }),
    headToHead,
    asCreator: z
      .object({
        lateCancellations: z.int().meta({ description: "Cancelled by them after betting had closed." }),
        overturned: z.int(),
        neverRuled: z.int(),
      })
      .meta({ description: "Over every bet that they made." }),
  })
  .meta({ id: "Profile" });
export type Profile = z.output<typeof profile>;

const side = z.object({ pick: z.string(), won: z.boolean(), netWinnings: dollars });

export const sharedResults = z.object({
  results: z.array(
    z.object({ betId: z.string(), question: z.string(), resolvedAt: time, final: z.boolean(), you: side, they: side }),
  ),
  ...pageFields,
});
export type SharedResults = z.output<typeof sharedResults>;
