import type { CSSProperties, ReactNode } from "react";
import {
  briefScore,
  type Cell,
  mostTellingFirst,
  planCalendar,
  planNumberLine,
  planScoreGrid,
  WEEKDAYS,
  wordNoGuesses,
  wordTokenCount,
} from "../../../widgets/kinds/guess/drawings.ts";
import type { DrawingProps } from "../../../widgets/kinds/guess/guess-kind.ts";
import { type GuessRow, guessRows, wordHidden } from "../../contract/describe-picks.ts";
import { standingResult } from "../../contract/describe-rows.ts";
import { kindOf } from "../../contract/kinds/kinds.ts";
import type { Bet } from "../../contract/schemas/bets.ts";
import type { KindName } from "../../contract/vocabulary.ts";
import { centred, colors, column, row } from "./picture-parts.tsx";
import { BESIDE } from "./picture-plan.ts";
import { textStyle } from "./typesetter.tsx";

const PADDING = 16;
const WIDTH = BESIDE.width - 2 * PADDING;
const GOLD = "#e9bd5c";

const oneLine = (size: number): CSSProperties => ({ ...textStyle(size), lineClamp: 1 });
const anchor = { ...row, position: "relative" } as const;
const resultLook = { ...centred, borderRadius: 14, background: colors.green, color: colors.surface, fontSize: 32 };

function Footnote({ text }: { text: string | undefined }): ReactNode {
  return <div style={{ ...oneLine(19), fontWeight: 500, alignSelf: "center", maxWidth: WIDTH }}>{text}</div>;
}

/** The picture is for anyone, so it shows how many made a guess and never who. */
function Token({ guess: { count, isWinner }, size }: { guess: GuessRow; size: number }): ReactNode {
  const look = { background: GOLD, color: colors.ink, border: `3px solid ${isWinner ? colors.green : GOLD}` };
  return (
    <div
      style={{
        ...centred,
        ...look,
        boxSizing: "border-box",
        minWidth: size,
        height: size,
        borderRadius: size,
        fontSize: size / 2,
      }}
    >
      {count > 1 ? (
        wordTokenCount(count)
      ) : (
        <svg width={size * 0.6} height={size * 0.6} viewBox="0 0 24 24" fill={colors.ink} aria-hidden="true">
          <circle cx={12} cy={7} r={5} />
          <path d="M3 22a9 8 0 0 1 18 0z" />
        </svg>
      )}
    </div>
  );
}

function NumberLine(props: DrawingProps<number>): ReactNode {
  const { mark, pins, bars, ticks, breaks, unit } = planNumberLine(props);
  const length = WIDTH - 56;
  const levels = Math.max(0, ...pins.map(({ level }) => level));
  const height = pins.length > 0 ? Math.min(110 + levels * 50, 216) : 200;
  const rise = Math.min(50, (height - 66) / Math.max(levels, 1));
  /** A box that stands on the line, centred on a place. */
  const standing = (at: number, width: number, tall: number, background?: string): CSSProperties => ({
    ...column,
    alignItems: "center",
    position: "absolute",
    ...{ left: (at / 100) * length - width / 2, bottom: 0, width, height: tall },
    ...(background && { background }),
  });
  /** Slides a label by as much of its own width as it is along the line, so that it never passes an end. */
  const along = (at: number, label: ReactNode): ReactNode => (
    <div key={at} style={{ ...row, position: "absolute", left: -24, width: length + 48 }}>
      <div style={{ flexGrow: at }} />
      {label}
      <div style={{ flexGrow: 100 - at }} />
    </div>
  );
  return (
    <div style={{ ...column, width: length, alignSelf: "center" }}>
      {mark && (
        <div style={{ ...anchor, height: 50 }}>
          {along(mark.at, <div style={{ ...resultLook, height: 50, padding: "0 20px" }}>{mark.text}</div>)}
        </div>
      )}
      <div style={{ ...anchor, height }}>
        {bars.map(({ bar, height: share, state }) => (
          <div
            key={bar}
            style={{
              ...standing(
                (bar * 100) / (bars.length - 1),
                21,
                (share / 100) * (height - 14),
                state ? colors.green : GOLD,
              ),
              borderRadius: "6px 6px 0 0",
            }}
          />
        ))}
        {mark && <div style={standing(mark.at, 5, height, colors.green)} />}
        {pins.map(({ at, level, guess }) => (
          <div
            key={guess.pick}
            style={standing(at, 3, 40 + level * rise, guess.isWinner ? colors.green : colors.lineStrong)}
          />
        ))}
        {pins.map(({ at, level, guess }) => (
          <div key={guess.pick} style={standing(at, 60, 62 + level * rise)}>
            <Token guess={guess} size={42} />
          </div>
        ))}
      </div>
      <div style={{ ...anchor, height: 4, background: colors.lineStrong }}>
        {breaks.map((at) => (
          <div key={at} style={standing(at, 18, 4, colors.sunken)} />
        ))}
      </div>
      <div style={{ ...anchor, height: 38, fontSize: 22 }}>
        {ticks.map(({ at, text }) =>
          text.length > 5 ? (
            along(at, <div>{text}</div>)
          ) : (
            <div key={at} style={standing(at, 90, 32)}>
              {text}
            </div>
          ),
        )}
      </div>
      <Footnote text={unit} />
    </div>
  );
}

function Square({ cell: { label, guess, isResult }, height }: { cell: Cell; height: number }): ReactNode {
  const look = isResult
    ? { background: colors.green, color: colors.surface }
    : { background: guess?.isWinner ? colors.greenSoft : guess ? colors.surface : "#fbf5ea" };
  return (
    <div style={{ ...centred, ...look, flex: 1, height, gap: 4, borderRadius: 10, fontSize: 19 }}>
      {label && <div>{label}</div>}
      {guess && <Token guess={guess} size={Math.min(height - 6, 38)} />}
      {isResult && !guess && (
        <svg width={28} height={28} viewBox="0 0 24 24" aria-hidden="true">
          <path d="M5 22V3h14l-3 5 3 5H5" fill="none" stroke={colors.surface} strokeWidth={2.5} />
        </svg>
      )}
    </div>
  );
}

function Calendar(props: DrawingProps<string>): ReactNode {
  const { runs, leftOut } = planCalendar(props, 4);
  const weeks = runs.flatMap(({ heading, days }) =>
    days.flatMap(({ id }, at) => (at % 7 ? [] : [{ id, heading: at ? "" : heading, days: days.slice(at, at + 7) }])),
  );
  const height = Math.min(72, Math.floor((276 - runs.length * 30) / weeks.length) - 4);
  return (
    <div style={{ ...column, gap: 4 }}>
      {weeks.map(({ id, heading, days }, place) => (
        <div key={id} style={{ ...column, gap: 2 }}>
          {/* The fonts lack the thin spaces around a range's dash. */}
          {heading && <div style={{ ...oneLine(23), color: colors.ink }}>{heading.replace(/\s/g, " ")}</div>}
          {place === 0 && (
            <div style={{ ...row, fontSize: 18, fontWeight: 500 }}>
              {WEEKDAYS.map((weekday) => (
                <div key={weekday} style={{ ...centred, flex: 1 }}>
                  {weekday}
                </div>
              ))}
            </div>
          )}
          <div style={{ ...row, gap: 4 }}>
            {days.map((cell) => (
              <Square key={cell.id} cell={cell} height={height} />
            ))}
          </div>
        </div>
      ))}
      <Footnote text={leftOut} />
    </div>
  );
}

function ScoreGrid(props: DrawingProps<number[]>): ReactNode {
  const { result, terms } = props;
  const [first, second] = terms.sides ?? [];
  const { columns, rows, leftOut } = planScoreGrid(props, 5);
  const room = 270 - (result ? 54 : 0) - (leftOut ? 26 : 0);
  const height = Math.min(64, Math.floor(room / rows.length) - 4);
  const tall = rows.length * (height + 4);
  const name = (text: string | undefined, size: number, width: number): ReactNode => (
    <div style={{ ...oneLine(size), maxWidth: width }}>{text}</div>
  );
  return (
    <div style={{ ...column, gap: 4 }}>
      {result && (
        <div style={{ ...centred, gap: 14, color: colors.ink }}>
          <div style={{ ...row, width: 180, justifyContent: "flex-end" }}>{name(first, 24, 180)}</div>
          <div style={{ ...resultLook, height: 50, padding: "0 20px" }}>{briefScore(result)}</div>
          <div style={{ ...row, width: 180 }}>{name(second, 24, 180)}</div>
        </div>
      )}
      <div style={{ ...centred, paddingLeft: 72 }}>{name(second, 20, WIDTH - 72)}</div>
      <div style={{ ...row, gap: 4, paddingLeft: 72, fontSize: 20, color: colors.ink }}>
        {columns.map((score) => (
          <div key={score} style={{ ...centred, flex: 1 }}>{`${score}`}</div>
        ))}
      </div>
      <div style={{ ...column, gap: 4, position: "relative" }}>
        <div
          style={{
            ...centred,
            position: "absolute",
            left: 12 - tall / 2,
            top: tall / 2 - 14,
            width: tall,
            transform: "rotate(-90deg)",
          }}
        >
          {name(first, 20, tall)}
        </div>
        {rows.map(({ row: score, cells }) => (
          <div key={score} style={{ ...row, gap: 4, paddingLeft: 26 }}>
            <div style={{ ...centred, width: 42, fontSize: 20, color: colors.ink }}>{`${score}`}</div>
            {cells.map((cell) => (
              <Square key={cell.id} cell={cell} height={height} />
            ))}
          </div>
        ))}
      </div>
      <Footnote text={leftOut} />
    </div>
  );
}

/** A card for each of the first few guesses, face down. With none, it is an empty place for one. */
function FaceDown({ bet }: { bet: Bet }): ReactNode {
  const count = Math.min(bet.participantCount, 6);
  const look =
    count > 0
      ? { border: `5px solid ${colors.surface}`, background: "#de8f72", color: colors.surface }
      : { border: `3px dashed ${colors.lineStrong}` };
  return (
    <div style={{ ...column, alignItems: "center", gap: 12, textAlign: "center" }}>
      <div style={{ ...row, marginBottom: 14 }}>
        {[-5, 4, -3, 5, -4, 3].slice(0, Math.max(count, 1)).map((tilt) => (
          <div
            key={tilt}
            style={{
              ...centred,
              ...look,
              width: 88,
              height: 126,
              margin: "0 -4px",
              borderRadius: 16,
              fontSize: 48,
              transform: `rotate(${tilt}deg)`,
            }}
          >
            ?
          </div>
        ))}
      </div>
      {bet.status === "active" && (
        <div style={{ ...textStyle(30), maxWidth: WIDTH, lineClamp: 2, color: colors.ink }}>
          {kindOf(bet).wordAsked?.(bet.terms)}
        </div>
      )}
      <div style={{ fontSize: 23, fontWeight: 500 }}>{bet.picksHidden ? wordHidden(bet) : wordNoGuesses(bet)}</div>
    </div>
  );
}

const drawings: Partial<Record<KindName, (props: DrawingProps<never>) => ReactNode>> = {
  number: NumberLine,
  date: Calendar,
  score: ScoreGrid,
};

/** The card's drawing of a bet without options. Its terms must be drawable. */
export function GuessDrawing({ bet }: { bet: Bet }): ReactNode {
  const Drawing = drawings[bet.kind];
  const guesses = mostTellingFirst(bet, guessRows(bet));
  // A kind's drawing is given only the picks of that kind.
  const props = { terms: bet.terms, guesses, result: standingResult(bet) } as DrawingProps<never>;
  const look = { borderRadius: 24, background: colors.sunken, color: colors.muted, fontWeight: 700 };
  return (
    <div style={{ ...column, ...BESIDE, ...look, boxSizing: "border-box", padding: PADDING, justifyContent: "center" }}>
      {Drawing && guesses.length > 0 && !bet.picksHidden ? <Drawing {...props} /> : <FaceDown bet={bet} />}
    </div>
  );
}
