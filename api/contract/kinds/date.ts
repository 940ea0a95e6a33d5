import type { Kind } from "./kind.ts";

/** A date has no time zone. It is read and written as midnight in UTC, where every day is as long as the next. */
const wholeDate = new Intl.DateTimeFormat("en-US", { dateStyle: "medium", timeZone: "UTC" });
const monthAndYear = new Intl.DateTimeFormat("en-US", { month: "long", year: "numeric", timeZone: "UTC" });

/** The nearest guess at a day wins. */
export const date: Kind<string> = {
  termNames: [],
  hidesPicks: true,
  pickProblem(_terms, pick) {
    const [, year, month, day] = (typeof pick === "string" && /^([1-9]\d{3})-(\d\d)-(\d\d)$/.exec(pick)) || [];
    if (!year) return "This bet asks for a date, written like 2027-03-04.";
    if (Number(month) < 1 || Number(month) > 12) return `There is no month ${Number(month)}.`;
    const days = new Date(Date.UTC(Number(year), Number(month), 0)).getUTCDate();
    if (Number(day) >= 1 && Number(day) <= days) return undefined;
    return `${monthAndYear.format(new Date(`${year}-${month}-01`))} has ${days} days, so there is no day ${Number(day)}.`;
  },
  score: (_terms, pick, result) => -Math.abs(Date.parse(pick) - Date.parse(result)),
  wordPick: (_terms, pick) => wholeDate.format(new Date(pick)),
  wordAsked: () => "Guess the day",
  howToWin: () => "The closest day wins.",
};
