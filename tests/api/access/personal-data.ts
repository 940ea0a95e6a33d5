import { type AccessTable, sending, signedIn } from "../access-table.ts";

export const rows: AccessTable = {
  "GET /users/me/export": { gets: signedIn },
  "GET /users/me/deletion": { gets: signedIn },
  "DELETE /users/me": { gets: signedIn },
  "POST /users/me/api-keys": { gets: signedIn, given: sending({ name: "My script" }) },
  "GET /users/me/api-keys": { gets: signedIn },
  "DELETE /users/me/api-keys/{id}": {
    gets: [401, 404, 404, 200],
    given: async ({ creator }) => ({
      params: (await creator.api("POST /users/me/api-keys", { body: { name: "My script" } })).key,
    }),
  },
};
