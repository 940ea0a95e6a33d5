import { z } from "zod";
import { limits } from "../limits.ts";
import { pageFields, pageQuery } from "../schemas/fields.ts";
import { notification, notificationPreferences, preferenceChanges } from "../schemas/notifications.ts";
import { type EndpointTable, outsideEmbeds } from "./endpoint.ts";

const unread = z.object({ unread: z.int() });
const idsError = `ids must be a list of at most ${limits.pageSize} notification ids`;

export const notificationEndpoints = {
  "GET /notifications": {
    summary: "The caller's inbox, newest first",
    admits: outsideEmbeds,
    query: pageQuery,
    answer: z.object({ notifications: z.array(notification), ...unread.shape, ...pageFields }),
  },
  "GET /notifications/unread": { summary: "How many are unread", admits: outsideEmbeds, answer: unread },
  "POST /notifications/read": {
    summary: "Mark some notifications read, or with no ids all of them",
    admits: outsideEmbeds,
    body: z.object({
      ids: z
        .array(z.string(idsError).regex(/^\w{1,64}$/, idsError), idsError)
        .max(limits.pageSize, idsError)
        .optional(),
    }),
    answer: unread,
  },
  "GET /notifications/preferences": {
    summary: "Which notifications also go by mail, chat or push",
    admits: ["web", "chat"],
    answer: notificationPreferences,
  },
  "PATCH /notifications/preferences": {
    summary: "Switch mail, chat or push messages on or off, by topic",
    admits: ["web", "chat"],
    body: preferenceChanges,
    answer: notificationPreferences,
  },
  "POST /notifications/unsubscribe": {
    summary: "Switch mail off for every topic, by the token in a mail. Any body is ignored",
    session: "none",
    query: z.object({ token: z.string("token is required").max(200, "token is too long") }),
    answer: z.object({ unsubscribed: z.literal(true) }),
  },
} as const satisfies EndpointTable;
