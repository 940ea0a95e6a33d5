import { z } from "zod";
import { limits } from "../limits.ts";
import { person } from "./accounts.ts";
import { betListItem } from "./bets.ts";
import { pageFields, requiredAs } from "./fields.ts";
import { namedPerson, userId } from "./friends.ts";

export const newInvitations = z.object({
  userIds: z
    .array(userId, requiredAs("userIds", "a list of people's ids"))
    .min(1, "Choose at least one person to invite")
    .max(limits.pageSize, `At most ${limits.pageSize} people can be invited at once`),
});

export const invitationOutcome = z.object({
  id: z.string(),
  outcome: z.enum(["invited", "already_invited", "joined", "unavailable"]).meta({
    description: "Only `invited` sent an invitation. One that was dismissed counts as `already_invited`.",
  }),
});
export type InvitationOutcome = z.output<typeof invitationOutcome>;

export const invitee = z.object({
  ...namedPerson.shape,
  isFriend: z.boolean(),
  status: z.enum(["invited", "joined"]).nullable().meta({ description: "The creator counts as joined." }),
});
export type Invitee = z.output<typeof invitee>;

export const rematchInvitees = z.object({
  people: z.array(person).meta({ description: "At most 100: friends, the creator, then in order of joining." }),
  total: z.int().meta({ description: "How many could be invited, were there no limit." }),
  earlier: z.object({ id: z.string(), question: z.string(), creator: person }).nullable().meta({
    description: "The first rematch by one of the bet's players that is not cancelled, of those the caller may find.",
  }),
});
export type RematchInvitees = z.output<typeof rematchInvitees>;

export const suggestedBets = z.object({
  bets: z.array(z.object({ ...betListItem.shape, invitedBy: z.union([person, z.null()]) })),
  ...pageFields,
});
export type SuggestedBets = z.output<typeof suggestedBets>;

export const friendActivity = z.object({ bets: z.int(), joins: z.int() });
export type FriendActivity = z.output<typeof friendActivity>;
