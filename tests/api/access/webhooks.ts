import { type AccessRow, type AccessTable, sending, signedIn } from "../access-table.ts";

const body = { url: "https://hooks.invalid/potluck" };

const ownerOnly: AccessRow = {
  gets: [401, 404, 404, 200],
  also: ["apiKey"],
  given: async ({ creator }) => ({ params: { id: (await creator.api("POST /webhooks", { body })).webhook.id } }),
};

export const rows: AccessTable = {
  "POST /webhooks": { gets: signedIn, also: ["apiKey"], given: sending(body) },
  "GET /webhooks": { gets: signedIn, also: ["apiKey"] },
  "DELETE /webhooks/{id}": ownerOnly,
  "GET /webhooks/{id}/deliveries": ownerOnly,
  "POST /webhooks/{id}/test": ownerOnly,
  "POST /webhooks/{id}/switch-on": ownerOnly,
};
