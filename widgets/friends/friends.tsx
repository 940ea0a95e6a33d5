import { type ReactNode, useState } from "react";
import type { Person } from "../../api/contract/schemas/accounts.ts";
import { useViewer } from "../data/session.ts";
import { ownPages } from "../host/own-pages.ts";
import { useOutside } from "../host/provider.tsx";
import { Button } from "../ui/button.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { Heading, type HeadingLevel } from "../ui/heading.tsx";
import { Notice } from "../ui/notice.tsx";
import { openOwnWindow } from "../ui/own-window.tsx";
import { Panel } from "../ui/panel.tsx";
import { SignedOutElsewhere, useSignInElsewhere } from "../ui/sign-in-elsewhere.tsx";
import { Skeleton } from "../ui/skeleton.tsx";
import { useFollowFocus } from "../ui/use-follow-focus.ts";
import { BlockedPeople } from "./blocked-people.tsx";
import { FriendList } from "./friend-list.tsx";
import "./friends.css";
import { InviteToBet } from "../people/invite-to-bet.tsx";
import { UnfriendDialog, type UnfriendRequest } from "../people/unfriend-dialog.tsx";
import { useFriendActions } from "../people/use-friend-actions.ts";
import { InviteFriends } from "./invite-friends.tsx";
import type { ProfileLinkProps } from "./person-row.tsx";
import { Requests } from "./requests.tsx";
import { Search } from "./search.tsx";

export interface FriendsProps extends ProfileLinkProps {
  headingLevel?: 1 | 2 | 3;
  /** Called with the friend to bet with. */
  onCreateBet?: (friend: Person) => void;
  /** Called with the friend to bet against, one against one. */
  onChallenge?: (friend: Person) => void;
  onNeedsSignIn?: () => void;
}

function SignedInFriends({ headingLevel = 2, onCreateBet, onChallenge, onOpenProfile }: FriendsProps): ReactNode {
  const title = useFollowFocus<HTMLHeadingElement>();
  const [isInviting, setInviting] = useState(false);
  const [invitee, setInvitee] = useState<Person>();
  const [unfriending, setUnfriending] = useState<UnfriendRequest>();
  const actions = useFriendActions(() => title.ref.current);
  const section = { actions, onOpenProfile, headingLevel: (headingLevel + 1) as HeadingLevel };
  const askToBlock = (person: Person): void => setUnfriending({ person, change: "block" });

  return (
    <div className="pl-widget pl-stack pl-friends">
      <div className="pl-row pl-row--spread">
        <Heading level={headingLevel} className="pl-friends__title" ref={title.ref} tabIndex={-1}>
          Friends
        </Heading>
        <Button variant="primary" icon="plus" onClick={() => setInviting(true)}>
          Invite Friends
        </Button>
      </div>
      <Search {...section} onBlock={askToBlock} />
      <Requests {...section} side="received" onBlock={askToBlock} />
      <FriendList
        headingLevel={section.headingLevel}
        onCreateBet={onCreateBet}
        onChallenge={onChallenge}
        onOpenProfile={onOpenProfile}
        onInviteToBet={setInvitee}
        onRemove={(person) => setUnfriending({ person, change: "remove" })}
      />
      <Requests {...section} side="sent" onBlock={askToBlock} />
      <Notice icon="users" title="Bets make friends">
        Invite someone you have played with to a bet. When they join it, you become friends automatically.
      </Notice>
      <BlockedPeople actions={actions} />
      <InviteFriends open={isInviting} onClose={() => setInviting(false)} />
      <InviteToBet friend={invitee} onCreateBet={onCreateBet} onClose={() => setInvitee(undefined)} />
      <UnfriendDialog request={unfriending} actions={actions} onClose={() => setUnfriending(undefined)} />
    </div>
  );
}

export default function Friends(props: FriendsProps): ReactNode {
  const { data: viewer, isError, refetch } = useViewer();
  const outside = useOutside();
  const signInAt = useSignInElsewhere();
  const opening = (pageFor: (id: string) => string): FriendsProps["onCreateBet"] =>
    outside && (({ id }) => openOwnWindow(outside, pageFor(id)));
  const { onCreateBet = opening(ownPages.createWithInvitee), onChallenge = opening(ownPages.challenge) } = props;
  if (viewer) return <SignedInFriends key={viewer.id} {...props} onCreateBet={onCreateBet} onChallenge={onChallenge} />;
  if (isError) return <Notice tone="error" title="Failed to load your friends" onRetry={refetch} />;
  if (viewer === undefined) return <Skeleton label="Loading your friends..." />;
  if (signInAt) {
    return (
      <SignedOutElsewhere attempt={signInAt(ownPages.friends)} icon="users" title="Your friends">
        Sign in to find friends and invite them to bets.
      </SignedOutElsewhere>
    );
  }
  const logIn = props.onNeedsSignIn && (
    <Button variant="primary" onClick={props.onNeedsSignIn}>
      Log In
    </Button>
  );
  return (
    <Panel cloth className="pl-widget">
      <EmptyState icon="lock" title="Log in to see your friends" action={logIn} />
    </Panel>
  );
}
