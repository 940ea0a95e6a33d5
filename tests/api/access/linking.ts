import { addPassword, inChat, link, webLinkToken } from "../../support/linking.ts";
import { type AccessRow, type AccessTable, anyone, signedIn } from "../access-table.ts";

const chatAlone: AccessRow = { gets: [401, 403, 403, 403], also: ["chat"] };

export const rows: AccessTable = {
  "PUT /chat/me/time-zone": chatAlone,
  "POST /chat/me/web-link": chatAlone,
  "POST /chat/me/link/preview": chatAlone,
  "POST /chat/me/link": chatAlone,
  "POST /chat/me/unlink": chatAlone,
  "POST /chat/me/tie": chatAlone,
  "POST /chat/me/untie": chatAlone,
  "POST /auth/chat-link": {
    gets: anyone,
    given: async ({ world }) => ({ body: { token: await webLinkToken(await inChat(world)) } }),
  },
  "POST /users/me/link-code": { gets: signedIn },
  "GET /users/me/chat-accounts": { gets: signedIn },
  "DELETE /users/me/chat-accounts/{id}": {
    gets: [401, 404, 404, 200],
    async given({ world, creator }) {
      await addPassword(creator);
      await link(await inChat(world), creator);
      return { params: (await creator.api("GET /users/me/chat-accounts")).accounts[0] };
    },
  },
};
