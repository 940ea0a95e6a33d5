import {
  addPassword,
  confirmGuest,
  deviceToken,
  inChat,
  link,
  signInOver,
  webLinkToken,
} from "../../support/linking.ts";
import { type AccessRow, type AccessTable, anyone, signedIn } from "../access-table.ts";

const chatAlone: AccessRow = { gets: [401, 403, 403, 403], also: ["chat"] };

const withDeviceLink: AccessRow = {
  gets: anyone,
  given: async ({ creator }) => ({ body: { token: await deviceToken(creator) } }),
};

const withGuestOnOffer: AccessRow = {
  gets: [401, 404, 404, 200],
  async given({ world, creator }) {
    const guest = await world.player();
    await signInOver(world, guest, creator);
    return { params: { guestId: guest.id } };
  },
};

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
  "POST /users/me/device-link": { gets: signedIn },
  "POST /auth/device-link/check": withDeviceLink,
  "POST /auth/device-link": withDeviceLink,
  "GET /users/me/merges": { gets: signedIn },
  "POST /users/me/merges/{guestId}/confirm": withGuestOnOffer,
  "POST /users/me/merges/{guestId}/decline": withGuestOnOffer,
  "POST /users/me/switch": {
    gets: [401, 404, 404, 200],
    async given({ world, creator, bet }) {
      const guest = await world.player();
      await guest.join(bet, 0);
      await confirmGuest(await signInOver(world, guest, creator), guest);
      return { body: { userId: guest.id } };
    },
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
