import { z } from "zod";
import { limits } from "../limits.ts";
import { person } from "./accounts.ts";
import { instant, line, oneOf, pageFields, pageQuery, requiredAs, time } from "./fields.ts";

export const userId = z.string(requiredAs("userId", "text")).regex(/^\w{1,64}$/, "That is not a person's id");

export const namedPerson = z.object({ ...person.shape, username: z.string() }).meta({ id: "NamedPerson" });
export type NamedPerson = z.output<typeof namedPerson>;

const friend = z
  .object({
    ...namedPerson.shape,
    isOnline: z.boolean().meta({ description: "Active in the last 2 minutes." }),
    lastActive: time,
    betsCompleted: z.int().meta({ description: "Bets that they won or lost, among those that the caller may find." }),
  })
  .meta({ id: "Friend" });
export type Friend = z.output<typeof friend>;

export const friendListQuery = pageQuery.extend({
  filter: oneOf("filter", ["all", "online", "recent"]).default("all"),
  since: instant("Since")
    .optional()
    .meta({ description: "Where `recent` begins, such as the caller's midnight. 24 hours ago by default." }),
});
export type FriendListQuery = z.output<typeof friendListQuery>;
export type FriendFilter = FriendListQuery["filter"];

export const friendList = z.object({
  friends: z.array(friend),
  counts: z.object({ all: z.int(), online: z.int(), recent: z.int() }),
  ...pageFields,
});
export type FriendList = z.output<typeof friendList>;

const friendRequest = z.object({ ...namedPerson.shape, sentAt: time });
export const friendRequests = z.object({ received: z.array(friendRequest), sent: z.array(friendRequest) });
export type FriendRequests = z.output<typeof friendRequests>;

export const friendshipStatus = z.enum(["pending", "accepted"]);
export type FriendshipStatus = z.output<typeof friendshipStatus>;

export const peopleSearch = z.object({
  search: line("Search", limits.nameLength).refine(
    (text) => [...text].length >= 2,
    "Enter at least 2 characters to search",
  ),
});

export const foundPerson = z.object({
  ...namedPerson.shape,
  friendshipStatus: friendshipStatus.nullable(),
  askedYou: z.boolean().meta({ description: "True when the pending request is theirs." }),
});
export type FoundPerson = z.output<typeof foundPerson>;

export const newInviteLink = z.object({
  phone: line("Phone number", 64).min(1, "Phone number is required").optional(),
  region: line("region", 8)
    .optional()
    .meta({ description: "The country of a number typed without its code, such as GB. US by default." }),
});
export type NewInviteLink = z.output<typeof newInviteLink>;

export const inviteLink = z.object({
  url: z.string(),
  sendTo: z.string().nullable().meta({ description: "The number as it was read. It is not kept." }),
  smsUrl: z.string(),
  whatsAppUrl: z.string(),
});
export type InviteLink = z.output<typeof inviteLink>;

export const linkInvitation = z.object({
  inviter: person,
  status: z.enum(["open", "used", "yours", "friends"]).meta({ description: "As it stands for the caller." }),
});
export type LinkInvitation = z.output<typeof linkInvitation>;
