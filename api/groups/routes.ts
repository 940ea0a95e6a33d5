import type { Group } from "../contract/schemas/groups.ts";
import type { Action, Routes } from "../platform/http/call.ts";
import { deleteGroup, editGroup, foundGroup, replaceInvitation } from "./manage.ts";
import { barMember, changeRole, joinGroup, listMembers, muteGroup, removeMember, unbarMember } from "./members.ts";
import { listGroups, readGroup, readInvitation } from "./read.ts";
import { startSeason } from "./seasons.ts";

const withGroup = async ({ deps, caller }: Action, idOrCode: string): Promise<{ group: Group }> => ({
  group: await readGroup(deps, caller.userId, idOrCode),
});

const memberId = ({ caller, params }: Action & { params: { userId: string } }): string =>
  params.userId === "me" ? caller.userId : params.userId;

export const groupRoutes = {
  "POST /groups": async (call) => withGroup(call, await foundGroup(call, call.body)),
  "GET /groups": async ({ deps, caller }) => ({ groups: await listGroups(deps, caller.userId) }),
  "GET /groups/invitations/{inviteCode}": ({ deps, caller, params }) =>
    readInvitation(deps.db, caller?.userId ?? null, params.inviteCode),
  "POST /groups/join": async (call) => withGroup(call, await joinGroup(call, call.body.inviteCode)),
  "GET /groups/{id}": async ({ deps, caller, params }) => ({
    group: await readGroup(deps, caller?.userId ?? null, params.id),
  }),
  "PATCH /groups/{id}": async (call) => {
    await editGroup(call, call.params.id, call.body);
    return withGroup(call, call.params.id);
  },
  "DELETE /groups/{id}": (call) => deleteGroup(call, call.params.id),
  "POST /groups/{id}/invitation": async (call) => {
    await replaceInvitation(call, call.params.id);
    return withGroup(call, call.params.id);
  },
  "PUT /groups/{id}/muted": async (call) => {
    await muteGroup(call, call.params.id, call.body.muted);
    return withGroup(call, call.params.id);
  },
  "GET /groups/{id}/members": ({ deps, caller, params, query }) =>
    listMembers(deps.db, caller.userId, params.id, query),
  "PATCH /groups/{id}/members/{userId}": (call) => changeRole(call, call.params.id, memberId(call), call.body.role),
  "DELETE /groups/{id}/members/{userId}": (call) => removeMember(call, call.params.id, memberId(call)),
  "PUT /groups/{id}/barred/{userId}": (call) => barMember(call, call.params.id, memberId(call)),
  "DELETE /groups/{id}/barred/{userId}": (call) => unbarMember(call, call.params.id, memberId(call)),
  "POST /groups/{id}/seasons": async (call) => ({ season: await startSeason(call, call.params.id, call.body.name) }),
} satisfies Partial<Routes>;
