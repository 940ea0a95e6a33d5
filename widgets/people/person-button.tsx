import type { ReactNode } from "react";
import type { Person } from "../../api/contract/schemas/accounts.ts";
import { Button, type ButtonProps } from "../ui/button.tsx";
import type { FriendActions, FriendChange } from "./use-friend-actions.ts";

type PersonButtonProps = Omit<ButtonProps, "children"> & { person: Person; label: string };

/** Adds the person's name to the label for screen readers, since a list repeats the same buttons for everyone. */
export function PersonButton({ person, label, ...button }: PersonButtonProps): ReactNode {
  return (
    <Button size="small" aria-label={`${label}: ${person.name}`} {...button}>
      {label}
    </Button>
  );
}

export function FriendActionButton(
  props: PersonButtonProps & { actions: FriendActions; change: FriendChange },
): ReactNode {
  const { actions, change, ...button } = props;
  return (
    <PersonButton
      {...button}
      busy={actions.isBusy(change, button.person)}
      onClick={() => actions.run(change, button.person)}
    />
  );
}
