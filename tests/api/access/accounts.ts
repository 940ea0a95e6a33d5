import { resetLinkFor } from "../../../api/accounts/passwords/reset-and-change.ts";
import { emailToken } from "../../support/linking.ts";
import { type AccessTable, anyone, everywhere, sending, signedIn } from "../access-table.ts";

const password = "correct horse";
const newCredentials = () => ({ email: `${crypto.randomUUID()}@example.com`, password });

async function withPassword(player) {
  const body = newCredentials();
  await player?.api("POST /users/me/credentials", { body });
  return body;
}

const withLink = (purpose) => ({
  gets: anyone,
  async given({ world, ally }) {
    await withPassword(ally);
    return { body: { token: await emailToken(world, ally, purpose) } };
  },
});

export const rows: AccessTable = {
  "GET /site": { gets: anyone, also: everywhere },
  "POST /auth/register": { gets: anyone, given: () => ({ body: { name: "Ana", ...newCredentials() } }) },
  "POST /auth/guest": { gets: anyone, given: sending({ name: "Ana" }) },
  "POST /auth/invitation/check": { gets: anyone, given: sending({ invitation: "unknown" }) },
  "POST /auth/login": { gets: anyone, given: async ({ ally }) => ({ body: await withPassword(ally) }) },
  "GET /auth/check": { gets: signedIn, also: everywhere },
  "GET /auth/session": { gets: anyone, also: everywhere },
  "POST /auth/logout": { gets: anyone, also: ["embed", "chat"] },
  "POST /auth/logout-everywhere": { gets: signedIn },
  "POST /auth/forgot-password": { gets: anyone, given: sending({ email: "nobody@example.com" }) },
  "POST /auth/reset-password/check": { gets: anyone, given: sending({ token: "rst_unknown" }) },
  "POST /auth/reset-password": {
    gets: anyone,
    async given({ world, ally }) {
      const link = await resetLinkFor(world.deps, (await withPassword(ally)).email);
      return { body: { token: link.split("#")[1], password } };
    },
  },
  "PUT /users/me/email": {
    gets: signedIn,
    async given({ caller }) {
      await withPassword(caller);
      return { body: newCredentials() };
    },
  },
  "DELETE /users/me/email/pending": { gets: signedIn },
  "POST /users/me/email/resend": {
    gets: signedIn,
    async given({ caller }) {
      await withPassword(caller);
      return {};
    },
  },
  "POST /auth/confirm-email/check": withLink("confirm"),
  "POST /auth/confirm-email": withLink("confirm"),
  // This world has no mail server.
  "POST /auth/email-link/send": { gets: [409, 409, 409, 409], given: sending({ email: "nobody@example.com" }) },
  "POST /auth/email-link/check": withLink("sign_in"),
  "POST /auth/email-link": withLink("sign_in"),
  // This world has no identity provider, and a session stands in for none of its steps.
  "POST /auth/hosted/start": { gets: [404, 404, 404, 404] },
  "GET /auth/hosted/callback": { gets: [303, 303, 303, 303] },
  "POST /auth/hosted/token": { gets: [401, 401, 401, 401] },
  "POST /auth/hosted/link": { gets: [401, 401, 401, 401], given: sending({ password }) },
  "POST /users/sync": { gets: signedIn },
  "POST /users/login": { gets: signedIn },
  "GET /users/me": { gets: signedIn, also: everywhere },
  "PUT /users/me/profile": { gets: signedIn, given: sending({ name: "Ana B" }) },
  "POST /users/me/credentials": { gets: signedIn, given: () => ({ body: newCredentials() }) },
  "PUT /users/me/password": {
    gets: signedIn,
    async given({ caller }) {
      await withPassword(caller);
      return { body: { currentPassword: password, password: "battery staple" } };
    },
  },
};
