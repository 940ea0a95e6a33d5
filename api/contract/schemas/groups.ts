import { z } from "zod";
import { limits } from "../limits.ts";
import { groupRoles } from "../vocabulary.ts";
import { person } from "./accounts.ts";
import { dollars, flag, line, pageFields, requiredLine, time } from "./fields.ts";
import { tablePageQuery } from "./pools.ts";

const holdProblem = `The hold must be a whole number of hours from ${limits.minHoldHours} to ${limits.maxHoldHours}`;

export const newGroup = z.object({
  name: requiredLine("Name", limits.nameLength),
  isPublic: flag("isPublic")
    .optional()
    .meta({ description: "Anyone may read its table and open bets, and joins it by joining one." }),
  membersOnly: flag("membersOnly").optional().meta({ description: "Outsiders can neither read nor join its bets." }),
  onlyOrganisersCreate: flag("onlyOrganisersCreate").optional(),
  holdHours: z
    .int(holdProblem)
    .min(limits.minHoldHours, holdProblem)
    .max(limits.maxHoldHours, holdProblem)
    .nullish()
    .meta({ description: "How long winnings from its new bets are held. Null leaves that to the host." }),
});
export type NewGroup = z.output<typeof newGroup>;

export const groupEdit = newGroup.partial();
export type GroupEdit = z.output<typeof groupEdit>;

export const season = z
  .object({ id: z.string(), name: z.string(), startedAt: time, endedAt: time.nullable() })
  .meta({ id: "Season" });
export type Season = z.output<typeof season>;

export const group = z
  .object({
    id: z.string(),
    code: z.string().meta({ description: "For embeds. It admits nobody." }),
    name: z.string(),
    role: z.enum(groupRoles).nullable().meta({ description: "The caller's. Null for an outsider to a public group." }),
    muted: z.boolean(),
    canCreate: z.boolean(),
    memberCount: z.int(),
    openBets: z.int(),
    isPublic: z.boolean(),
    membersOnly: z.boolean(),
    onlyOrganisersCreate: z.boolean(),
    holdHours: z.int().nullable(),
    inviteCode: z.string().nullable().meta({ description: "Null except for organisers." }),
    inviteUrl: z.string().nullable(),
    season: season.meta({ description: "The current one." }),
    createdAt: time,
  })
  .meta({ id: "Group" });
export type Group = z.output<typeof group>;

export const groupInvitation = z.object({
  name: z.string(),
  memberCount: z.int(),
  isPublic: z.boolean(),
  groupId: z.string().nullable().meta({ description: "Only for someone who is a member already." }),
});
export type GroupInvitation = z.output<typeof groupInvitation>;

export const memberList = z.object({
  members: z.array(z.object({ ...person.shape, role: z.enum(groupRoles), joinedAt: time })),
  barred: z.array(person).meta({ description: "Empty except for organisers." }),
  ...pageFields,
});
export type MemberList = z.output<typeof memberList>;

export const membersQuery = tablePageQuery.extend({
  search: line("search", limits.nameLength).optional().meta({ description: "Words of a name." }),
});
export type MembersQuery = z.output<typeof membersQuery>;

export const seasonQuery = z.object({
  season: line("season", 64).optional().meta({ description: "A season's id. Defaults to the current one." }),
});

export const groupTableQuery = tablePageQuery.extend(seasonQuery.shape);
export type GroupTableQuery = z.output<typeof groupTableQuery>;

const groupTableRow = z
  .object({
    ...person.shape,
    rank: z.int().nullable().meta({ description: "By net winnings: 1, 2, 2, 4. Null with no result in the season." }),
    netWinnings: dollars,
    wins: z.int(),
    losses: z.int(),
    provisional: z.int().meta({ description: "How many of those results are held or disputed, and so may change." }),
  })
  .meta({ id: "GroupTableRow" });
export type GroupTableRow = z.output<typeof groupTableRow>;

export const groupTable = z.object({
  season,
  rows: z.array(groupTableRow),
  you: z.union([groupTableRow, z.null()]).meta({ description: "The caller's row, whichever page it is on." }),
  ...pageFields,
});
export type GroupTable = z.output<typeof groupTable>;

export const seasonList = z.object({
  seasons: z
    .array(z.object({ ...season.shape, champions: z.array(person).meta({ description: "Empty until it has ended." }) }))
    .meta({ description: "Newest first." }),
});
export type SeasonList = z.output<typeof seasonList>;

export const groupHighlights = z.object({
  streaks: z
    .array(z.object({ person, wins: z.int() }))
    .meta({ description: "The longest runs of wins that are still going, from two up." }),
  biggestWin: z.object({ person, betId: z.string(), question: z.string(), netWinnings: dollars }).nullable(),
  race: z
    .object({ times: z.array(time), lines: z.array(z.object({ person, netWinnings: z.array(dollars) })) })
    .meta({ description: "The leaders' and the caller's net winnings after each of `times`." }),
});
export type GroupHighlights = z.output<typeof groupHighlights>;
