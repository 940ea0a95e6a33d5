import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { errorMessage } from "../../../widgets/data/error-message.ts";
import { useChange } from "../../../widgets/data/use-change.ts";
import { useApi, useNotify } from "../../../widgets/host/provider.tsx";
import { Button, type ButtonLook } from "../../../widgets/ui/button.tsx";
import { ConfirmDialog } from "../../../widgets/ui/confirm-dialog.tsx";

interface HostActionProps {
  call: `POST /host/people/{id}/${"suspend" | "unsuspend"}` | `POST /host/reports/{id}/${"take-down" | "dismiss"}`;
  id: string;
  label: string;
  /** Tells this button from the same one in other rows, for a screen reader. */
  about: string;
  variant?: ButtonLook["variant"];
  danger?: boolean;
  question: string;
  /** Says what will happen. */
  children: ReactNode;
  success: string;
  onDone?: () => void;
}

/** A button that asks first, since on a phone a slip of the thumb must not erase anything. */
export function HostAction(props: HostActionProps): ReactNode {
  const { call, id, label, about, variant, danger, question, children, success, onDone } = props;
  const api = useApi();
  const notify = useNotify();
  const queryClient = useQueryClient();
  const [isAsking, setIsAsking] = useState(false);
  const { mutate, reset, isPending, error } = useChange({
    mutationFn: () => api(call, { params: { id } }),
    async onSuccess() {
      setIsAsking(false);
      notify({ tone: "success", title: success });
      await queryClient.invalidateQueries({ queryKey: ["host"] });
      onDone?.();
    },
  });
  return (
    <>
      <Button size="small" variant={variant} aria-label={`${label}: ${about}`} onClick={() => setIsAsking(true)}>
        {label}
      </Button>
      <ConfirmDialog
        open={isAsking}
        title={question}
        confirmLabel={label}
        danger={danger}
        busy={isPending}
        error={error && errorMessage(error, "That did not work. Please try again.")}
        onConfirm={() => mutate()}
        onClose={() => {
          setIsAsking(false);
          // It may have failed because another host was first.
          if (error) void queryClient.invalidateQueries({ queryKey: ["host"] });
          reset();
        }}
      >
        <p>{children}</p>
      </ConfirmDialog>
    </>
  );
}

interface SuspensionProps {
  id: string;
  name: string;
  isSuspended: boolean;
  label?: string;
}

export function Suspension({ id, name, isSuspended, label = "Suspend" }: SuspensionProps): ReactNode {
  const shared = { id, about: name, variant: "quiet" } as const;
  return isSuspended ? (
    <HostAction
      {...shared}
      call="POST /host/people/{id}/unsuspend"
      label="Lift suspension"
      question="Lift this suspension?"
      success="The suspension is lifted."
    >
      <bdi>{name}</bdi> can sign in again, and their profile and comments come back. A guest also needs a sign-in link.
    </HostAction>
  ) : (
    <HostAction
      {...shared}
      call="POST /host/people/{id}/suspend"
      label={label}
      danger
      question="Suspend this account?"
      success="The account is suspended."
    >
      <bdi>{name}</bdi> is signed out everywhere and kept out, and their profile and comments are hidden. The bets that
      they have not ruled are refunded, which lifting the suspension does not undo.
    </HostAction>
  );
}
