import { Fragment, type ReactNode, useMemo } from "react";
import { type GuessRow, guessRows, wordHidden } from "../../../api/contract/describe-picks.ts";
import { standingResult } from "../../../api/contract/describe-rows.ts";
import type { BetPick } from "../../../api/contract/kinds/kind.ts";
import { wordResult } from "../../../api/contract/kinds/kinds.ts";
import { limits } from "../../../api/contract/limits.ts";
import { counted } from "../../../api/contract/text.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { Icon } from "../../ui/icon.tsx";
import type { PictureProps } from "../kind.ts";
import { mostTellingFirst, playersOf, stateOf, wordNoGuesses, wordTokenCount } from "./drawings.ts";
import type { GuessKind } from "./guess-kind.ts";

const FACE_DOWN = 6;
const NAMES = 3;
const CROWD = 8;
/** A reader who is signed out sees no names, and downloads every row with the card. */
const UNNAMED_ROWS = 20;

/** Stands for a guess in a drawing: the face of the one who made it, or how many did. In a crowd, the rare ones fade. */
export function GuessToken({ guess, among }: { guess: GuessRow; among: GuessRow[] }): ReactNode {
  const { count, backers } = guess;
  if (count === 1 && backers[0]) return <Avatar person={backers[0]} size="small" />;
  const most = among.reduce((highest, other) => Math.max(highest, other.count), 0);
  const heat = most < CROWD ? undefined : count > most * 0.75 ? "high" : count < most * 0.25 ? "low" : undefined;
  return (
    <span className="pl-token" data-heat={heat}>
      {count === 1 ? <Icon name="user" /> : wordTokenCount(count)}
    </span>
  );
}

/** A card for each guess, face down, with the viewer's own written out. */
function HiddenGuesses({ bet, compact }: PictureProps): ReactNode {
  const { entries, participantCount } = bet;
  const [own] = guessRows(bet);
  const others = participantCount - FACE_DOWN;
  const names = entries.slice(0, FACE_DOWN).map(({ name }) => name);
  return (
    <div className="pl-face-down">
      {!compact && (
        <div aria-hidden="true">
          {Array.from({ length: Math.min(participantCount, FACE_DOWN) }, (_, place) => entries[place]).map(
            (person, place) => (
              <i key={person?.id ?? place}>
                {person ? <Avatar person={person} size="small" /> : <span className="pl-token">?</span>}
              </i>
            ),
          )}
          {participantCount === 0 && <i data-empty="">?</i>}
        </div>
      )}
      {own && (
        <p>
          You guessed <b dir="auto">{own.text}</b>
        </p>
      )}
      <p className="pl-muted pl-small">
        <Icon name="lock" /> {wordHidden(bet)}
        {names.length > 0 && (
          <span className="pl-sr-only">{` Guessed so far: ${names.join(", ")}${others > 0 ? ` and ${others} more` : ""}.`}</span>
        )}
      </p>
    </div>
  );
}

function Guessers({ guess: { backers, count } }: { guess: GuessRow }): ReactNode {
  const named = backers.slice(0, NAMES);
  if (named.length === 0) return counted(count, "player");
  return (
    <>
      {named.map(({ id, name }, place) => (
        <Fragment key={id}>
          {place > 0 && " "}
          <span className="pl-guesses__name">
            <bdi>{name}</bdi>
            {place < named.length - 1 && ","}
          </span>
        </Fragment>
      ))}
      {count > named.length && ` and ${(count - named.length).toLocaleString("en-US")} more`}
    </>
  );
}

/** The kind's drawing, over a list of who guessed what. */
export function GuessPicture({ kind, bet, compact }: PictureProps & { kind: GuessKind<BetPick> }): ReactNode {
  // A card is drawn again as its clock ticks, and may have thousands of guesses.
  const rising = useMemo(() => guessRows(bet), [bet]);
  const guesses = useMemo(() => mostTellingFirst(bet, rising), [bet, rising]);
  if (bet.picksHidden) return <HiddenGuesses bet={bet} compact={compact} />;
  const result = standingResult(bet) as BetPick | null;
  if (guesses.length === 0) {
    return (
      <div className="pl-face-down">
        <p className="pl-muted pl-small">{wordNoGuesses(bet)}</p>
      </div>
    );
  }
  const inView = compact ? 2 : guesses.length <= 5 ? 5 : 4;
  const listed = bet.entries.length > 0 ? limits.namedParticipants : UNNAMED_ROWS;
  /** A stretch of the list: a ranking once there is a result, and in rising order until then. */
  function stretch(from: number, to: number): GuessRow[] {
    const chosen = new Set(guesses.slice(from, to));
    return result === null ? rising.filter((guess) => chosen.has(guess)) : [...chosen];
  }

  const list = (rows: GuessRow[], label: string): ReactNode => (
    <ul className="pl-list pl-guesses" aria-label={label}>
      {rows.map((guess) => (
        <li key={String(guess.pick)} data-state={stateOf([guess])}>
          <b dir="auto">{kind.brief?.(guess.pick, bet.terms) ?? guess.text}</b>{" "}
          <span>
            <Guessers guess={guess} />{" "}
            <small>
              {guess.isWinner && (
                <strong>
                  <Icon name="trophy" /> Winner
                </strong>
              )}{" "}
              {guess.isPicked && <strong>Your guess</strong>}{" "}
              {result !== null && <span>{kind.wordMiss(bet.terms, guess.pick, result)}</span>}
            </small>
          </span>
        </li>
      ))}
    </ul>
  );

  return (
    <div className="pl-stack pl-stack--tight">
      <div className="pl-drawing" aria-hidden="true">
        <kind.Drawing terms={bet.terms} {...{ guesses, result, compact }} />
      </div>
      {result !== null && <p className="pl-sr-only">Result: {wordResult(bet, result)}</p>}
      {list(stretch(0, inView), kind.listLabel?.(bet.terms) ?? "Guesses")}
      {guesses.length > inView && (
        <details className="pl-disclosure">
          <summary>{counted(playersOf(guesses.slice(inView)), "more guess", "more guesses")}</summary>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: A keyboard must be able to scroll it. */}
          <section className="pl-guesses__scroll" aria-label="More guesses" tabIndex={0}>
            {list(stretch(inView, listed), "More guesses")}
            {guesses.length > listed && (
              <p className="pl-muted pl-small">And {counted(playersOf(guesses.slice(listed)), "other")}.</p>
            )}
          </section>
        </details>
      )}
    </div>
  );
}
