import { z } from "zod";
import { pageFields, pageQuery } from "../schemas/fields.ts";
import {
  foundPerson,
  friendList,
  friendListQuery,
  friendRequests,
  friendshipStatus,
  inviteLink,
  linkInvitation,
  namedPerson,
  newInviteLink,
  peopleSearch,
  userId,
} from "../schemas/friends.ts";
import { anySession as admits, type EndpointTable } from "./endpoint.ts";

const body = z.object({ userId });
const friendship = z.object({ friendshipStatus });

/** Wherever a path here takes an `{id}`, it is the other person's. The friends widget makes these calls from other sites. */
export const friendEndpoints = {
  "GET /friends": {
    summary: "The caller's friends, by name",
    admits,
    query: friendListQuery,
    answer: friendList,
  },
  "DELETE /friends/{id}": { summary: "End a friendship, without telling the other person", admits },
  "GET /friends/search": {
    summary: "Up to 20 people by name or username, friends first",
    admits,
    query: peopleSearch,
    answer: z.object({ people: z.array(foundPerson), more: z.boolean() }),
  },
  "GET /friends/requests": {
    summary: "The newest 100 open requests to the caller, and from them",
    admits,
    answer: friendRequests,
  },
  "POST /friends/requests": {
    summary: "Ask to be friends, which accepts a request from that person if there is one",
    admits,
    body,
    answer: friendship,
  },
  "POST /friends/requests/{id}/accept": { summary: "Accept a person's request", admits, answer: friendship },
  "POST /friends/requests/{id}/decline": { summary: "Decline a person's request, without telling them", admits },
  "DELETE /friends/requests/{id}": { summary: "Withdraw the caller's request to a person", admits },
  "GET /friends/blocks": {
    summary: "The people whom the caller has blocked, newest first",
    admits,
    query: pageQuery,
    answer: z.object({ people: z.array(namedPerson), ...pageFields }),
  },
  "POST /friends/blocks": { summary: "Block a person, without telling them", admits, body },
  "DELETE /friends/blocks/{id}": { summary: "Unblock a person", admits },
  "POST /friends/links": {
    summary: "Make a single-use invitation link, for the caller to send",
    admits,
    body: newInviteLink,
    answer: inviteLink,
    status: 201,
  },
  "GET /friends/links/{token}": {
    summary: "Whose invitation a link is",
    session: "optional",
    admits,
    answer: linkInvitation,
  },
  "POST /friends/links/{token}/accept": { summary: "Become the inviter's friend", admits, answer: linkInvitation },
} as const satisfies EndpointTable;
