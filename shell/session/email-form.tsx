import { useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { errorMessage } from "../../widgets/data/error-message.ts";
import { setViewer, useViewer } from "../../widgets/data/session.ts";
import { useChange } from "../../widgets/data/use-change.ts";
import { useApi, useNotify } from "../../widgets/host/provider.tsx";
import { Button } from "../../widgets/ui/button.tsx";
import { Notice } from "../../widgets/ui/notice.tsx";
import { AccountForm, accountFields } from "./account-form.tsx";

/** Says which of the viewer's addresses waits to be confirmed, if any does, and sends its mail again. */
export function ConfirmationNotice(): ReactNode {
  const api = useApi();
  const notify = useNotify();
  const queryClient = useQueryClient();
  const user = useViewer().data;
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
  const address = user?.pendingEmail ?? (user?.emailStatus === "unconfirmed" && user.email);
  if (!user || !address) return null;
  return (
    <Notice
      title="Check your mail"
      action={
        <>
          <Button size="small" busy={resend.isPending} onClick={() => resend.mutate()}>
            Send again
          </Button>
          {user.pendingEmail && (
            <Button size="small" busy={drop.isPending} onClick={() => drop.mutate()}>
              Wrong address
            </Button>
          )}
        </>
      }
    >
      Open the link that we sent to {address}. Until then,{" "}
      {user.pendingEmail && user.email ? `your address stays ${user.email}` : "no news goes there"}.
    </Notice>
  );
}

/** Adds an address to the viewer's account, or changes it. Where the site sends no mail, do not offer it to a guest. */
export function EmailForm({ submitLabel, onDone }: { submitLabel: string; onDone?: () => void }): ReactNode {
  const api = useApi();
  const user = useViewer().data;
  if (user?.pendingEmail) return <ConfirmationNotice />;
  const email = { ...accountFields.email, label: user?.email ? "New email" : "Email" };
  return (
    <AccountForm
      fields={user?.hasPassword ? [email, accountFields.password] : [email]}
      submitLabel={submitLabel}
      send={({ email, password }) => api("PUT /users/me/email", { body: { email, password: password || undefined } })}
      onDone={onDone}
    />
  );
}
