import { z } from "zod";
import { notificationKinds, notificationTopics } from "../vocabulary.ts";
import { exactValue, time } from "./fields.ts";

export const notification = z
  .object({
    id: z.string(),
    kind: z.enum(notificationKinds.first),
    exactKind: z.enum(notificationKinds.all).meta(exactValue("kind")),
    title: z.string(),
    betId: z.string().nullable(),
    question: z.string().nullable(),
    path: z.string().meta({ description: "The page of the website where it can be acted on." }),
    read: z.boolean(),
    createdAt: time,
  })
  .meta({ id: "Notification" });
export type Notification = z.output<typeof notification>;

const switches = z.object({
  mail: z.boolean("mail must be true or false"),
  chat: z.boolean("chat must be true or false"),
  push: z.boolean("push must be true or false"),
});
const topic = z.enum(notificationTopics);

export const notificationPreferences = z.record(topic, switches);
export type NotificationPreferences = z.output<typeof notificationPreferences>;

export const preferenceChanges = z.partialRecord(
  topic,
  switches.partial(),
  `Topics are: ${notificationTopics.join(", ")}`,
);
export type PreferenceChanges = z.output<typeof preferenceChanges>;
