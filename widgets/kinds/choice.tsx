import type { ReactNode } from "react";
import { type OptionRow, standingRows, wordOpponent, wordSide } from "../../api/contract/describe-rows.ts";
import { formatDollars } from "../../api/contract/money.ts";
import type { Person } from "../../api/contract/schemas/accounts.ts";
import { Avatar } from "../ui/avatar.tsx";
import { Icon } from "../ui/icon.tsx";
import { HiddenPicks } from "./hidden-picks.tsx";
import type { KindViews, PickInputProps } from "./kind.ts";
import { OptionBars } from "./option-bars.tsx";
import { OptionField } from "./option-field.tsx";
import "./choice.css";

interface SideProps extends Omit<PickInputProps, "bet"> {
  row: OptionRow;
  person: Person | undefined;
  standIn?: string;
  stake: number;
}

function Side({ row, person, standIn, stake, compact, selected, onSelect, pickHref }: SideProps): ReactNode {
  const { id, text, count, isPicked, isWinner } = row;
  const look = {
    className: "pl-option",
    "data-state": isWinner ? "winner" : isPicked || id === selected ? "picked" : undefined,
    "data-untaken": count ? undefined : "",
  };
  const side = (
    <>
      {person ? (
        <Avatar person={person} size={compact ? "small" : undefined} />
      ) : (
        <span className="pl-avatar" data-size={compact ? "small" : undefined}>
          <Icon name="user" size={18} />
        </span>
      )}
      <bdi className="pl-versus__name">{person?.name ?? standIn}</bdi> <b dir="auto">{text}</b>{" "}
      <span className="pl-versus__stake">{formatDollars(stake)}</span>{" "}
      <strong>
        {isWinner && <Icon name="trophy" />} {wordSide(row, Boolean(onSelect || pickHref))}
      </strong>
    </>
  );
  if (onSelect) {
    return (
      <button type="button" {...look} aria-pressed={id === selected} onClick={() => onSelect(id)}>
        {side}
      </button>
    );
  }
  return pickHref ? (
    <a {...look} href={pickHref(id)} data-press={id}>
      {side}
    </a>
  ) : (
    <div {...look}>{side}</div>
  );
}

/** A choice is picked by pressing one of its options, so the same view is its picture and its input. */
function Choice({ bet, ...input }: PickInputProps): ReactNode {
  const { challenge } = bet;
  const rows = standingRows(bet);
  const [own, other] = challenge ? [rows[1 - challenge.option], rows[challenge.option]] : [];
  if (!challenge || !own || !other) {
    return (
      <>
        <OptionBars rows={rows} {...input} />
        <HiddenPicks bet={bet} />
      </>
    );
  }
  return (
    <ul className="pl-list pl-versus" aria-label="The two sides">
      <li>
        <Side row={own} person={bet.creator} stake={bet.stake} compact={input.compact} />
      </li>
      <li>
        <Side
          {...input}
          row={other}
          person={challenge.opponent ?? other.backers[0]}
          standIn={wordOpponent(challenge, other)}
          stake={challenge.stake}
        />
      </li>
    </ul>
  );
}

export const choice: KindViews = { Picture: Choice, PickInput: Choice, ResultField: OptionField };
