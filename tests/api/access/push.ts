import { unusedSubscription } from "../../support/push-service.ts";
import { type AccessTable, anyone, signedIn } from "../access-table.ts";

export const rows: AccessTable = {
  "GET /push/key": { gets: anyone },
  "POST /push/subscriptions": { gets: signedIn, given: () => ({ body: unusedSubscription() }) },
  "GET /push/subscriptions": { gets: signedIn },
  "DELETE /push/subscriptions/{id}": {
    gets: [401, 404, 404, 200],
    given: async ({ creator }) => ({
      params: (await creator.api("POST /push/subscriptions", { body: unusedSubscription() })).subscription,
    }),
  },
};
