import { z } from "zod";
import { limits } from "../limits.ts";
import { betListQuery } from "../schemas/bet-input.ts";
import { betList } from "../schemas/bets.ts";
import { flag, oneOf, requiredLine } from "../schemas/fields.ts";
import {
  group,
  groupEdit,
  groupHighlights,
  groupInvitation,
  groupTable,
  groupTableQuery,
  memberList,
  membersQuery,
  newGroup,
  season,
  seasonList,
  seasonQuery,
} from "../schemas/groups.ts";
import { groupRoles } from "../vocabulary.ts";
import { anySession, type EndpointTable, outsideEmbeds } from "./endpoint.ts";

const oneGroup = z.object({ group });
/** Outsiders get a 404, unless the group is public. */
const read = { session: "optional", admits: anySession } as const;
const change = { admits: outsideEmbeds, idempotent: true } as const;

export const groupEndpoints = {
  "POST /groups": { ...change, summary: "Found a group", body: newGroup, answer: oneGroup, status: 201 },
  "GET /groups": { summary: "The caller's groups", admits: anySession, answer: z.object({ groups: z.array(group) }) },
  "GET /groups/invitations/{inviteCode}": { ...read, summary: "What an invitation is to", answer: groupInvitation },
  "POST /groups/join": {
    ...change,
    summary: "Join a group by its invitation",
    body: z.object({ inviteCode: requiredLine("inviteCode", 200) }),
    answer: oneGroup,
  },
  "GET /groups/{id}": { ...read, summary: "Read a group, by its id or its code", answer: oneGroup },
  "PATCH /groups/{id}": { ...change, summary: "Change a group's name or rules", body: groupEdit, answer: oneGroup },
  "DELETE /groups/{id}": { ...change, summary: "Delete a group. Its players keep its bets and their money." },
  "POST /groups/{id}/invitation": { ...change, summary: "Replace the invitation link", answer: oneGroup },
  "PUT /groups/{id}/muted": {
    ...change,
    summary: "Stop or resume being told of a group's new bets",
    body: z.object({ muted: flag("muted") }),
    answer: oneGroup,
  },
  "GET /groups/{id}/members": {
    summary: "A group's members: organisers, then the longest-standing",
    admits: outsideEmbeds,
    query: membersQuery,
    answer: memberList,
  },
  "PATCH /groups/{id}/members/{userId}": {
    ...change,
    summary: "Make a member an organiser, or an organiser a member",
    body: z.object({ role: oneOf("role", groupRoles) }),
  },
  "DELETE /groups/{id}/members/{userId}": { ...change, summary: "Leave a group, or remove a member" },
  "PUT /groups/{id}/barred/{userId}": { ...change, summary: "Remove a member, and keep them from joining again" },
  "DELETE /groups/{id}/barred/{userId}": { ...change, summary: "Let a barred person join again" },
  "GET /groups/{id}/bets": {
    ...read,
    summary: "A group's bets, newest first. An outsider gets the open ones.",
    query: betListQuery,
    answer: betList,
  },
  "GET /groups/{id}/table": {
    ...read,
    summary: "A season's members by net winnings",
    query: groupTableQuery,
    answer: groupTable,
  },
  "GET /groups/{id}/highlights": {
    summary: "A season's streaks, biggest win and race, for members",
    admits: anySession,
    query: seasonQuery,
    answer: groupHighlights,
  },
  "GET /groups/{id}/seasons": { ...read, summary: "A group's seasons and their champions", answer: seasonList },
  "POST /groups/{id}/seasons": {
    ...change,
    summary: "End the current season and start a new one",
    body: z.object({ name: requiredLine("Name", limits.nameLength) }),
    answer: z.object({ season }),
    status: 201,
  },
} as const satisfies EndpointTable;
