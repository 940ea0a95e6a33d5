import { Fragment, type ReactNode } from "react";
import { counted } from "../../api/contract/text.ts";
import { Icon } from "../ui/icon.tsx";
import { daysBetween, planCalendar, stateOf, WEEKDAYS } from "./guess/drawings.ts";
import { dateEntry } from "./guess/entries.tsx";
import type { DrawingProps } from "./guess/guess-kind.ts";
import { GuessToken } from "./guess/guess-picture.tsx";
import { guessViews } from "./guess/guess-views.tsx";
import type { KindViews } from "./kind.ts";
import "./date.css";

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

export const date: KindViews = guessViews<string>({
  Drawing: Calendar,
  wordMiss(_terms, pick, result) {
    const days = daysBetween(result, pick);
    return days === 0 ? "The very day" : `${counted(Math.abs(days), "day")} ${days > 0 ? "late" : "early"}`;
  },
  ...dateEntry,
});
