import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Comment } from "../../../api/contract/schemas/comments.ts";
import { errorMessage, wasRefused } from "../../../widgets/data/error-message.ts";
import { useApi } from "../../../widgets/host/provider.tsx";
import { ConfirmDialog } from "../../../widgets/ui/confirm-dialog.tsx";
import { threadKey } from "./comment-queries.ts";

interface DeleteCommentProps {
  betId: string;
  /** The dialog is open while there is one. */
  comment: Comment | undefined;
  onClose: () => void;
  onDeleted: () => void;
}

export function DeleteComment({ betId, comment, onClose, onDeleted }: DeleteCommentProps): ReactNode {
  const api = useApi();
  const queryClient = useQueryClient();
  const { mutate, reset, isPending, error } = useMutation({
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
        The comment by <bdi>{comment?.author.name}</bdi> goes for everyone, with any pictures. This cannot be undone.
      </p>
    </ConfirmDialog>
  );
}
