import { Fragment, type ReactNode } from "react";
import { date as rules } from "../../api/contract/kinds/date.ts";
import { readDate } from "../../api/contract/kinds/typed/read-date.ts";
import { counted } from "../../api/contract/text.ts";
import { Icon } from "../ui/icon.tsx";
import { daysBetween, planCalendar, stateOf, WEEKDAYS } from "./guess/drawings.ts";
import type { DrawingProps, InputsProps } from "./guess/guess-kind.ts";
import { GuessToken } from "./guess/guess-picture.tsx";
import { guessViews } from "./guess/guess-views.tsx";
import type { KindViews } from "./kind.ts";
import "./date.css";

/** The viewer's own date. */
function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** The weeks that matter, as strips of a calendar. */
function Calendar(props: DrawingProps<string>): ReactNode {
  const { runs, leftOut } = planCalendar(props, props.compact ? 2 : 5);
  return (
    <div className="pl-calendar">
      {runs.map(({ first, heading, days }, place) => (
        <Fragment key={first}>
          <b>{heading}</b>
          {place === 0 && WEEKDAYS.map((weekday) => <small key={weekday}>{weekday}</small>)}
          {days.map(({ id, label, guess, isResult }) => (
            <span key={id} data-state={guess && stateOf([guess])} data-result={isResult ? "" : undefined}>
              {label}
              {guess ? <GuessToken guess={guess} among={props.guesses} /> : isResult && <Icon name="flag" size={22} />}
            </span>
          ))}
        </Fragment>
      ))}
      {leftOut && <p>{leftOut}</p>}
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
