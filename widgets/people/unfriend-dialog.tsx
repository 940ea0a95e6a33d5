import type { ReactNode } from "react";
import type { Person } from "../../api/contract/schemas/accounts.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import type { FriendActions } from "./use-friend-actions.ts";

export interface UnfriendRequest {
  person: Person;
  change: "remove" | "block";
}

interface UnfriendDialogProps {
  request?: UnfriendRequest;
  actions: FriendActions;
  onClose: () => void;
}

export function UnfriendDialog({ request, actions, onClose }: UnfriendDialogProps): ReactNode {
  const isRemoval = request?.change === "remove";
  const choice = (change: UnfriendRequest["change"], label: string): ReactNode => (
    <Button
      variant="danger"
      onClick={() => {
        if (request) actions.run(change, request.person);
        onClose();
      }}
    >
      {label}
    </Button>
  );
  return (
    <Dialog
      open={Boolean(request)}
      title={`${isRemoval ? "Remove" : "Block"} ${request?.person.name}?`}
      onClose={onClose}
    >
      <p>They are not told, and the bets that you share carry on.</p>
      <p className="pl-muted pl-small">
        After a block, neither of you can see or join the other’s bets, find the other in a search or the standings, or
        send a request or an invitation. You can unblock them at any time.
      </p>
      <div className="pl-row pl-row--fill">
        <Button onClick={onClose}>Cancel</Button>
        {isRemoval && choice("remove", "Remove")}
        {choice("block", isRemoval ? "Remove and Block" : "Block")}
      </div>
    </Dialog>
  );
}
