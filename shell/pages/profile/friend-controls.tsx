import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import type { Profile } from "../../../api/contract/schemas/standings.ts";
import { ownPages } from "../../../widgets/host/own-pages.ts";
import { InviteToBet } from "../../../widgets/people/invite-to-bet.tsx";
import { FriendActionButton, PersonButton } from "../../../widgets/people/person-button.tsx";
import { UnfriendDialog, type UnfriendRequest } from "../../../widgets/people/unfriend-dialog.tsx";
import { useFriendActions } from "../../../widgets/people/use-friend-actions.ts";

interface FriendControlsProps {
  profile: Profile;
  fallbackFocus: () => HTMLElement | null;
}

export function FriendControls({ profile: person, fallbackFocus }: FriendControlsProps): ReactNode {
  const navigate = useNavigate();
  const actions = useFriendActions(fallbackFocus);
  const [isInviting, setInviting] = useState(false);
  const [unfriending, setUnfriending] = useState<UnfriendRequest>();
  const { relation } = person;
  if (relation === "you") return null;

  const button = { actions, person };
  const isFriend = relation === "friend";
  const friendship = {
    friend: null,
    none: <FriendActionButton {...button} change="request" label="Add Friend" variant="primary" />,
    asked: <FriendActionButton {...button} change="withdraw" label="Withdraw Request" />,
    askedYou: (
      <>
        <FriendActionButton {...button} change="accept" label="Accept Friend Request" variant="primary" />
        <FriendActionButton {...button} change="decline" label="Decline" />
      </>
    ),
  };
  return (
    <div className="pl-row">
      {friendship[relation]}
      <PersonButton
        person={person}
        label="I bet you"
        variant={isFriend ? "primary" : "secondary"}
        onClick={() => navigate(ownPages.challenge(person.id))}
      />
      {person.canInvite && <PersonButton person={person} label="Invite to Bet" onClick={() => setInviting(true)} />}
      <PersonButton
        person={person}
        label={isFriend ? "Remove" : "Block"}
        variant="quiet"
        onClick={() => setUnfriending({ person, change: isFriend ? "remove" : "block" })}
      />
      <InviteToBet
        friend={isInviting ? person : undefined}
        onCreateBet={({ id }) => navigate(ownPages.createWithInvitee(id))}
        onClose={() => setInviting(false)}
      />
      <UnfriendDialog request={unfriending} actions={actions} onClose={() => setUnfriending(undefined)} />
    </div>
  );
}
