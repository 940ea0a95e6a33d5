import { about, ask, invitationPath } from "../../support/friends.ts";
import { type AccessTable, everywhere as also, anyone, sending, signedIn } from "../access-table.ts";

const aboutAlly = { gets: signedIn, also, given: ({ ally }) => about(ally) };
const namingAlly = { gets: signedIn, also, given: ({ ally }) => ({ body: { userId: ally.id } }) };
const invitingAlly = { gets: [401, 403, 200, 200], also, given: ({ ally }) => ({ body: { userIds: [ally.id] } }) };
const creatorsLink = async ({ creator }) => ({ params: { token: (await invitationPath(creator)).split("/").at(-1) } });

export const rows: AccessTable = {
  "GET /friends": { gets: signedIn, also },
  "GET /friends/activity": { gets: signedIn, also },
  "GET /friends/search": { gets: signedIn, also, given: () => ({ query: { search: "player" } }) },
  "DELETE /friends/{id}": aboutAlly,
  "GET /friends/requests": { gets: signedIn, also },
  "POST /friends/requests": namingAlly,
  "POST /friends/requests/{id}/accept": {
    gets: [401, 409, 200, 409],
    also,
    given: ({ ally, participant }) => ask(ally, participant).then(() => about(ally)),
  },
  "POST /friends/requests/{id}/decline": aboutAlly,
  "DELETE /friends/requests/{id}": aboutAlly,
  "GET /friends/blocks": { gets: signedIn, also },
  "POST /friends/blocks": namingAlly,
  "DELETE /friends/blocks/{id}": aboutAlly,
  "POST /friends/links": { gets: signedIn, also, given: sending({}) },
  "GET /friends/links/{token}": { gets: anyone, also, given: creatorsLink },
  "POST /friends/links/{token}/accept": { gets: [401, 200, 200, 409], also, given: creatorsLink },
  "GET /bets/suggested": { gets: signedIn, also },
  "GET /bets/{id}/invitees": { gets: signedIn, also },
  "POST /bets/{id}/invitees": invitingAlly,
  "POST /bets/{id}/invitations": invitingAlly,
  "GET /bets/{id}/inviter": { gets: signedIn, also },
  "POST /bets/{id}/invitations/dismiss": { gets: signedIn, also },
};
