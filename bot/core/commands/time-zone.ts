import type { Form, Message } from "../messages/message.ts";
import { say, type Turn } from "../turn.ts";

const fold = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^a-z0-9/]/g, "");

/** Names that Node's own list spells the old way, or lacks. */
const alsoKnown = [
  "UTC",
  "Asia/Kolkata",
  "Europe/Kyiv",
  "Asia/Ho_Chi_Minh",
  "Asia/Kathmandu",
  "Asia/Yangon",
  "US/Eastern",
  "US/Central",
  "US/Mountain",
  "US/Pacific",
];
const zones = [...alsoKnown, ...Intl.supportedValuesOf("timeZone")];

/** `Europe/Paris`, or just the city, in any case. */
export const zoneNamed = (typed: string): string | undefined =>
  zones.find((zone) => fold(zone) === fold(typed) || fold(zone).endsWith(`/${fold(typed)}`));

export const zonesLike = (typed: string): string[] => zones.filter((zone) => fold(zone).includes(fold(typed)));

export const askTimeZone = (action: string): Form => ({
  action,
  title: "Your time zone",
  submit: "Save",
  fields: [
    { kind: "line", name: "zone", label: "Your time zone, or its main city", placeholder: "Europe/Paris, or New York" },
  ],
});

/** The zone that was saved, or else what to say. */
export async function saveTimeZone(turn: Turn, typed: string, retryAction: string): Promise<string | Message> {
  const timeZone = zoneNamed(typed);
  if (!timeZone) {
    const cause = `I don't know the time zone “${typed.slice(0, 60)}”. Name one like America/Chicago, or its main city, like London.`;
    return say(cause, { label: "Try again", action: retryAction });
  }
  await (await turn.player()).api("PUT /chat/me/time-zone", { body: { timeZone } });
  return timeZone;
}
