import type { ReactNode } from "react";
import {
  progressMarks,
  wordNextLock,
  wordPoolLead,
  wordPoolProgress,
  wordPoolResult,
} from "../../api/contract/describe-pool.ts";
import { counted } from "../../api/contract/text.ts";
import { Icon } from "../ui/icon.tsx";
import { Time } from "../ui/time.tsx";
import type { KindViews, PickInputProps, PictureProps } from "./kind.ts";
import "./pool.css";

/** How far the pool has come. The sheet and the table are in `widgets/pool`, which the card downloads separately. */
function Progress({ bet: { pool, status, participantCount } }: PictureProps): ReactNode {
  if (!pool) return null;
  const { next } = pool;
  const lead = status === "resolved" ? wordPoolResult(pool) : status !== "cancelled" && wordPoolLead(pool);
  return (
    <div className="pl-pool">
      <p className="pl-row pl-row--spread">
        <b>{wordPoolProgress(pool)}</b> <span>{counted(participantCount, "player")}</span>
      </p>
      <div aria-hidden="true">
        {progressMarks(pool).map(({ at, state }) => (
          <i key={at} data-state={state} />
        ))}
      </div>
      {lead && (
        <p>
          <Icon name="trophy" /> {lead}
        </p>
      )}
      {next && (
        <p>
          <Icon name="lock" /> <bdi>{wordNextLock(pool)}</bdi> <Time at={next.deadline} />
        </p>
      )}
    </div>
  );
}

/** A pool is joined with an empty pick, so there is one thing to press. */
function Invitation({ bet, selected, onSelect, pickHref }: PickInputProps): ReactNode {
  const label = (
    <>
      Join and make your picks <Icon name="arrow-right" />
    </>
  );
  return (
    <>
      <Progress bet={bet} />
      {pickHref && (
        <a className="pl-pool__join" href={pickHref([])} data-press="0">
          {label}
        </a>
      )}
      {onSelect && selected === undefined && (
        <button type="button" className="pl-pool__join" onClick={() => onSelect([])}>
          {label}
        </button>
      )}
    </>
  );
}

export const pool: KindViews = { Picture: Progress, PickInput: Invitation };
