import type { Routes } from "../../platform/http/call.ts";
import { requireReadableBetId } from "../access.ts";
import { dismissInvitations, inviteToBet } from "./invite.ts";
import { listInvitees, listRematchInvitees } from "./invitees.ts";
import { findInviter } from "./inviter.ts";
import { listSuggested, readFriendActivity } from "./suggested.ts";

export const invitationRoutes = {
  "GET /bets/{id}/invitees": async ({ deps, caller, params, query }) => ({
    people: await listInvitees(deps.db, caller.userId, params.id, query.search),
  }),
  "POST /bets/{id}/invitees": async (call) => ({ people: await inviteToBet(call, call.params.id, call.body.userIds) }),
  "POST /bets/{id}/invitations": async (call) => {
    await inviteToBet(call, call.params.id, call.body.userIds);
    return undefined;
  },
  "GET /bets/{id}/inviter": async ({ deps: { db }, caller: { userId }, params }) => ({
    inviter: await findInviter(db, await requireReadableBetId(db, userId, params.id), userId),
  }),
  "POST /bets/{id}/invitations/dismiss": (call) => dismissInvitations(call, call.params.id),
  "GET /bets/{id}/rematch": ({ deps, caller, params }) => listRematchInvitees(deps.db, caller.userId, params.id),
  "GET /bets/suggested": ({ deps, caller, query }) => listSuggested(deps.db, caller.userId, query),
  "GET /friends/activity": ({ deps, caller }) => readFriendActivity(deps.db, caller.userId),
} satisfies Partial<Routes>;
