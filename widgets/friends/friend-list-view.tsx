import type { ReactNode } from "react";
import type { Friend, FriendFilter, FriendList } from "../../api/contract/schemas/friends.ts";
import { counted } from "../../api/contract/text.ts";
import { PersonButton } from "../people/person-button.tsx";
import { Chips } from "../ui/chips.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { Pager } from "../ui/pager.tsx";
import { PersonRow } from "./person-row.tsx";
import { presenceText } from "./presence-text.ts";
import type { OpensProfiles } from "./profile-link.tsx";

export interface FriendCallbacks extends OpensProfiles {
  onCreateBet?: (friend: Friend) => void;
  onInviteToBet: (friend: Friend) => void;
  onRemove: (friend: Friend) => void;
}

interface FriendListViewProps extends FriendCallbacks {
  list: FriendList;
  filter: FriendFilter;
  now: number;
  onShow: (wanted: { filter: FriendFilter; page: number }) => void;
}

const completedText = ({ betsCompleted }: Friend): string => `${counted(betsCompleted, "bet")} completed`;

export function FriendListView(props: FriendListViewProps): ReactNode {
  const { list, filter, now, onShow, onCreateBet, onInviteToBet, onRemove } = props;
  const nobody = filter === "online" ? "Nobody is online right now." : "Nobody has been active today.";
  return (
    <>
      <Chips<FriendFilter>
        label="Which friends"
        chips={[
          { value: "all", label: `All Friends (${list.counts.all})` },
          { value: "online", label: `Online (${list.counts.online})` },
          { value: "recent", label: "Recent" },
        ]}
        value={filter}
        onPick={(picked) => onShow({ filter: picked, page: 1 })}
      />
      {list.total === 0 ? (
        <EmptyState icon="users" title="No friends found">
          {list.counts.all === 0 ? "Invite some friends to get started." : nobody}
        </EmptyState>
      ) : (
        <ul className="pl-list" aria-label="Your friends">
          {list.friends.map((friend) => (
            <PersonRow
              key={friend.id}
              person={friend}
              onOpenProfile={props.onOpenProfile}
              isOnline={friend.isOnline}
              detail={`${presenceText(friend, now)} · ${completedText(friend)}`}
            >
              {onCreateBet && <PersonButton person={friend} label="Create Bet" onClick={() => onCreateBet(friend)} />}
              <PersonButton person={friend} label="Invite to Bet" onClick={() => onInviteToBet(friend)} />
              <PersonButton person={friend} label="Remove" variant="quiet" onClick={() => onRemove(friend)} />
            </PersonRow>
          ))}
        </ul>
      )}
      <Pager
        label="Pages of friends"
        ends={["Previous", "Next"]}
        page={list.page}
        totalPages={list.totalPages}
        onChange={(page) => onShow({ filter, page })}
      />
    </>
  );
}
