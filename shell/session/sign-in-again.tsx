import { useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { errorMessage } from "../../widgets/data/error-message.ts";
import { setViewer } from "../../widgets/data/session.ts";
import { useChange } from "../../widgets/data/use-change.ts";
import { useApi } from "../../widgets/host/provider.tsx";
import { Button, buttonClass } from "../../widgets/ui/button.tsx";
import { Dialog } from "../../widgets/ui/dialog.tsx";
import { Notice } from "../../widgets/ui/notice.tsx";
import { LoginForm } from "./login-form.tsx";
import { forgetViewer, setInterruptedUser, useInterruptedUser } from "./session-end.ts";

/** The provider's form is a page of its own, and going there in this tab would lose what was typed. */
function InAnotherTab(): ReactNode {
  const api = useApi();
  const queryClient = useQueryClient();
  const { mutate, error, isPending } = useChange({
    mutationFn: () => api("GET /auth/check"),
    onSuccess: ({ user }) => {
      setInterruptedUser(null);
      return setViewer(queryClient, user);
    },
  });
  return (
    <>
      {error && <Notice tone="error">{errorMessage(error, "Please try again.")}</Notice>}
      <div className="pl-row pl-row--fill">
        <a href="/login" target="_blank" rel="noopener" className={buttonClass({ variant: "primary" })}>
          Log in from a new tab
        </a>
        <Button busy={isPending} onClick={() => mutate()}>
          I’ve logged in
        </Button>
      </div>
    </>
  );
}

export function SignInAgain(): ReactNode {
  const queryClient = useQueryClient();
  const user = useInterruptedUser();
  return (
    <Dialog open={user !== null} title="Your session has ended" onClose={() => forgetViewer(queryClient)}>
      <p>Log in again, then carry on. What you typed is still here.</p>
      {user?.hasPassword ? (
        <LoginForm email={user.email ?? ""} onSignedIn={() => setInterruptedUser(null)} />
      ) : (
        <InAnotherTab />
      )}
    </Dialog>
  );
}
