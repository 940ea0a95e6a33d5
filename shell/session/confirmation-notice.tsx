import { useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { errorMessage } from "../../widgets/data/error-message.ts";
import { setViewer, useViewer } from "../../widgets/data/session.ts";
import { useSite } from "../../widgets/data/site.ts";
import { useChange } from "../../widgets/data/use-change.ts";
import { useApi, useNotify } from "../../widgets/host/provider.tsx";
import { Button } from "../../widgets/ui/button.tsx";
import { Notice } from "../../widgets/ui/notice.tsx";

/** Says which of the viewer's addresses waits to be confirmed, if any does, and sends its mail again. */
export function ConfirmationNotice(): ReactNode {
  const api = useApi();
  const notify = useNotify();
  const queryClient = useQueryClient();
  const user = useViewer().data;
  const sendsMail = useSite().data?.sendsMail;
  const onError = (error: Error): void => notify({ tone: "error", title: errorMessage(error, "Please try again.") });
  const resend = useChange({
    mutationFn: () => api("POST /users/me/email/resend"),
    onSuccess: () => notify({ tone: "success", title: "A link is on its way." }),
    onError,
  });
  const drop = useChange({
    mutationFn: () => api("DELETE /users/me/email/pending"),
    onSuccess: (changed) => setViewer(queryClient, changed),
    onError,
  });
  const address = user?.pendingEmail ?? (user?.emailStatus !== "confirmed" && user?.email);
  if (!user || !address || !sendsMail) return null;
  const wasSent = user.pendingEmail !== null || user.emailStatus !== "legacy";
  const meanwhile = user.pendingEmail && user.email ? `your address stays ${user.email}` : "no news goes there";
  return (
    <Notice
      title={wasSent ? "Check your mail" : "Confirm your address"}
      action={
        <>
          <Button size="small" busy={resend.isPending} onClick={() => resend.mutate()}>
            {wasSent ? "Send again" : "Send a link"}
          </Button>
          {user.pendingEmail && (
            <Button size="small" busy={drop.isPending} onClick={() => drop.mutate()}>
              Cancel
            </Button>
          )}
        </>
      }
    >
      {wasSent
        ? `Open the link that we sent to ${address}. Until then, ${meanwhile}.`
        : `Once ${address} is confirmed, you can log in by mail without losing your password.`}
    </Notice>
  );
}
