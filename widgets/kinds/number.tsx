import type { CSSProperties, ReactNode } from "react";
import type { BetTerms } from "../../api/contract/kinds/kind.ts";
import { number as rules } from "../../api/contract/kinds/number.ts";
import { readNumber } from "../../api/contract/kinds/typed/read-number.ts";
import type { DrawingProps, Guess, InputsProps } from "./guess/guess-kind.ts";
import { GuessToken, stateOf } from "./guess/guess-picture.tsx";
import { guessViews } from "./guess/guess-views.tsx";
import { numberScale, stackLevels } from "./guess/layout.ts";
import type { KindViews } from "./kind.ts";
import "./number.css";

const MOST_PINS = 20;
/** A pin's width, in percent of the line on a small phone. */
const PIN_WIDTH = 11;
const BARS = 21;

const short = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 15 });
const wordTick = (tick: number): string =>
  Math.abs(tick) >= 10_000 && tick % 100 === 0 ? short.format(tick).replace("-", "−") : rules.wordPick({}, tick);

/** A long unit is written once, under the line, and not beside every number. */
const hasLongUnit = ({ unit = "" }: BetTerms): boolean => unit.length > 5;

/** Slides a label by as much of its own width as it is along the line, so that it never passes an end. */
const labelAt = (place: number): CSSProperties => ({ left: `${place}%`, translate: `${-place}%` });

/** A crowd's guesses, as a bar for each stretch of the line. */
function Bars({ guesses, place }: { guesses: Guess<number>[]; place: (value: number) => number }): ReactNode {
  const bars = Array.from({ length: BARS }, (_, bar) => {
    const inside = guesses.filter(({ pick }) => Math.round((place(pick) / 100) * (BARS - 1)) === bar);
    return { bar, state: stateOf(inside), count: inside.reduce((sum, { count }) => sum + count, 0) };
  });
  const tallest = Math.max(...bars.map(({ count }) => count));
  return (
    <div className="pl-line__bars">
      {bars.map(({ bar, state, count }) => (
        <i key={bar} data-state={state} style={{ height: `${Math.ceil((count / tallest) * 20) * 5}%` }} />
      ))}
    </div>
  );
}

function NumberLine({ terms, guesses, result, compact }: DrawingProps<number>): ReactNode {
  const picks = guesses.map(({ pick }) => pick);
  const winners = guesses.filter(({ isWinner }) => isWinner).map(({ pick }) => pick);
  const { place, ticks, breaks } = numberScale(picks, result === null ? [] : [result, ...winners]);
  const levels = picks.length <= MOST_PINS ? stackLevels(picks.map(place), PIN_WIDTH) : undefined;
  const hasPins = levels?.every((level) => level < (compact ? 3 : 5));
  const hasLongTicks = ticks.map(wordTick).join("").length > 24;
  const labelled = hasLongTicks ? ticks.filter((_, each) => each === 0 || each === ticks.length - 1) : ticks;
  const pins = hasPins ? guesses.map((guess, each) => ({ guess, height: 2.25 + (levels?.[each] ?? 0) * 1.75 })) : [];

  return (
    <>
      {result !== null && (
        <b className="pl-line__result" style={labelAt(place(result))} dir="auto">
          {rules.wordPick(hasLongUnit(terms) ? {} : terms, result)}
        </b>
      )}
      <div
        className="pl-line"
        style={{ height: `${Math.max(hasPins ? 0 : 4, ...pins.map(({ height }) => height)) + 0.5}rem` }}
      >
        {result !== null && <hr style={{ left: `${place(result)}%` }} />}
        {!hasPins && <Bars guesses={guesses} place={place} />}
        {pins.map(({ guess, height }) => (
          <span
            key={guess.pick}
            className="pl-line__pin"
            data-state={stateOf([guess])}
            style={{ left: `${place(guess.pick)}%`, height: `${height}rem` }}
          >
            <GuessToken guess={guess} among={guesses} />
          </span>
        ))}
        {breaks.map((at) => (
          <s key={at} style={{ left: `${at}%` }} />
        ))}
      </div>
      <div className="pl-line__ticks">
        {labelled.map((tick) => (
          <span key={tick} style={wordTick(tick).length > 5 ? labelAt(place(tick)) : { left: `${place(tick)}%` }}>
            {wordTick(tick)}
          </span>
        ))}
      </div>
      {hasLongUnit(terms) && <p dir="auto">{terms.unit}</p>}
    </>
  );
}

/** An iPhone's number pad has no minus, so the field has a key for it. */
function NumberInput({ terms: { unit }, id, input, typed: [text = ""], onType }: InputsProps): ReactNode {
  function changeSign(key: HTMLElement): void {
    onType([/^\s*[-−–]/.test(text) ? text.replace(/^\s*./, "") : `-${text.replace(/^\s*\+?/, "")}`]);
    key.parentElement?.querySelector("input")?.focus();
  }

  return (
    <span className="pl-guess-field__box">
      <input
        {...input}
        id={id}
        inputMode="decimal"
        placeholder={unit ? `In ${unit}` : "A number"}
        value={text}
        onChange={({ target }) => onType([target.value])}
      />
      <button
        type="button"
        className="pl-guess-field__key"
        aria-label="Plus or minus"
        onClick={({ currentTarget }) => changeSign(currentTarget)}
      >
        ±
      </button>
    </span>
  );
}

export const number: KindViews = guessViews<number>({
  Drawing: NumberLine,
  brief: (pick, terms) => rules.wordPick(hasLongUnit(terms) ? {} : terms, pick),
  listLabel: ({ unit }) => (unit ? `Guesses, in ${unit}` : "Guesses"),
  wordMiss: (_terms, pick, result) =>
    pick === result ? "Spot on" : `${rules.wordPick({}, Math.abs(pick - result))} ${pick > result ? "over" : "under"}`,
  Inputs: NumberInput,
  read: (terms, [text = ""]) => readNumber(terms, text),
  write: (pick) => [String(pick)],
});
