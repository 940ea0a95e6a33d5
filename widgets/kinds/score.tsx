import { Fragment, type ReactNode } from "react";
import { score as rules } from "../../api/contract/kinds/score.ts";
import { Icon } from "../ui/icon.tsx";
import { briefScore, planScoreGrid, stateOf } from "./guess/drawings.ts";
import { scoreEntry } from "./guess/entries.tsx";
import type { DrawingProps } from "./guess/guess-kind.ts";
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

export const score: KindViews = guessViews<number[]>({
  Drawing: ScoreGrid,
  brief: briefScore,
  listLabel: ({ sides = [] }) => `Guesses, ${sides.join(" against ")}`,
  wordMiss(terms, pick, result) {
    const near = result[0] === result[1] ? "Called the draw" : "Right winner";
    return ["Missed", near, "Right margin", "Exact score"][rules.score(terms, pick, result) ?? 0] ?? "";
  },
  ...scoreEntry,
});
