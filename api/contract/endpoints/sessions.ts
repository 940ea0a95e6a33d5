import { z } from "zod";
import { limits } from "../limits.ts";
import { apiKey } from "../schemas/accounts.ts";
import { requiredAs, requiredLine, time } from "../schemas/fields.ts";
import { sessionKinds } from "../vocabulary.ts";
import type { EndpointTable } from "./endpoint.ts";

const site = z
  .string(requiredAs("site", "text"))
  .max(300, "site can be at most 300 characters")
  .refine(
    (text) => /^https?:\/\//.test(text) && URL.canParse(text) && new URL(text).origin === text,
    "site must be an origin, such as https://blog.example.com",
  );

const session = z
  .object({
    id: z.string(),
    kind: z.enum(sessionKinds),
    label: z.string().meta({ description: "The browser, or the site that a widget is on." }),
    isCurrent: z.boolean(),
    createdAt: time,
    lastUsedAt: time,
  })
  .meta({ id: "Session" });
export type Session = z.output<typeof session>;

export const sessionEndpoints = {
  "POST /users/me/site-sessions": {
    summary: "Let the widgets on one other site play as the caller",
    idempotent: "session",
    body: z.object({
      site,
      endsLogin: z
        .boolean("endsLogin must be true or false")
        .optional()
        .meta({ description: "The caller logged in only for this, so logging out of either session ends both." }),
    }),
    answer: z.object({ token: z.string() }),
    status: 201,
  },
  "GET /users/me/sessions": {
    summary: "The browsers and sites where the caller is signed in, last used first",
    answer: z.object({ sessions: z.array(session) }),
  },
  "DELETE /users/me/sessions/{id}": { summary: "End one of the caller's sessions", idempotent: "receipt" },
  "POST /users/me/api-keys": {
    summary: "Make a personal API key. Its token is in this answer alone",
    idempotent: "session",
    body: z.object({ name: requiredLine("Name", limits.nameLength) }),
    answer: z.object({ key: apiKey, token: z.string() }),
    status: 201,
  },
  "GET /users/me/api-keys": {
    summary: "The caller's API keys, newest first",
    answer: z.object({ keys: z.array(apiKey) }),
  },
  "DELETE /users/me/api-keys/{id}": { summary: "Revoke an API key", idempotent: "receipt" },
} as const satisfies EndpointTable;
