import { type ReactNode, useState } from "react";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { Button, type ButtonProps } from "../../../widgets/ui/button.tsx";
import { ConfirmDialog } from "../../../widgets/ui/confirm-dialog.tsx";
import type { IconName } from "../../../widgets/ui/icon.tsx";
import { type BetChangeOptions, useBetChange } from "../use-bet-change.ts";

interface ToolProps extends BetChangeOptions {
  bet: Bet;
  label: string;
  icon: IconName;
  /** A small button unless this says otherwise. */
  look?: Pick<ButtonProps, "variant" | "size">;
  title: string;
  confirmLabel: string;
  danger?: boolean;
  /** Answers whether what was typed may be sent. */
  check?: () => boolean;
  children: ReactNode;
}

/** A button that asks for confirmation in a dialog, then changes the bet. */
export function Tool(props: ToolProps): ReactNode {
  const {
    bet,
    label,
    icon,
    look = { size: "small" },
    title,
    confirmLabel,
    danger,
    check,
    children,
    ...options
  } = props;
  const [open, setOpen] = useState(false);
  const change = useBetChange(bet, {
    ...options,
    onDone: () => {
      setOpen(false);
      options.onDone?.();
    },
  });
  return (
    <>
      <Button
        {...look}
        icon={icon}
        onClick={() => {
          change.reset();
          setOpen(true);
        }}
      >
        {label}
      </Button>
      <ConfirmDialog
        {...{ open, title, confirmLabel, danger }}
        busy={change.busy}
        error={change.error}
        onClose={() => setOpen(false)}
        onConfirm={() => (check?.() ?? true) && change.run()}
      >
        {children}
      </ConfirmDialog>
    </>
  );
}
