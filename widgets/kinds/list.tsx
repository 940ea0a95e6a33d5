import { type ReactNode, useState } from "react";
import { type OptionRow, standingRows } from "../../api/contract/describe-rows.ts";
import { HiddenPicks } from "./hidden-picks.tsx";
import type { KindViews, PickInputProps } from "./kind.ts";
import { OptionBars } from "./option-bars.tsx";
import { OptionField } from "./option-field.tsx";
import { FEW_OPTIONS, useOptionFilter } from "./option-filter.tsx";
import "./list.css";

/** Most options of a long list have no backers, and a column of zeros would bury those that do. */
const withoutZeros = (row: OptionRow): OptionRow => (row.count ? row : { ...row, count: null, percent: null });

function List({ bet, ...input }: PickInputProps): ReactNode {
  // An option that was chosen by a link starts in view. One that is pressed here stays where it is.
  const [linked] = useState(input.selected);
  const rank = ({ id, isWinner, isPicked, share }: OptionRow): number =>
    (isPicked || id === linked ? 2 : 0) + (isWinner ? 4 : 0) + share;
  const rows = standingRows(bet).map(withoutZeros);
  const isLong = rows.length > FEW_OPTIONS;
  if (isLong) rows.sort((one, other) => rank(other) - rank(one));
  const { field, matches } = useOptionFilter(rows);
  const inView = isLong ? (input.compact ? 3 : 5) : rows.length;

  /** Bars that are not controls take the focus together, so that a keyboard can scroll them. */
  const scrolling = (shown: OptionRow[], label: string): ReactNode => (
    <section className="pl-long-list__scroll" aria-label={label} tabIndex={input.onSelect || input.pickHref ? -1 : 0}>
      <OptionBars rows={shown} {...input} />
    </section>
  );

  return (
    <div className="pl-stack pl-stack--tight pl-long-list">
      {field}
      {matches ? scrolling(matches, "Matching options") : <OptionBars rows={rows.slice(0, inView)} {...input} />}
      {isLong && !matches && (
        <details className="pl-disclosure">
          <summary>{rows.length - inView} more options</summary>
          {scrolling(rows.slice(inView), "More options")}
        </details>
      )}
      <HiddenPicks bet={bet} />
    </div>
  );
}

export const list: KindViews = { Picture: List, PickInput: List, ResultField: OptionField };
