import type { ReactNode } from "react";
import { AvatarStack } from "../ui/avatar.tsx";
import { Icon } from "../ui/icon.tsx";
import type { PickInputProps } from "./kind.ts";
import "./option-bars.css";

interface OptionBarsProps extends PickInputProps {
  /** Names the list for screen readers. */
  label?: string;
  /** What the rows count. Votes are cast in disputes alone. */
  unit?: "pick" | "vote";
}

/** A bar for each row. `onSelect` makes the bars buttons, and `pickHref` makes them links. */
export function OptionBars(props: OptionBarsProps): ReactNode {
  const { rows, selected, compact, onSelect, pickHref, label, unit = "pick" } = props;
  const highlighted = rows.find(({ isPicked }) => isPicked)?.id ?? selected;

  return (
    <ul aria-label={label} className={`pl-list pl-options${compact ? " pl-options--compact" : ""}`}>
      {rows.map(({ id, text, count, percent, backers, isPicked, isWinner }) => {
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
                {!compact && <AvatarStack people={backers} total={count} max={3} />}{" "}
                <span className={compact ? "pl-sr-only" : undefined}>
                  {count.toLocaleString("en-US")} {count === 1 ? unit : `${unit}s`}
                </span>{" "}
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
