import type { CSSProperties, ReactNode } from "react";
import { number as rules } from "../../api/contract/kinds/number.ts";
import { briefNumber, planNumberLine, stateOf } from "./guess/drawings.ts";
import { numberEntry } from "./guess/entries.tsx";
import type { DrawingProps } from "./guess/guess-kind.ts";
import { GuessToken } from "./guess/guess-picture.tsx";
import { guessViews } from "./guess/guess-views.tsx";
import type { KindViews } from "./kind.ts";
import "./number.css";

/** Slides a label by as much of its own width as it is along the line, so that it never passes an end. */
const labelAt = (place: number): CSSProperties => ({ left: `${place}%`, translate: `${-place}%` });

const pinRem = (level: number): number => 2.25 + level * 1.75;

function NumberLine(props: DrawingProps<number>): ReactNode {
  const { mark, pins, bars, ticks, breaks, unit } = planNumberLine(props);
  const tallest = pins.length > 0 ? pinRem(Math.max(...pins.map(({ level }) => level))) : 4;

  return (
    <>
      {mark && (
        <b className="pl-line__result" style={labelAt(mark.at)} dir="auto">
          {mark.text}
        </b>
      )}
      <div className="pl-line" style={{ height: `${tallest + 0.5}rem` }}>
        {mark && <hr style={{ left: `${mark.at}%` }} />}
        {bars.length > 0 && (
          <div className="pl-line__bars">
            {bars.map(({ bar, state, height }) => (
              <i key={bar} data-state={state} style={{ height: `${height}%` }} />
            ))}
          </div>
        )}
        {pins.map(({ guess, at, level }) => (
          <span
            key={guess.pick}
            className="pl-line__pin"
            data-state={stateOf([guess])}
            style={{ left: `${at}%`, height: `${pinRem(level)}rem` }}
          >
            <GuessToken guess={guess} among={props.guesses} />
          </span>
        ))}
        {breaks.map((at) => (
          <s key={at} style={{ left: `${at}%` }} />
        ))}
      </div>
      <div className="pl-line__ticks">
        {ticks.map(({ at, text }) => (
          <span key={text} style={text.length > 5 ? labelAt(at) : { left: `${at}%` }}>
            {text}
          </span>
        ))}
      </div>
      {unit && <p dir="auto">{unit}</p>}
    </>
  );
}

export const number: KindViews = guessViews<number>({
  Drawing: NumberLine,
  brief: briefNumber,
  listLabel: ({ unit }) => (unit ? `Guesses, in ${unit}` : "Guesses"),
  wordMiss: (_terms, pick, result) =>
    pick === result ? "Spot on" : `${rules.wordPick({}, Math.abs(pick - result))} ${pick > result ? "over" : "under"}`,
  ...numberEntry,
});
