import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { newIdempotencyKey } from "../../../api/contract/client.ts";
import { isBlank } from "../../../api/contract/text.ts";
import { errorMessage } from "../../../widgets/data/error-message.ts";
import { useChange } from "../../../widgets/data/use-change.ts";
import { useApi } from "../../../widgets/host/provider.tsx";
import { Button } from "../../../widgets/ui/button.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { proseProblem } from "../prose-problem.ts";
import { type ChangeDraft, useBetDraft } from "../use-bet-draft.ts";
import { type Attached, hasAttached, NOTHING_ATTACHED, toAttachments } from "./attached.ts";
import { threadKey } from "./comment-queries.ts";
import { TextWithAttachments } from "./text-with-attachments.tsx";
import { useAttaching } from "./use-attaching.ts";

interface CommentDraft extends Attached {
  text: string;
  /** The last try at posting. The same body goes with the same key, so a retry posts once even after a reload. */
  tried?: { body: string; key: string };
}

const BLANK: CommentDraft = { text: "", ...NOTHING_ATTACHED };

export const useCommentDraft = (betId: string): [CommentDraft, ChangeDraft<CommentDraft>] =>
  useBetDraft("comment", betId, BLANK);

export function Composer({ betId }: { betId: string }): ReactNode {
  const api = useApi();
  const queryClient = useQueryClient();
  const [draft, change] = useCommentDraft(betId);
  const attaching = useAttaching(draft, change);
  const [wasTried, setWasTried] = useState(false);
  const isEmpty = isBlank(draft.text) && !hasAttached(draft);
  const tooLong = proseProblem("A comment", draft.text);

  const posting = useChange({
    async mutationFn() {
      const body = { text: draft.text, ...toAttachments(draft) };
      const json = JSON.stringify(body);
      const key = draft.tried?.body === json ? draft.tried.key : newIdempotencyKey();
      change(() => ({ tried: { body: json, key } }));
      await api("POST /bets/{id}/comments", { params: { id: betId }, body, idempotencyKey: key });
      setWasTried(false);
      change(({ pictures }) => ({
        text: "",
        links: [],
        pictures: pictures.filter(({ id }) => !body.pictures.includes(id)),
        tried: undefined,
      }));
      void queryClient.invalidateQueries({ queryKey: threadKey(betId) });
    },
  });

  function post(): void {
    setWasTried(true);
    if (!isEmpty && !tooLong && attaching.isReady && !posting.isPending) posting.mutate();
  }

  return (
    <form
      className="pl-stack pl-stack--tight"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        post();
      }}
    >
      <TextWithAttachments
        {...{ attaching, wasTried }}
        label="Add a comment"
        hideLabel
        placeholder="Say something, or paste a picture"
        rows={2}
        readOnly={posting.isPending}
        value={draft.text}
        error={wasTried && isEmpty && attaching.isReady ? "Write something, or add a picture or a link" : tooLong}
        onChange={({ target }) => change(() => ({ text: target.value }))}
        onKeyDown={(event) => event.key === "Enter" && (event.metaKey || event.ctrlKey) && post()}
        action={
          <Button type="submit" variant="primary" size="small" busy={posting.isPending}>
            Post
          </Button>
        }
      />
      {posting.error && <Notice tone="error">{errorMessage(posting.error, "Failed to post your comment")}</Notice>}
    </form>
  );
}
