import { type ReactNode, useState } from "react";
import type { Group } from "../../../api/contract/schemas/groups.ts";
import { errorMessage } from "../../../widgets/data/error-message.ts";
import { Button, type ButtonProps } from "../../../widgets/ui/button.tsx";
import { ConfirmDialog } from "../../../widgets/ui/confirm-dialog.tsx";
import { type GroupChange, useGroupChange } from "./group-queries.tsx";

interface GroupActionProps extends GroupChange, Pick<ButtonProps, "variant" | "icon"> {
  group: Group;
  /** On the button, and again on the one that confirms. */
  label: string;
  title: string;
  danger?: boolean;
  /** Says what will happen. */
  children: ReactNode;
}

/** A button that asks for confirmation in a dialog, then changes the group. */
export function GroupAction(props: GroupActionProps): ReactNode {
  const { group, label, variant, icon, title, danger, children, send, success, onDone } = props;
  const [open, setOpen] = useState(false);
  const change = useGroupChange(group, {
    send,
    success,
    onDone() {
      setOpen(false);
      return onDone?.();
    },
  });
  return (
    <>
      <Button
        {...{ variant, icon }}
        size="small"
        onClick={() => {
          change.reset();
          setOpen(true);
        }}
      >
        {label}
      </Button>
      <ConfirmDialog
        {...{ open, title, danger }}
        confirmLabel={label}
        busy={change.isPending}
        error={change.error && errorMessage(change.error, "That did not work. Please try again.")}
        onClose={() => setOpen(false)}
        onConfirm={() => change.mutate()}
      >
        {children}
      </ConfirmDialog>
    </>
  );
}
