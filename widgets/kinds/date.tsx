import { Fragment, type ReactNode } from "react";
import { DAY_MS } from "../../api/contract/durations.ts";
import { date as rules } from "../../api/contract/kinds/date.ts";
import { readDate } from "../../api/contract/kinds/typed/read-date.ts";
import { counted } from "../../api/contract/text.ts";
import { Icon } from "../ui/icon.tsx";
import type { DrawingProps, InputsProps } from "./guess/guess-kind.ts";
import { GuessToken, LeftOut, stateOf } from "./guess/guess-picture.tsx";
import { guessViews } from "./guess/guess-views.tsx";
import { calendarWeeks } from "./guess/layout.ts";
import type { KindViews } from "./kind.ts";
import "./date.css";

const WEEKDAYS = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];

const months = new Intl.DateTimeFormat("en-US", { month: "long", year: "numeric", timeZone: "UTC" });
const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** The viewer's own date. */
function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** The weeks that matter, as strips of a calendar. Weeks that follow each other share a heading. */
function Calendar({ guesses, result, compact }: DrawingProps<string>): ReactNode {
  const byDay = new Map(guesses.map((guess) => [guess.pick, guess]));
  const runs: string[][] = [];
  for (const week of calendarWeeks([...(result ? [result] : []), ...byDay.keys()], compact ? 2 : 5)) {
    const run = runs.at(-1);
    if (run && daysBetween(run.at(-1) ?? "", week[0] ?? "") === 1) run.push(...week);
    else runs.push(week);
  }
  const drawn = new Set(runs.flat());

  return (
    <div className="pl-calendar">
      {runs.map((days, place) => (
        <Fragment key={days[0]}>
          <b>{months.formatRange(new Date(days[0] ?? ""), new Date(days.at(-1) ?? ""))}</b>
          {place === 0 && WEEKDAYS.map((weekday) => <small key={weekday}>{weekday}</small>)}
          {days.map((day) => {
            const guess = byDay.get(day);
            return (
              <span key={day} data-state={guess && stateOf([guess])} data-result={day === result ? "" : undefined}>
                {Number(day.slice(-2))}
                {guess ? (
                  <GuessToken guess={guess} among={guesses} />
                ) : (
                  day === result && <Icon name="flag" size={22} />
                )}
              </span>
            );
          })}
        </Fragment>
      ))}
      <LeftOut guesses={guesses.filter(({ pick }) => !drawn.has(pick))} where="in other weeks" />
    </div>
  );
}

const write = (day: string): string[] => [rules.wordPick({}, day)];

/** A text field, with the browser's own calendar behind its key for those who would rather point. */
function DateInput({ id, input, typed: [text = ""], onType }: InputsProps): ReactNode {
  return (
    <span className="pl-guess-field__box">
      <input
        {...input}
        id={id}
        placeholder="Like 4 March"
        value={text}
        onChange={({ target }) => onType([target.value])}
      />
      <span className="pl-guess-field__key" aria-hidden="true">
        <Icon name="calendar" />
        <input
          type="date"
          tabIndex={-1}
          value=""
          onChange={({ target }) => target.value && onType(write(target.value))}
          onClick={({ currentTarget }) => {
            try {
              currentTarget.showPicker();
            } catch {
              // A frame on another site may not ask for it. Most browsers open it on the press anyway.
            }
          }}
        />
      </span>
    </span>
  );
}

export const date: KindViews = guessViews<string>({
  Drawing: Calendar,
  wordMiss(_terms, pick, result) {
    const days = daysBetween(result, pick);
    return days === 0 ? "The very day" : `${counted(Math.abs(days), "day")} ${days > 0 ? "late" : "early"}`;
  },
  Inputs: DateInput,
  read: (_terms, [text = ""], isPick) => readDate(text, { today: today(), expect: isPick ? "ahead" : "behind" }),
  write,
});
