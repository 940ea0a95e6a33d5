import { z } from "zod";
import { limits } from "../limits.ts";
import { chatPlatforms, hostActions, reportKinds } from "../vocabulary.ts";
import { person } from "./accounts.ts";
import { picture } from "./comments.ts";
import { line, oneOf, pageQuery, requiredAs, time } from "./fields.ts";

const named = person.extend({ username: z.string() });

export const newReport = z.object({
  kind: oneOf("kind", reportKinds),
  id: z
    .string(requiredAs("id", "text"))
    .regex(/^\w{1,64}$/, "id must be the id of a bet, a comment or a person")
    .meta({ description: "The id of the bet, of the comment, or of the person whose name it is." }),
  reason: line("Reason", limits.reportReasonLength).optional(),
});
export type NewReport = z.output<typeof newReport>;

export const peopleQuery = pageQuery.extend({
  search: line("Search", limits.emailLength).optional().meta({ description: "Part of a name or an email, or an id." }),
});
export type PeopleQuery = z.output<typeof peopleQuery>;

export const listedPerson = named
  .extend({
    email: z.string().nullable(),
    isEmailConfirmed: z.boolean(),
    isGuest: z.boolean(),
    isHost: z.boolean(),
    isSuspended: z.boolean(),
    lastSeenAt: time,
    createdAt: time,
  })
  .meta({ id: "ListedPerson" });
export type ListedPerson = z.output<typeof listedPerson>;

export const reportedItem = z
  .object({
    id: z.string().meta({ description: "The id of the bet, comment or person." }),
    kind: z.enum(reportKinds),
    author: named.extend({ isHost: z.boolean(), isSuspended: z.boolean() }),
    bet: z
      .object({ id: z.string(), question: z.string(), canOpen: z.boolean() })
      .nullable()
      .meta({ description: "The bet itself, or the one that the comment is on." }),
    texts: z.array(z.string()).meta({ description: "Its words and links as they are now." }),
    pictures: z.array(picture),
    reportCount: z.int(),
    reports: z.array(z.object({ by: person, reason: z.string(), at: time })).meta({ description: "The first ten." }),
  })
  .meta({ id: "ReportedItem" });
export type ReportedItem = z.output<typeof reportedItem>;

export const logEntry = z
  .object({
    id: z.int(),
    action: z.enum(hostActions),
    host: person.nullable().meta({ description: "Null for the command line." }),
    person: person.nullable(),
    betId: z.string().nullable(),
    at: time,
  })
  .meta({ id: "HostLogEntry" });
export type LogEntry = z.output<typeof logEntry>;

export const health = z.object({
  version: z.string(),
  database: z.enum(["embedded", "postgres"]),
  freeDiskBytes: z.number().nullable().meta({ description: "In DATA_DIR. Null if its file system does not say." }),
  backups: z.object({
    areDaily: z.boolean(),
    last: z.object({ file: z.string(), bytes: z.number(), at: time }).nullable(),
    isRunning: z.boolean(),
    failure: z.string().nullable().meta({ description: "Why the last one that a host asked for failed." }),
  }),
  sendsMail: z.boolean(),
  failedDeliveries: z
    .array(z.object({ channel: z.string(), failure: z.string(), count: z.int(), givenUp: z.int(), lastAt: time }))
    .meta({ description: "Of the last week, by cause." }),
  bots: z.array(z.object({ platform: z.enum(chatPlatforms), state: z.enum(["starting", "running", "stopped"]) })),
});
export type Health = z.output<typeof health>;
