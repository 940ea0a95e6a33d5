import type { ReactNode } from "react";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { isBlank } from "../../../api/contract/text.ts";
import { useViewer } from "../../../widgets/data/session.ts";
import { useNotify } from "../../../widgets/host/provider.tsx";
import { Button } from "../../../widgets/ui/button.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { hasAttached } from "../comments/attached.ts";
import { useCommentDraft } from "../comments/composer.tsx";
import { BLANK_DRAFT, useDisputeDraft } from "./use-dispute-draft.ts";

/** Hands back what was typed and attached when the bet moved on first: someone else disputed, or the hold ran out. */
export function UnsentDispute({ bet }: { bet: Bet }): ReactNode {
  const [draft, change] = useDisputeDraft(bet.id);
  const [, changeComment] = useCommentDraft(bet.id);
  const notify = useNotify();
  const viewerId = useViewer().data?.id;
  const { canDispute, accepted } = bet.viewer ?? {};
  const reason = draft.reason.trim();
  const isEmpty = isBlank(reason) && !hasAttached(draft);
  if (isEmpty || canDispute || accepted || bet.removed || bet.dispute?.by?.id === viewerId) return null;
  const discard = (): void => change(() => BLANK_DRAFT);

  function moveToComment(): void {
    changeComment(({ text, links, pictures }) => ({
      text: `${text}\n${reason}`.trim(),
      links: [...links, ...draft.links],
      pictures: [...pictures, ...draft.pictures],
    }));
    discard();
    notify({ tone: "success", title: "It is ready to post under Comments." });
  }

  return (
    <Notice
      title={bet.dispute ? "Someone else disputed this first" : "The bet moved on before your dispute was sent"}
      action={
        <>
          <Button size="small" icon="chat" onClick={moveToComment}>
            Make it a comment
          </Button>
          <Button size="small" onClick={discard}>
            Discard
          </Button>
        </>
      }
    >
      {reason && (
        <p className="pl-prose">
          You had written: “<bdi>{reason}</bdi>”
        </p>
      )}
      {hasAttached(draft) && <p>The evidence that you added is still here.</p>}
    </Notice>
  );
}
