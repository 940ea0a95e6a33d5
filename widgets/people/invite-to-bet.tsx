import { type ReactNode, useState } from "react";
import { limits } from "../../api/contract/limits.ts";
import type { Person } from "../../api/contract/schemas/accounts.ts";
import type { BetListItem } from "../../api/contract/schemas/bets.ts";
import { useMyBets } from "../data/bets.ts";
import { errorMessage } from "../data/error-message.ts";
import { useInvite } from "../data/invitations.ts";
import { Loaded } from "../data/loaded.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { Select } from "../ui/field.tsx";
import { Notice } from "../ui/notice.tsx";

interface InviteToBetProps {
  friend: Person;
  onCreateBet?: (friend: Person) => void;
  onClose: () => void;
}

function BetChoice({ friend, bets, onCreateBet, onClose }: InviteToBetProps & { bets: BetListItem[] }): ReactNode {
  const invite = useInvite(onClose);
  // The first bet is chosen once, so that a bet which arrives or closes meanwhile does not change the selection.
  const [betId, setBetId] = useState(bets[0]?.id);
  if (!betId) {
    const create = onCreateBet && (
      <Button variant="primary" onClick={() => onCreateBet(friend)}>
        Create a Bet
      </Button>
    );
    return (
      <EmptyState title="No open bets" action={create}>
        You can invite friends to any open bet that you made or joined.
      </EmptyState>
    );
  }
  return (
    <>
      <Select label="Bet" value={betId} onChange={({ target }) => setBetId(target.value)}>
        {bets.map(({ id, question }) => (
          <option key={id} value={id}>
            {question}
          </option>
        ))}
      </Select>
      {invite.error && <Notice tone="error">{errorMessage(invite.error, "Failed to send the invitation")}</Notice>}
      <Button variant="primary" busy={invite.isPending} onClick={() => invite.mutate({ betId, people: [friend] })}>
        Send Invitation
      </Button>
    </>
  );
}

function OwnOpenBets(props: InviteToBetProps): ReactNode {
  const open = useMyBets({ status: "active", limit: limits.pageSize });
  return (
    <Loaded query={open} what="your bets">
      {({ bets }) => <BetChoice key={String(bets.length > 0)} {...props} bets={bets} />}
    </Loaded>
  );
}

export function InviteToBet({ friend, ...props }: Omit<InviteToBetProps, "friend"> & { friend?: Person }): ReactNode {
  return (
    <Dialog open={Boolean(friend)} title={`Invite ${friend?.name} to a bet`} onClose={props.onClose}>
      {friend && <OwnOpenBets {...props} friend={friend} />}
    </Dialog>
  );
}
