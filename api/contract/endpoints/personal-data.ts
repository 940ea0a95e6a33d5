import { z } from "zod";
import { password } from "../schemas/accounts.ts";
import { deletionPreview, exportQuery, ownData } from "../schemas/personal-data.ts";
import type { EndpointTable } from "./endpoint.ts";

export const personalDataEndpoints = {
  "GET /users/me/export": {
    summary: "Download all of the caller's data as JSON, or their transactions as CSV",
    query: exportQuery,
    answer: ownData,
    answerTypes: ["application/json", "text/csv"],
  },
  "GET /users/me/deletion": {
    summary: "What deleting the caller's account would do to their unfinished bets",
    answer: deletionPreview,
  },
  "DELETE /users/me": {
    summary: "Delete the caller's account, for good",
    idempotent: "receipt",
    body: z.object({ password: password.nullish().meta({ description: "Required where the account has one." }) }),
  },
} as const satisfies EndpointTable;
