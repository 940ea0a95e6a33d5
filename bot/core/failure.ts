import { isRefusal } from "./api.ts";
import type { Message } from "./messages/message.ts";
import { shorten } from "./messages/shorten.ts";
import { say, type Turn } from "./turn.ts";

/** Tells the person why, and hands back what they typed. */
export function failure(turn: Turn, err: unknown, typed: string[], pressed?: string): Message {
  if (!isRefusal(err)) turn.log.warn({ err }, "an interaction failed");
  const cause = isRefusal(err)
    ? err.message
    : "Potluck isn't answering right now. Nothing is lost: please try again in a moment.";
  const words = typed.filter(Boolean).map((text) => [shorten(text, 2000)]);
  // This answer may replace the private message that was pressed, and with it the only way to a draft.
  if (pressed && !isRefusal(err)) return say(cause, { label: "Try again", action: pressed });
  return { lines: [[cause], ...(words.length > 0 ? [[], [{ bold: "You wrote:" }], ...words] : [])] };
}
