import { Fragment, type ReactNode } from "react";
import type { BetTerms, PickReading } from "../../api/contract/kinds/kind.ts";
import { score as rules } from "../../api/contract/kinds/score.ts";
import { readScore } from "../../api/contract/kinds/typed/read-score.ts";
import { Icon } from "../ui/icon.tsx";
import { briefScore, planScoreGrid, stateOf } from "./guess/drawings.ts";
import type { DrawingProps, InputsProps } from "./guess/guess-kind.ts";
import { GuessToken } from "./guess/guess-picture.tsx";
import { guessViews } from "./guess/guess-views.tsx";
import type { KindViews } from "./kind.ts";
import "./score.css";

/** A scoreboard, over a grid of scores. */
function ScoreGrid(props: DrawingProps<number[]>): ReactNode {
  const { terms, guesses, result, compact } = props;
  const { sides = [] } = terms;
  const { columns, rows, leftOut } = planScoreGrid(props, compact ? 3 : 6);

  return (
    <>
      {result && (
        <div className="pl-scoreboard">
          <bdi>{sides[0]}</bdi>
          <b>{briefScore(result)}</b>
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
          {rows.map(({ row, cells }) => (
            <Fragment key={row}>
              <b>{row}</b>
              {cells.map(({ id, guess, isResult }) => (
                <span key={id} data-state={guess && stateOf([guess])} data-result={isResult ? "" : undefined}>
                  {guess ? <GuessToken guess={guess} among={guesses} /> : isResult && <Icon name="flag" size={20} />}
                </span>
              ))}
            </Fragment>
          ))}
        </div>
      </div>
      {leftOut && <p>{leftOut}</p>}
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
  brief: briefScore,
  listLabel: ({ sides = [] }) => `Guesses, ${sides.join(" against ")}`,
  wordMiss(terms, pick, result) {
    const near = result[0] === result[1] ? "Called the draw" : "Right winner";
    return ["Missed", near, "Right margin", "Exact score"][rules.score(terms, pick, result) ?? 0] ?? "";
  },
  Inputs: ScoreInputs,
  read,
  write: (pick) => pick.map(String),
});
