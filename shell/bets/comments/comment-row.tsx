import type { ReactNode } from "react";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import type { Comment } from "../../../api/contract/schemas/comments.ts";
import { Avatar } from "../../../widgets/ui/avatar.tsx";
import { Button } from "../../../widgets/ui/button.tsx";
import { Time } from "../../../widgets/ui/time.tsx";
import { Attachments, Words } from "./comment-body.tsx";
import styles from "./comments.module.css";

export function CommentRow({
  bet,
  comment,
  onDelete,
}: {
  bet: Bet;
  comment: Comment;
  onDelete: () => void;
}): ReactNode {
  const { author } = comment;
  const pick = bet.options[bet.participants.find(({ id }) => id === author.id)?.option ?? -1];
  return (
    <li className={styles.comment}>
      <Avatar person={author} />
      <div className={styles.bubble}>
        <p className={styles.byline}>
          <b dir="auto">{author.name}</b> {pick && <span>picked “{pick.text}”</span>}
        </p>
        <Words text={comment.text} />
        <Attachments said={comment} />
      </div>
      <div className={styles.footnote}>
        <Time at={comment.createdAt} />
        {comment.canDelete && (
          <Button variant="link" aria-label={`Delete the comment by ${author.name}`} onClick={onDelete}>
            Delete
          </Button>
        )}
      </div>
    </li>
  );
}
