import { z } from "zod";
import { resetToken, user } from "../schemas/accounts.ts";
import { pageFields, pageQuery, time } from "../schemas/fields.ts";
import { health, listedPerson, logEntry, newReport, peopleQuery, reportedItem } from "../schemas/host.ts";
import type { EndpointTable } from "./endpoint.ts";

const claim = z.object({ token: resetToken });
const image = { answer: z.string().meta({ format: "binary" }), answerTypes: ["image/webp"] } as const;

/** Those under `/host` are for a host's web session alone. */
export const hostEndpoints = {
  "POST /reports": { summary: "Report a bet, a comment or a name to the host", idempotent: "receipt", body: newReport },
  "POST /claim/check": {
    summary: "Whether a claim link works, without spending it",
    session: "none",
    body: claim,
    answer: z.object({ isUsable: z.boolean() }),
  },
  "POST /claim": {
    summary: "Become the host, by the link that start-up prints until there is one",
    idempotent: "receipt",
    repeatAnsweredBy: "GET /users/me",
    body: claim,
    answer: user,
  },
  "GET /host/people": {
    summary: "For hosts: everyone with an account, last seen first",
    query: peopleQuery,
    answer: z.object({ people: z.array(listedPerson), ...pageFields }),
  },
  "POST /host/people/{id}/suspend": {
    summary: "For hosts: sign a person out, keep them out, and refund the bets they have not ruled",
    idempotent: "receipt",
  },
  "POST /host/people/{id}/unsuspend": { summary: "For hosts: let a person sign in again", idempotent: "receipt" },
  "POST /host/people/{id}/sign-in-link": {
    summary: "For hosts: a single-use link that signs a person in, in place of any earlier one",
    idempotent: true,
    answer: z.object({ url: z.string(), expiresAt: time }),
  },
  "GET /host/reports": {
    summary: "For hosts: what is reported and not yet handled, oldest first",
    query: pageQuery,
    answer: z.object({ items: z.array(reportedItem), ...pageFields }),
  },
  "POST /host/reports/{id}/take-down": {
    summary: "For hosts: erase a reported bet, comment or name",
    idempotent: "receipt",
  },
  "POST /host/reports/{id}/dismiss": { summary: "For hosts: leave it as it is", idempotent: "receipt" },
  "GET /host/pictures/{id}": { ...image, summary: "For hosts: a picture of something reported" },
  "GET /host/pictures/{id}/thumbnail": { ...image, summary: "For hosts: a small square from such a picture" },
  "GET /host/health": { summary: "For hosts: the state of the server that answers", answer: health },
  "GET /host/checks": {
    summary: "For hosts: run the checks of `potluck doctor`",
    answer: z.object({ checks: z.array(z.object({ ok: z.boolean(), text: z.string() })) }),
  },
  "POST /host/backups": { summary: "For hosts: start a backup. /host/health tells how it went", idempotent: "receipt" },
  "GET /host/log": {
    summary: "For hosts: what hosts and their commands did, newest first",
    query: pageQuery,
    answer: z.object({ entries: z.array(logEntry), ...pageFields }),
  },
} as const satisfies EndpointTable;
