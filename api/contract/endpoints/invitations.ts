import { z } from "zod";
import { limits } from "../limits.ts";
import { person } from "../schemas/accounts.ts";
import { line, pageQuery } from "../schemas/fields.ts";
import {
  friendActivity,
  invitationOutcome,
  invitee,
  newInvitations,
  rematchInvitees,
  suggestedBets,
} from "../schemas/invitations.ts";
import { anySession as admits, type EndpointTable } from "./endpoint.ts";

export const invitationEndpoints = {
  "GET /bets/{id}/invitees": {
    summary: "Up to 100 people to invite to a bet: friends, then those the caller has played with lately",
    admits,
    query: z.object({ search: line("Search", limits.nameLength).optional() }),
    answer: z.object({ people: z.array(invitee) }),
  },
  "POST /bets/{id}/invitees": {
    summary: "Invite friends, or people the caller has shared a bet with, to an open bet, and learn who was invited",
    admits,
    idempotent: true,
    body: newInvitations,
    answer: z.object({ people: z.array(invitationOutcome) }),
  },
  "POST /bets/{id}/invitations": {
    summary: "Invite people as `POST /bets/{id}/invitees` does, with no answer",
    admits,
    body: newInvitations,
  },
  "GET /bets/{id}/inviter": {
    summary: "The first person who invited the caller to a bet and is not their friend, if anyone",
    admits,
    answer: z.object({ inviter: z.union([person, z.null()]) }),
  },
  "POST /bets/{id}/invitations/dismiss": { summary: "Dismiss the caller's invitations to a bet", admits },
  "GET /bets/{id}/rematch": {
    summary: "Whom to invite to a rematch of a bet that the caller made or joined",
    admits,
    answer: rematchInvitees,
  },
  "GET /bets/suggested": {
    summary: "Open bets that the caller has not joined: invitations, then friends' bets",
    admits,
    query: pageQuery,
    answer: suggestedBets,
  },
  "GET /friends/activity": {
    summary: "How many bets friends made and joined in the last 7 days, of those the caller may find",
    admits,
    answer: friendActivity,
  },
} as const satisfies EndpointTable;
