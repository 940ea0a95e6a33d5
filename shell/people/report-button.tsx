import { type ReactNode, useState } from "react";
import type { ReportKind } from "../../api/contract/vocabulary.ts";
import { errorMessage } from "../../widgets/data/error-message.ts";
import { useChange } from "../../widgets/data/use-change.ts";
import { useApi, useNotify } from "../../widgets/host/provider.tsx";
import { Button } from "../../widgets/ui/button.tsx";
import { ConfirmDialog } from "../../widgets/ui/confirm-dialog.tsx";
import { TextArea } from "../../widgets/ui/field.tsx";

interface Subject {
  kind: ReportKind;
  /** The id of the bet, the comment or the person. */
  subjectId: string;
}

export function ReportDialog({
  kind,
  subjectId,
  open,
  onClose,
}: Subject & { open: boolean; onClose: () => void }): ReactNode {
  const api = useApi();
  const notify = useNotify();
  const [reason, setReason] = useState("");
  const { mutate, reset, isPending, error } = useChange({
    mutationFn: () => api("POST /reports", { body: { kind, id: subjectId, reason } }),
    onSuccess() {
      setReason("");
      onClose();
      notify({ tone: "success", title: "Reported to the host. Thank you." });
    },
  });
  return (
    <ConfirmDialog
      open={open}
      title={`Report this ${kind}?`}
      confirmLabel="Send report"
      busy={isPending}
      error={error && errorMessage(error, "Failed to send the report.")}
      onConfirm={() => mutate()}
      onClose={() => {
        reset();
        onClose();
      }}
    >
      <p>The host, who runs this site, sees the {kind}, your name and your reason. No other player is told.</p>
      <TextArea
        label="What is wrong with it? (optional)"
        dir="auto"
        value={reason}
        onChange={({ target }) => setReason(target.value)}
      />
    </ConfirmDialog>
  );
}

export function ReportButton({ kind, subjectId }: Subject): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <div>
      <Button variant="quiet" size="small" icon="flag" onClick={() => setIsOpen(true)}>
        Report this {kind}
      </Button>
      <ReportDialog {...{ kind, subjectId }} open={isOpen} onClose={() => setIsOpen(false)} />
    </div>
  );
}
