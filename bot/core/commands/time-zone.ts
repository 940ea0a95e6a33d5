import { isRefusal } from "../api.ts";
import type { Field, Form, Message } from "../messages/message.ts";
import { textMessage } from "../messages/message.ts";
import type { CommandContext } from "./context.ts";
import { zonesMeant } from "./zone-names.ts";

const ZONES_OFFERED = 6;

/** The zone that was typed, unless the words could mean several. */
export function zoneNamed(typed: string): string | undefined {
  const [zone, other] = zonesMeant(typed);
  return other ? undefined : zone;
}

export const zoneField: Field = {
  kind: "line",
  name: "zone",
  label: "Your time zone, country or nearest big city",
  placeholder: "EST, India or Paris",
};

export const askTimeZone = (action: string, opener?: string): Form => ({
  action,
  opener,
  title: "Your time zone",
  submit: "Save",
  fields: [zoneField],
});

const isInstant = (text: string): boolean => /^\d{4}-\d\d-\d\dT.*Z$/.test(text);

/** A form's field for a time that is either understood already, or still the words that were typed. */
export const timeField = (text: string, timeZone: string) =>
  ({ kind: "time", timeZone, [isInstant(text) ? "value" : "typed"]: text || undefined }) as const;

/** Reads what came back from such a field, in the player's own zone. */
export async function readTime(
  context: CommandContext,
  text: string,
  zone?: string,
): Promise<{ ok: true; time: string } | { ok: false; error: string }> {
  if (isInstant(text)) return { ok: true, time: text };
  const { api, user } = await context.player();
  try {
    return {
      ok: true,
      ...(await api("POST /bets/draft/time", { body: { text, timeZone: zone ?? user.timeZone ?? "UTC" } })),
    };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { ok: false, error: error.message };
  }
}

/** Returns the zone that was saved, or a message that says why it was not. */
export async function saveTimeZone(
  context: CommandContext,
  typed: string,
  retryAction: string,
): Promise<string | Message> {
  const timeZone = zoneNamed(typed);
  if (!timeZone) {
    const quoted = `“${typed.slice(0, 60)}”`;
    const meant = zonesMeant(typed).slice(0, ZONES_OFFERED);
    const cause =
      meant.length > 0
        ? `${quoted} could be more than one time zone. Name your city, or a zone such as ${meant.join(" or ")}.`
        : `I don't know the time zone ${quoted}. Name your country, a big city near you, or a zone like America/Chicago.`;
    return textMessage(cause, { label: "Try again", action: retryAction });
  }
  await (await context.player()).api("PUT /chat/me/time-zone", { body: { timeZone } });
  return timeZone;
}
