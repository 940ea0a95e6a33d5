import type { Routes } from "../platform/http/call.ts";
import { acceptLink, createLink, readLink } from "./invite-links.ts";
import { changePair } from "./pair.ts";
import { acceptRequest, declineRequest, listRequests, sendRequest, withdrawRequest } from "./requests.ts";
import { searchPeople } from "./search.ts";
import { block, listBlocked, removeFriend, unblock } from "./unfriend-and-block.ts";

export const friendRoutes = {
  "DELETE /friends/{id}": (call) => changePair(call, call.params.id, removeFriend),
  "GET /friends/search": ({ deps, caller, query }) => searchPeople(deps.db, caller.userId, query.search),
  "GET /friends/requests": ({ deps, caller }) => listRequests(deps.db, caller.userId),
  "POST /friends/requests": async (call) => ({
    friendshipStatus: await changePair(call, call.body.userId, sendRequest),
  }),
  "POST /friends/requests/{id}/accept": async (call) => ({
    friendshipStatus: await changePair(call, call.params.id, acceptRequest),
  }),
  "POST /friends/requests/{id}/decline": (call) => changePair(call, call.params.id, declineRequest),
  "DELETE /friends/requests/{id}": (call) => changePair(call, call.params.id, withdrawRequest),
  "GET /friends/blocks": ({ deps, caller, query }) => listBlocked(deps.db, caller.userId, query),
  "POST /friends/blocks": (call) => changePair(call, call.body.userId, block),
  "DELETE /friends/blocks/{id}": (call) => changePair(call, call.params.id, unblock),
  "POST /friends/links": (call) => createLink(call, call.body),
  "GET /friends/links/{token}": ({ deps, caller, params }) => readLink(deps.db, params.token, caller?.userId),
  "POST /friends/links/{token}/accept": (call) => acceptLink(call, call.params.token),
} satisfies Partial<Routes>;
