import { joinGroup } from "../../support/groups.ts";
import { type AccessTable, anyone, everywhere, notEmbeds, signedIn } from "../access-table.ts";

/** The scene's group. One that has none gets a private group, which its creator organises and its players are in. */
async function groupOf({ group, creator, ally, participant }) {
  if (group) return group;
  const { group: founded } = await creator.api("POST /groups", { body: { name: "Sunday league" } });
  for (const member of [ally, participant]) await joinGroup(member, founded);
  return founded;
}

const inTheGroup = (body?) => async (scene) => ({
  params: { id: (await groupOf(scene)).id, userId: scene.ally.id },
  body,
});

const anyoneCanAsk = {
  gets: [404, 404, 200, 200],
  inGroup: [404, 404, 200, 200],
  also: everywhere,
  given: inTheGroup(),
};
const members = { ...anyoneCanAsk, gets: [401, 404, 200, 200] };
const organisers = (body?) => ({
  gets: [401, 404, 403, 200],
  inGroup: [404, 404, 403, 200],
  also: notEmbeds,
  given: inTheGroup(body),
});

export const rows: AccessTable = {
  "POST /groups": { gets: signedIn, inGroup: anyone, also: notEmbeds, given: () => ({ body: { name: "Office" } }) },
  "GET /groups": { gets: signedIn, inGroup: anyone, also: everywhere },
  "GET /groups/invitations/{inviteCode}": {
    gets: anyone,
    inGroup: anyone,
    also: everywhere,
    given: async (scene) => ({ params: { inviteCode: (await groupOf(scene)).inviteCode } }),
  },
  "POST /groups/join": {
    gets: signedIn,
    inGroup: anyone,
    also: notEmbeds,
    given: async (scene) => ({ body: { inviteCode: (await groupOf(scene)).inviteCode } }),
  },
  "GET /groups/{id}": anyoneCanAsk,
  "GET /groups/{id}/bets": anyoneCanAsk,
  "GET /groups/{id}/table": anyoneCanAsk,
  "GET /groups/{id}/seasons": anyoneCanAsk,
  "GET /groups/{id}/highlights": members,
  "GET /groups/{id}/members": { ...members, also: notEmbeds },
  "PUT /groups/{id}/muted": { ...members, also: notEmbeds, given: inTheGroup({ muted: true }) },
  "PATCH /groups/{id}": organisers({ name: "Monday league" }),
  "DELETE /groups/{id}": organisers(),
  "POST /groups/{id}/invitation": organisers(),
  "POST /groups/{id}/seasons": organisers({ name: "Spring" }),
  "PATCH /groups/{id}/members/{userId}": organisers({ role: "organiser" }),
  "DELETE /groups/{id}/members/{userId}": organisers(),
  "PUT /groups/{id}/barred/{userId}": organisers(),
  "DELETE /groups/{id}/barred/{userId}": organisers(),
  "PUT /bets/{id}/left-out": {
    ...organisers(),
    gets: [401, 403, 403, 200],
    async given(scene) {
      const bet = await scene.creator.create({ groupId: (await groupOf(scene)).id });
      return { params: { id: bet.id }, body: { isLeftOut: true } };
    },
  },
  "DELETE /bets/{id}/repeat": {
    ...organisers(),
    gets: [401, 403, 403, 200],
    given: async ({ creator }) => ({ params: { id: (await creator.create({ repeat: { every: "week" } })).id } }),
  },
};
