import { type ReactNode, useState } from "react";
import { wordCancelCause } from "../../../api/contract/describe-status.ts";
import { hasOptions, wordResult } from "../../../api/contract/kinds/kinds.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import type { PoolQuestion } from "../../../api/contract/schemas/pools.ts";
import type { BetEventKind, TimelineEvent } from "../../../api/contract/schemas/timeline.ts";
import { useTimeline } from "../../../widgets/data/bets.ts";
import { errorMessage } from "../../../widgets/data/error-message.ts";
import { usePoolQuestions } from "../../../widgets/data/pools.ts";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { Pager } from "../../../widgets/ui/pager.tsx";
import { Skeleton } from "../../../widgets/ui/skeleton.tsx";
import { Time } from "../../../widgets/ui/time.tsx";
import { useIsWide } from "../../layout/use-is-wide.ts";
import { ChangedResults } from "../pools/changed-results.tsx";
import styles from "./timeline.module.css";

/** What follows the actor's name, or a whole sentence when a clock or the vote acted. */
function eventText(bet: Bet, { exactKind, actor, answer }: TimelineEvent, questions?: PoolQuestion[]): string {
  const cause = bet.cancellation?.exactCause ?? "removed";
  const nothing = hasOptions(bet) ? "no option" : "none";
  const named = answer === null ? nothing : `“${wordResult(bet, answer)}”`;
  const asked = typeof answer === "number" ? questions?.[answer] : undefined;
  const round = asked?.round ? `“${asked.round}”` : "the round";
  const texts: Record<BetEventKind, string> = {
    created: "created the bet",
    edited: "changed the dates or the listing",
    joined: bet.pool ? "joined" : answer === null ? "made a pick" : `picked ${named}`,
    pick_changed: bet.pool ? "changed their picks" : "changed their pick",
    reopened: "reopened betting",
    judge_named: "named a judge",
    judge_left: actor ? "stepped down as judge" : "The judge left",
    left: bet.pool ? "left the pool" : "undid their pick",
    closed: actor ? (bet.challenge ? "accepted the challenge" : "closed betting") : "Betting closed at the deadline",
    reminded: "A reminder to rule was sent",
    ruled: bet.pool ? "ruled on the results as entered" : `ruled for ${named}`,
    taken_back: "took the ruling back",
    accepted: actor ? "accepted the result" : "A former player’s loss counted as accepted",
    disputed: `disputed the ruling, backing ${named}`,
    voted: `voted for ${named}`,
    voters_reminded: "Those who had not voted were reminded",
    upheld: `The vote upheld ${named}`,
    overturned: `The vote overturned the ruling, in favour of ${named}`,
    excused: "The vote stopped waiting for a former player",
    anonymised: "Someone in this bet deleted their account",
    finalized: "The result became final",
    cancelled: actor
      ? cause === "declined"
        ? "declined the challenge"
        : "cancelled the bet"
      : `Cancelled: ${wordCancelCause(cause).toLowerCase()}`,
    removed: "The host erased what was written here",
    questions_added: `added questions${asked?.round ? `, starting with ${round}` : ""}`,
    question_moved: `postponed ${asked ? `“${asked.question}”` : "a question"}`,
    results_entered: "entered results",
    round_decided: `Every result of ${round} is in`,
    last_call: `A last call for ${round} went to those with picks to make`,
    left_out: "left the bet out of the group’s table",
    counted_again: "counted the bet in the group’s table again",
    repeat_stopped: actor ? "stopped it repeating" : "It stopped repeating",
  };
  return texts[exactKind];
}

function Events({ bet }: { bet: Bet }): ReactNode {
  const [page, setPage] = useState(1);
  const { data, error, refetch } = useTimeline(bet.id, page);
  const questions = usePoolQuestions(bet).data;
  if (error) {
    return (
      <Notice tone="error" title="Failed to fetch the timeline" onRetry={refetch}>
        {errorMessage(error, "Please try again.")}
      </Notice>
    );
  }
  if (!data) return <Skeleton label="Loading the timeline..." />;
  return (
    <>
      <ol className={styles.events} aria-label="Timeline">
        {data.events.map((event) => (
          <li key={event.version} data-kind={event.kind}>
            {event.actor && <b dir="auto">{event.actor.name}</b>} {eventText(bet, event, questions)}{" "}
            <Time at={event.at} />
            {event.exactKind === "results_entered" && <ChangedResults bet={bet} changes={event.answer} />}
          </li>
        ))}
      </ol>
      <Pager label="Pages of the timeline" page={page} totalPages={data.totalPages} onChange={setPage} />
    </>
  );
}

/** Folded on a phone, where it is the longest part of the page and the least read. */
export function Timeline({ bet }: { bet: Bet }): ReactNode {
  const isWide = useIsWide();
  if (!bet.viewer) return null;
  return (
    <details className="pl-disclosure" open={isWide}>
      <summary>Timeline</summary>
      <div className="pl-stack">
        <Events bet={bet} />
      </div>
    </details>
  );
}
