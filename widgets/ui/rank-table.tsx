import type { ReactNode } from "react";
import "./rank-table.css";

export interface RankedRow {
  id: string;
  name: string;
  /** Null for someone who has no result yet. */
  rank: number | null;
}

export interface RankColumn<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
}

export interface RankTableProps<Row> {
  /** Names the table for screen readers. Put a visible heading above it. */
  caption: string;
  rows: readonly Row[];
  /** The viewer's row. It is added at the end when `rows` is a page without it. */
  you?: Row | null;
  /** The figures after rank and name. Three short ones fit a phone. */
  columns: readonly RankColumn<Row>[];
  renderName?: (row: Row) => ReactNode;
}

export function RankTable<Row extends RankedRow>({
  caption,
  rows,
  you,
  columns,
  renderName,
}: RankTableProps<Row>): ReactNode {
  const appended = you && !rows.some(({ id }) => id === you.id) ? you : undefined;
  return (
    <table className="pl-ranks">
      <caption className="pl-sr-only">{caption}</caption>
      <thead>
        <tr>
          <th scope="col">Rank</th>
          <th scope="col">Name</th>
          {columns.map(({ header }) => (
            <th key={header} scope="col">
              {header}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(appended ? [...rows, appended] : rows).map((row) => (
          <tr
            key={row.id}
            aria-current={row.id === you?.id || undefined}
            className={row === appended ? "pl-ranks__apart" : undefined}
          >
            <td>{row.rank === 1 ? <b>1</b> : (row.rank ?? "–")}</td>
            <th scope="row">
              {renderName ? renderName(row) : <bdi>{row.name}</bdi>}
              {row.id === you?.id && <small> (you)</small>}
            </th>
            {columns.map(({ header, cell }) => (
              <td key={header}>{cell(row)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
