import { type ReactNode, useRef, useState } from "react";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import type { Comment } from "../../../api/contract/schemas/comments.ts";
import { counted } from "../../../api/contract/text.ts";
import { errorMessage } from "../../../widgets/data/error-message.ts";
import { Button } from "../../../widgets/ui/button.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import { Skeleton } from "../../../widgets/ui/skeleton.tsx";
import { useThread } from "./comment-queries.ts";
import { CommentRow } from "./comment-row.tsx";
import styles from "./comments.module.css";
import { Composer } from "./composer.tsx";
import { DeleteComment } from "./delete-comment.tsx";

function Thread({ bet }: { bet: Bet }): ReactNode {
  const { data, error, refetch, hasNextPage, fetchNextPage, isFetchingNextPage } = useThread(bet.id);
  const [doomed, setDoomed] = useState<Comment>();
  const panel = useRef<HTMLElement>(null);
  const latest = data?.pages[0];
  const comments = data?.pages.flatMap((page) => page.comments).reverse() ?? [];
  /** For when the button that had it is gone. */
  const keepFocus = (): void => panel.current?.focus({ preventScroll: true });

  return (
    <Panel
      ref={panel}
      tabIndex={-1}
      title="Table talk"
      aria-label="Table talk"
      className="pl-widget"
      action={
        <span className="pl-muted pl-small" aria-live="polite">
          {latest?.total ? counted(latest.total, "comment", "comments") : null}
        </span>
      }
    >
      {!data && !error && <Skeleton label="Loading the comments..." rows={1} />}
      {hasNextPage && (
        <Button size="small" icon="arrow-up" busy={isFetchingNextPage} onClick={() => fetchNextPage().then(keepFocus)}>
          Show earlier comments
        </Button>
      )}
      {latest?.total === 0 && <p className="pl-muted">Nobody has said anything yet.</p>}
      {comments.length > 0 && (
        <ol className={styles.comments} aria-label="Comments">
          {comments.map((comment) => (
            <CommentRow key={comment.id} bet={bet} comment={comment} onDelete={() => setDoomed(comment)} />
          ))}
        </ol>
      )}
      {error && (
        <Notice tone="error" title="Failed to fetch the comments" onRetry={refetch}>
          {errorMessage(error, "Please try again.")}
        </Notice>
      )}
      {latest?.canComment && <Composer betId={bet.id} />}
      {latest?.canComment === false && (
        <p className="pl-muted pl-small">
          {bet.status === "active" && "Pick an option to join in. "}The talk is for the players, the creator and the
          creator’s friends.
        </p>
      )}
      <DeleteComment betId={bet.id} comment={doomed} onClose={() => setDoomed(undefined)} onDeleted={keepFocus} />
    </Panel>
  );
}

/** A signed-out reader sees no name but the creator's, and so no talk. */
export function ThreadPanel({ bet }: { bet: Bet }): ReactNode {
  return bet.viewer && !bet.removed && <Thread bet={bet} />;
}
