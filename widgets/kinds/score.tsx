import { Fragment, type ReactNode } from "react";
import type { BetTerms, PickReading } from "../../api/contract/kinds/kind.ts";
import { score as rules } from "../../api/contract/kinds/score.ts";
import { readScore } from "../../api/contract/kinds/typed/read-score.ts";
import { Icon } from "../ui/icon.tsx";
import type { DrawingProps, InputsProps } from "./guess/guess-kind.ts";
import { GuessToken, LeftOut, stateOf } from "./guess/guess-picture.tsx";
import { guessViews } from "./guess/guess-views.tsx";
import { scoreAxis } from "./guess/layout.ts";
import type { KindViews } from "./kind.ts";
import "./score.css";

const brief = (score: number[]): string => score.join("–");

/** A scoreboard, over a grid with a row for each score of the first side and a column for each of the second's. */
function ScoreGrid({ terms: { sides = [] }, guesses, result, compact }: DrawingProps<number[]>): ReactNode {
  const byScore = new Map(guesses.map((guess) => [brief(guess.pick), guess]));
  const scores = [...(result ? [result] : []), ...guesses.map(({ pick }) => pick)];
  const axis = (side: number, most: number): number[] =>
    scoreAxis(
      scores.map((score) => score[side] ?? 0),
      most,
    );
  const [rows, columns] = [axis(0, compact ? 3 : 6), axis(1, 6)];
  const isOnGrid = ([first = 0, second = 0]: number[]): boolean => rows.includes(first) && columns.includes(second);

  return (
    <>
      {result && (
        <div className="pl-scoreboard">
          <bdi>{sides[0]}</bdi>
          <b>{brief(result)}</b>
          <bdi>{sides[1]}</bdi>
        </div>
      )}
      <div className="pl-scores">
        <bdi>{sides[1]}</bdi>
        <bdi>{sides[0]}</bdi>
        <div style={{ gridTemplateColumns: `auto repeat(${columns.length},1fr)` }}>
          <b />
          {columns.map((column) => (
            <b key={column}>{column}</b>
          ))}
          {rows.map((row) => (
            <Fragment key={row}>
              <b>{row}</b>
              {columns.map((column) => {
                const guess = byScore.get(brief([row, column]));
                const isResult = row === result?.[0] && column === result[1];
                return (
                  <span key={column} data-state={guess && stateOf([guess])} data-result={isResult ? "" : undefined}>
                    {guess ? <GuessToken guess={guess} among={guesses} /> : isResult && <Icon name="flag" size={20} />}
                  </span>
                );
              })}
            </Fragment>
          ))}
        </div>
      </div>
      <LeftOut guesses={guesses.filter(({ pick }) => !isOnGrid(pick))} where="off this grid" />
    </>
  );
}

function ScoreInputs({ terms: { sides = [] }, id, labelId, input, typed, onType }: InputsProps): ReactNode {
  const both = [typed[0] ?? "", typed[1] ?? ""];
  return (
    <fieldset className="pl-guess-field__sides" id={id} aria-labelledby={labelId}>
      {[0, 1].map((side) => (
        <label key={side}>
          <bdi>{sides[side] || ["First side", "Second side"][side]}</bdi>
          <input
            {...input}
            inputMode="numeric"
            value={both[side]}
            onChange={({ target }) => onType(both.with(side, target.value))}
          />
        </label>
      ))}
    </fieldset>
  );
}

/** Reads a number from each field, or a whole score, such as `2-1`, from the only one that is filled. */
function read(terms: BetTerms, typed: string[]): PickReading<number[]> {
  const both = [0, 1].map((side) => (typed[side] ?? "").normalize("NFKC").trim());
  const empty = both.indexOf("");
  if (empty >= 0) {
    const whole = readScore(terms, both.join(""));
    return whole.ok ? whole : { ok: false, error: `Enter a score for ${terms.sides?.[empty] || "each side"}.` };
  }
  const pick = both.map((text) => (/^\d+$/.test(text) ? Number(text) : Number.NaN));
  const error = rules.pickProblem(terms, pick);
  return error ? { ok: false, error } : { ok: true, pick };
}

export const score: KindViews = guessViews<number[]>({
  Drawing: ScoreGrid,
  brief,
  listLabel: ({ sides = [] }) => `Guesses, ${sides.join(" against ")}`,
  wordMiss(terms, pick, result) {
    const near = result[0] === result[1] ? "Called the draw" : "Right winner";
    return ["Missed", near, "Right margin", "Exact score"][rules.score(terms, pick, result) ?? 0] ?? "";
  },
  Inputs: ScoreInputs,
  read,
  write: (pick) => pick.map(String),
});
