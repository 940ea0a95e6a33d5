import { type ReactNode, useCallback, useId } from "react";
import { ballotChoice, ballotChoices } from "../../../api/contract/describe-dispute.ts";
import type { BetResult, PoolAnswers } from "../../../api/contract/kinds/kind.ts";
import { hasOptions, isSameResult } from "../../../api/contract/kinds/kinds.ts";
import { limits } from "../../../api/contract/limits.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import type { ResultDraft } from "../../../widgets/kinds/kind.ts";
import { KindResultField } from "../../../widgets/kinds/kinds.tsx";
import { EMPTY_TIE, Tick } from "../../../widgets/kinds/option-field.tsx";
import { ChangedResults } from "../pools/changed-results.tsx";
import { PoolClaim } from "../pools/pool-claim.tsx";

/** One of the ready choices, where null says that nobody won, or else a result in the kind's own field. */
export interface Ballot {
  chosen?: BetResult | null;
  other?: ResultDraft;
  /** In a pool, takes the place of `other`. */
  changes?: PoolAnswers;
}

const OTHER = "other";

/** Undefined until the ballot says something. Before there is a dispute, the ruling itself cannot be claimed. */
export function resultOf(bet: Bet, { chosen, other, changes }: Ballot): BetResult | null | undefined {
  const result = chosen === undefined ? (changes ?? other?.result) : chosen;
  return !bet.dispute && isSameResult(result, bet.result) ? undefined : result;
}

interface BallotFieldProps {
  bet: Bet;
  ballot: Ballot;
  wasTried: boolean;
  onChange: (ballot: Ballot) => void;
}

/** Asks what really happened, for a dispute's claim or for a vote. */
export function BallotField({ bet, ballot, wasTried, onChange }: BallotFieldProps): ReactNode {
  const id = useId();
  const { dispute } = bet;
  const areAllListed = hasOptions(bet) && bet.options.length <= limits.maxOptions;
  const isBacked = (result: BetResult | null): boolean =>
    !!dispute &&
    [dispute.ruling, dispute.claim, ...dispute.tally.flatMap((row) => (row.votes > 0 ? [row.result] : []))].some(
      (each) => isSameResult(each, result),
    );
  const ready = ballotChoices(bet).filter(
    ({ value }) =>
      resultOf(bet, { chosen: value }) !== undefined && (areAllListed || value === null || isBacked(value)),
  );
  const isNoneAlone = ready.length === 1;
  const choices = ready.map(({ value, text, note }) => ({
    value: JSON.stringify(value),
    text: isNoneAlone ? "No result" : text,
    note,
  }));
  if (hasOptions(bet) || !dispute) {
    const other = areAllListed
      ? { text: "It was a tie", note: "Those who picked any of the tied options would share the pot" }
      : bet.pool
        ? { text: "Some results are wrong", note: "Change only those below" }
        : { text: "Another result", note: "Give it below" };
    choices.splice(-1, 0, { ...other, value: OTHER });
  }
  // Where it is the only choice besides none, the field is there from the start.
  const isOther = ballot.chosen === undefined && (ballot.other !== undefined || isNoneAlone);
  const isMissing = wasTried && resultOf(bet, ballot) === undefined;
  const isUnchosen = isMissing && !isOther;
  const noteFor = useCallback((result: BetResult) => ballotChoice(bet, result).note, [bet]);
  const whyMissing = ballot.other?.result === undefined ? "Please say what happened" : "That is what was ruled";

  function choose(value: string): void {
    const other = ballot.other ?? (areAllListed ? EMPTY_TIE : { typed: [] });
    onChange(value === OTHER ? { other, changes: ballot.changes } : { ...ballot, chosen: JSON.parse(value) });
  }

  return (
    <>
      <fieldset className="pl-field" aria-describedby={isUnchosen ? id : undefined}>
        <legend className="pl-field__label">{hasOptions(bet) ? "What really won?" : "What really happened?"}</legend>
        {choices.map(({ value, text, note }) => (
          <Tick
            key={value}
            type="radio"
            name={id}
            {...{ text, note }}
            checked={value === (isOther ? OTHER : JSON.stringify(ballot.chosen))}
            onChange={() => choose(value)}
          />
        ))}
        {isUnchosen && (
          <p id={id} className="pl-field__error" role="alert">
            Please choose what won, or none
          </p>
        )}
      </fieldset>
      {dispute && <ChangedResults bet={bet} changes={dispute.claim} showsEntered />}
      {isOther && bet.pool && (
        <PoolClaim
          {...{ bet, isMissing }}
          changes={ballot.changes ?? {}}
          onChange={(changes) => onChange({ changes })}
        />
      )}
      {isOther && !bet.pool && (
        <KindResultField
          bet={bet}
          label="The right result"
          draft={ballot.other}
          error={isMissing ? whyMissing : undefined}
          noteFor={noteFor}
          onChange={(other) => onChange({ other })}
        />
      )}
    </>
  );
}
