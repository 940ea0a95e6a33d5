import type { DurationLikeObject } from "luxon";

const NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const counts = new Map<string, number>([
  ...NUMBER_WORDS.map((word, place): [string, number] => [word, place + 1]),
  ...Object.entries({ a: 1, an: 1, fifteen: 15, twenty: 20, thirty: 30, forty: 40, sixty: 60, ninety: 90 }),
]);

const units = [
  ["seconds", /^(?:s|secs?|seconds?)$/],
  ["minutes", /^(?:m|mins?|minutes?)$/],
  ["hours", /^(?:h|hrs?|hours?)$/],
  ["days", /^(?:d|days?)$/],
  ["weeks", /^(?:w|wks?|weeks?)$/],
  ["months", /^(?:mos?|months?)$/],
  ["years", /^(?:y|yrs?|years?)$/],
] as const;

/** A length of time, such as “90 minutes”, “1h30” or “an hour and a half”, if all the words are one. */
export function readDuration(text: string): DurationLikeObject | undefined {
  const words = text
    .replace(/^(?:in|within|after) (?:the next )?| from now$|['’]? time$/g, "")

    .replace(/\b(?:a )?couple(?: of)?\b/, "2")
    .replace(/\ba fortnight\b/, "2 weeks")
    .replace(/(\dh ?\d\d)$/, "$1m")
    .replace(/(\w+) and a half (\w+)/, "$1 $2 0.5 $2")
    .replace(/(\w+) and a half$/, "$1 0.5 $1")
    .replace(/\b(?:a )?half(?: an?)? (?=hour|day|year)/, "0.5 ")
    .replace(/\band\b/g, " ")
    .match(/\d{1,6}(?:\.\d{1,3})?(?!\d)|[a-z]+|\S/g);
  if (!words) return undefined;
  const span: DurationLikeObject = {};
  for (let place = 0; place < words.length; place += 2) {
    const count = counts.get(words[place] ?? "") ?? Number(words[place]);
    const unit = units.find(([, names]) => names.test(words[place + 1] ?? ""))?.[0];
    if (!unit || Number.isNaN(count)) return undefined;
    span[unit] = (span[unit] ?? 0) + count;
  }
  return span;
}
