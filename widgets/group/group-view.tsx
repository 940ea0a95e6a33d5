import type { ReactNode } from "react";
import { wordStake } from "../../api/contract/describe-status.ts";
import type { BetListItem } from "../../api/contract/schemas/bets.ts";
import type { GroupTableRow } from "../../api/contract/schemas/groups.ts";
import { counted } from "../../api/contract/text.ts";
import { buttonClass } from "../ui/button.tsx";
import { Heading, type HeadingLevel } from "../ui/heading.tsx";
import { Money } from "../ui/money.tsx";
import { Panel } from "../ui/panel.tsx";
import { PlayMoneyNote } from "../ui/play-money-note.tsx";
import { type RankColumn, RankTable } from "../ui/rank-table.tsx";
import { Time } from "../ui/time.tsx";
import type { GroupOverview, GroupPart } from "./group-query.ts";
import "./group.css";

const columns: RankColumn<GroupTableRow>[] = [
  { header: "W–L", cell: ({ wins, losses }) => `${wins}–${losses}` },
  { header: "Net", cell: ({ netWinnings }) => <Money dollars={netWinnings} signed /> },
];

function OpenBet({ bet, onOpen }: { bet: BetListItem; onOpen?: (code: string) => void }): ReactNode {
  const { shareCode, viewer } = bet;
  const isPlaying = viewer.stake !== null;
  const content = (
    <>
      <span>
        <b dir="auto">{bet.question}</b>
        <small>
          {bet.kind === "pool" && "Pool · "}
          {wordStake({ ...bet, stake: bet.wager_amount })} · {bet.participant_count.toLocaleString("en-US")} in
        </small>
        <small>
          {bet.pool?.next ? "Next lock" : "Closes"} <Time at={bet.pool?.next?.deadline ?? bet.deadline} />
        </small>
      </span>
      <span className={buttonClass({ variant: isPlaying ? "secondary" : "primary", size: "small" })}>
        {isPlaying ? "You’re in" : "Play"}
      </span>
    </>
  );
  return onOpen ? (
    <button type="button" className="pl-group__bet" data-press={shareCode} onClick={() => onOpen(shareCode)}>
      {content}
    </button>
  ) : (
    <a className="pl-group__bet" data-press={shareCode} href={`/b/${shareCode}`}>
      {content}
    </a>
  );
}

interface GroupViewProps extends GroupOverview {
  headingLevel?: 1 | 2 | 3;
  /** Without it, as on the server's card, each bet is a link. */
  onOpenBet?: (code: string) => void;
  /** The way to the rest of a part. */
  renderPaging: (part: GroupPart, list: { total: number; page: number; totalPages: number }) => ReactNode;
  /** Shown above the foot of the card. */
  children?: ReactNode;
}

export function GroupView(props: GroupViewProps): ReactNode {
  const { group, bets, table, headingLevel = 2, onOpenBet, renderPaging, children } = props;
  const partLevel = (headingLevel + 1) as HeadingLevel;
  return (
    <Panel
      cloth
      className="pl-widget pl-group"
      headingLevel={headingLevel}
      title={<bdi>{group.name}</bdi>}
      action={<span className="pl-muted pl-small">{counted(group.memberCount, "member")}</span>}
    >
      {bets && (
        <div className="pl-stack pl-stack--tight" data-part="bets">
          <Heading level={partLevel}>Open bets</Heading>
          {bets.total === 0 && <p className="pl-muted">No bet is open right now. The next one will show here.</p>}
          <ul className="pl-list pl-stack pl-stack--tight">
            {bets.bets.map((bet) => (
              <li key={bet.id}>
                <OpenBet bet={bet} onOpen={onOpenBet} />
              </li>
            ))}
          </ul>
          {renderPaging("bets", bets)}
        </div>
      )}
      {table && (
        <div className="pl-stack pl-stack--tight" data-part="table">
          <Heading level={partLevel}>
            Table · <bdi>{table.season.name}</bdi>
          </Heading>
          <RankTable caption="Members by net winnings" rows={table.rows} you={table.you} columns={columns} />
          {renderPaging("table", table)}
        </div>
      )}
      {children}
      <PlayMoneyNote>No cash value.</PlayMoneyNote>
    </Panel>
  );
}
