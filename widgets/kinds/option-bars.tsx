import type { ReactNode } from "react";
import type { OptionRow } from "../../api/contract/describe-rows.ts";
import type { BetPick } from "../../api/contract/kinds/kind.ts";
import { formatDollars } from "../../api/contract/money.ts";
import { counted } from "../../api/contract/text.ts";
import { AvatarStack } from "../ui/avatar.tsx";
import { Icon } from "../ui/icon.tsx";
import "./option-bars.css";

interface OptionBarsProps {
  rows: OptionRow[];
  compact?: boolean;
  selected?: BetPick | null;
  onSelect?: (id: number) => void;
  pickHref?: (id: number) => string;
  /** Names the list for screen readers. */
  label?: string;
  /** What the rows count. Votes are cast in disputes alone. */
  unit?: "pick" | "vote";
}

/** A bar for each row. `onSelect` makes the bars buttons, and `pickHref` makes them links. */
export function OptionBars(props: OptionBarsProps): ReactNode {
  const { rows, selected, compact, onSelect, pickHref, label, unit = "pick" } = props;
  const highlighted = (onSelect && selected) ?? rows.find(({ isPicked }) => isPicked)?.id ?? selected;

  return (
    <ul aria-label={label} className={`pl-list pl-options${compact ? " pl-options--compact" : ""}`}>
      {rows.map(({ id, text, count, staked, percent, backers, isPicked, isWinner }) => {
        const share = `${percent ?? 0}%`;
        const bar = (
          <>
            <span className="pl-option__fill" style={{ width: share }} />
            {(onSelect || pickHref || isPicked || isWinner) && (
              <span className="pl-option__mark">
                <Icon name={isWinner ? "trophy" : "check"} size={14} />
              </span>
            )}
            <span className="pl-option__label">
              <b dir="auto">{text}</b>{" "}
              <span className="pl-option__backers">
                {!compact && <AvatarStack people={backers} total={count ?? 0} max={3} />}{" "}
                {count !== null && (
                  <span className={compact || staked ? "pl-sr-only" : undefined}>{counted(count, unit)}</span>
                )}{" "}
                {!!staked && <span>{formatDollars(staked)} staked</span>}{" "}
                {isWinner && <strong className={isPicked ? "pl-sr-only" : undefined}>Winner</strong>}{" "}
                {isPicked && <strong>{`Your ${unit}`}</strong>}
              </span>
            </span>{" "}
            {percent !== null && <span className="pl-option__share">{share}</span>}
          </>
        );
        const state = isWinner ? "winner" : id === highlighted ? "picked" : undefined;
        return (
          <li key={id}>
            {onSelect ? (
              <button
                type="button"
                className="pl-option"
                data-state={state}
                aria-pressed={id === selected}
                onClick={() => onSelect(id)}
              >
                {bar}
              </button>
            ) : pickHref ? (
              <a className="pl-option" href={pickHref(id)} data-press={id}>
                {bar}
              </a>
            ) : (
              <div className="pl-option" data-state={state}>
                {bar}
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
