import { z } from "zod";
import { dollars } from "../schemas/fields.ts";
import { liveMessage, liveQuery } from "../schemas/live.ts";
import { anySession, type EndpointTable } from "./endpoint.ts";

export const siteEndpoints = {
  "GET /site": {
    summary: "What the host has set up, as far as players need to know",
    session: "none",
    answer: z.object({
      signup: z.enum(["open", "invite"]).meta({ description: "With invite, a new account needs an invitation." }),
      hostedSignIn: z.boolean(),
      sendsMail: z.boolean(),
      contactEmail: z.string().nullable(),
      socialLinks: z.array(z.string()),
      welcomeBalance: dollars,
      weeklyTopUps: dollars.nullable().meta({ description: "Null for no limit, and 0 when top-ups are off." }),
      disputeWindowSeconds: z.int(),
      voteWindowSeconds: z.int(),
      resolveGraceSeconds: z.int(),
    }),
  },
  "GET /live": {
    summary: "Server-sent hints that a bet, or something of the caller's, has changed",
    session: "optional",
    admits: anySession,
    query: liveQuery,
    answer: liveMessage,
    answerTypes: ["text/event-stream"],
  },
} as const satisfies EndpointTable;
