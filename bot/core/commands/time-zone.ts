import type { Form, Message } from "../messages/message.ts";
import { textMessage } from "../messages/message.ts";
import type { CommandContext } from "./context.ts";

const fold = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^a-z0-9/]/g, "");

/** Names that Node's own list spells the old way, or lacks. */
const extraZones = [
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
const zones = [...extraZones, ...Intl.supportedValuesOf("timeZone")];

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

/** Returns the zone that was saved, or a message that says why it was not. */
export async function saveTimeZone(
  context: CommandContext,
  typed: string,
  retryAction: string,
): Promise<string | Message> {
  const timeZone = zoneNamed(typed);
  if (!timeZone) {
    const cause = `I don't know the time zone “${typed.slice(0, 60)}”. Name one like America/Chicago, or its main city, like London.`;
    return textMessage(cause, { label: "Try again", action: retryAction });
  }
  await (await context.player()).api("PUT /chat/me/time-zone", { body: { timeZone } });
  return timeZone;
}
