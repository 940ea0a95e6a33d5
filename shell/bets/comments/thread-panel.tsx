import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useRef, useState } from "react";
import { describeBet } from "../../../api/contract/describe-bet.ts";
import { wordPick } from "../../../api/contract/kinds/kinds.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import type { Comment } from "../../../api/contract/schemas/comments.ts";
import { counted } from "../../../api/contract/text.ts";
import { errorMessage, wasRefused } from "../../../widgets/data/error-message.ts";
import { useViewer } from "../../../widgets/data/session.ts";
import { useChange } from "../../../widgets/data/use-change.ts";
import { useApi } from "../../../widgets/host/provider.tsx";
import { Avatar } from "../../../widgets/ui/avatar.tsx";
import { Button } from "../../../widgets/ui/button.tsx";
import { ConfirmDialog } from "../../../widgets/ui/confirm-dialog.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import { Skeleton } from "../../../widgets/ui/skeleton.tsx";
import { Time } from "../../../widgets/ui/time.tsx";
import { ReportDialog } from "../../people/report-button.tsx";
import { Attachments, CommentText } from "./comment-body.tsx";
import { threadKey, useThread } from "./comment-queries.ts";
import styles from "./comments.module.css";
import { Composer } from "./composer.tsx";

interface CommentRowProps {
  bet: Bet;
  comment: Comment;
  onDelete: () => void;
  onReport: () => void;
}

function CommentRow({ bet, comment, onDelete, onReport }: CommentRowProps): ReactNode {
  const { author } = comment;
  const isOwn = useViewer().data?.id === author.id;
  const pick = bet.entries.find(({ id }) => id === author.id)?.pick ?? null;
  return (
    <li className={styles.comment}>
      <Avatar person={author} />
      <div className={styles.bubble}>
        <p className={styles.byline}>
          <b dir="auto">{author.name}</b> {pick !== null && <span>picked “{wordPick(bet, pick)}”</span>}
          {author.id === bet.judge?.id && <span>the judge</span>}
        </p>
        {comment.deleted && <p className="pl-muted">Deleted by its author during the vote.</p>}
        <CommentText text={comment.text} />
        <Attachments content={comment} />
      </div>
      <div className={styles.footnote}>
        <Time at={comment.createdAt} />
        {comment.canDelete && (
          <Button variant="link" aria-label={`Delete the comment by ${author.name}`} onClick={onDelete}>
            Delete
          </Button>
        )}
        {!isOwn && !comment.deleted && (
          <Button variant="link" aria-label={`Report the comment by ${author.name}`} onClick={onReport}>
            Report
          </Button>
        )}
      </div>
    </li>
  );
}

interface DeleteCommentProps {
  betId: string;
  isUnderVote: boolean;
  /** The dialog is open while there is one. */
  comment: Comment | undefined;
  onClose: () => void;
  onDeleted: () => void;
}

function DeleteComment({ betId, isUnderVote, comment, onClose, onDeleted }: DeleteCommentProps): ReactNode {
  const api = useApi();
  const queryClient = useQueryClient();
  const { mutate, reset, isPending, error } = useChange({
    async mutationFn(commentId: string) {
      await api("DELETE /bets/{id}/comments/{commentId}", { params: { id: betId, commentId } }).catch((refusal) => {
        const isGoneAlready = wasRefused(refusal) && refusal.status === 404;
        if (!isGoneAlready) throw refusal;
      });
      onClose();
      await queryClient.invalidateQueries({ queryKey: threadKey(betId) });
      onDeleted();
    },
  });
  return (
    <ConfirmDialog
      open={comment !== undefined}
      title="Delete this comment?"
      confirmLabel="Delete"
      danger
      busy={isPending}
      error={error && errorMessage(error, "Failed to delete the comment")}
      onClose={() => {
        reset();
        onClose();
      }}
      onConfirm={() => comment && mutate(comment.id)}
    >
      <p>
        The comment by <bdi>{comment?.author.name}</bdi> goes for everyone, with any pictures.{" "}
        {isUnderVote && "Because of the vote, a note that you deleted it stays. "}This cannot be undone.
      </p>
    </ConfirmDialog>
  );
}

function Thread({ bet }: { bet: Bet }): ReactNode {
  const { data, error, refetch, hasNextPage, fetchNextPage, isFetchingNextPage } = useThread(bet.id);
  const [commentToDelete, setCommentToDelete] = useState<Comment>();
  const [reporting, setReporting] = useState({ subjectId: "", open: false });
  const panel = useRef<HTMLElement>(null);
  const latest = data?.pages[0];
  const comments = data?.pages.flatMap((page) => page.comments).reverse() ?? [];
  /** Moves focus to the panel after the focused button has been removed. */
  const keepFocus = (): void => panel.current?.focus({ preventScroll: true });

  return (
    <Panel
      ref={panel}
      tabIndex={-1}
      title="Comments"
      aria-label="Comments"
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
            <CommentRow
              key={comment.id}
              bet={bet}
              comment={comment}
              onDelete={() => setCommentToDelete(comment)}
              onReport={() => setReporting({ subjectId: comment.id, open: true })}
            />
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
          {describeBet(bet).labels.joinToComment}Comments are for the players, the creator and the creator’s friends.
        </p>
      )}
      <DeleteComment
        betId={bet.id}
        isUnderVote={describeBet(bet).openVote !== null}
        comment={commentToDelete}
        onClose={() => setCommentToDelete(undefined)}
        onDeleted={keepFocus}
      />
      <ReportDialog
        key={reporting.subjectId}
        kind="comment"
        {...reporting}
        onClose={() => setReporting({ ...reporting, open: false })}
      />
    </Panel>
  );
}

/** Comments are hidden from signed-out readers, who may see no name but the creator's. */
export function ThreadPanel({ bet }: { bet: Bet }): ReactNode {
  return bet.viewer && !bet.removed && <Thread bet={bet} />;
}
