import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../api/contract/durations.ts";
import type { Friend, FriendFilter, FriendList as FriendsPage } from "../../api/contract/schemas/friends.ts";
import { counted } from "../../api/contract/text.ts";
import { Loaded } from "../data/loaded.tsx";
import { useApi } from "../host/provider.tsx";
import { PersonButton } from "../people/person-button.tsx";
import { Button } from "../ui/button.tsx";
import { Chips } from "../ui/chips.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { Heading, type HeadingLevel } from "../ui/heading.tsx";
import { Pager } from "../ui/pager.tsx";
import { Panel } from "../ui/panel.tsx";
import { formatTime } from "../ui/time-text.ts";
import { useNow } from "../ui/use-now.ts";
import { PersonRow, type ProfileLinkProps } from "./person-row.tsx";

/** Midnight at the start of that day, in the viewer's time zone. */
const startOfDay = (ms: number): number => new Date(ms).setHours(0, 0, 0, 0);

function presenceText({ isOnline, lastActive }: Pick<Friend, "isOnline" | "lastActive">, now: number): string {
  if (isOnline) return "Online";
  const at = Date.parse(lastActive);
  if (now - at < HOUR_MS) return `Last active ${Math.max(2, Math.floor((now - at) / MINUTE_MS))} min ago`;
  const days = Math.round((startOfDay(now) - startOfDay(at)) / DAY_MS);
  return `Last active ${["today", "yesterday"][days] ?? formatTime(at, { dateOnly: true })}`;
}

interface FriendCallbacks extends ProfileLinkProps {
  onCreateBet?: (friend: Friend) => void;
  onChallenge?: (friend: Friend) => void;
  onInviteToBet: (friend: Friend) => void;
  onRemove: (friend: Friend) => void;
}

interface FriendListViewProps extends FriendCallbacks {
  list: FriendsPage;
  filter: FriendFilter;
  now: number;
  onShow: (wanted: { filter: FriendFilter; page: number }) => void;
}

const completedText = ({ betsCompleted }: Friend): string => `${counted(betsCompleted, "bet")} completed`;

function FriendListView(props: FriendListViewProps): ReactNode {
  const { list, filter, now, onShow, onCreateBet, onChallenge, onInviteToBet, onRemove } = props;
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
        <ul className="pl-list pl-friends__list" aria-label="Your friends">
          {list.friends.map((friend) => (
            <PersonRow
              key={friend.id}
              person={friend}
              onOpenProfile={props.onOpenProfile}
              isOnline={friend.isOnline}
              detail={`${presenceText(friend, now)} · ${completedText(friend)}`}
            >
              {onChallenge && <PersonButton person={friend} label="I bet you" onClick={() => onChallenge(friend)} />}
              {onCreateBet && <PersonButton person={friend} label="Create Bet" onClick={() => onCreateBet(friend)} />}
              <PersonButton person={friend} label="Invite to Bet" onClick={() => onInviteToBet(friend)} />
              <Button
                className="pl-person__remove"
                variant="quiet"
                icon="close"
                title="Remove"
                aria-label={`Remove: ${friend.name}`}
                onClick={() => onRemove(friend)}
              />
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

/** The list polls, because no live update is sent when a friend comes online or goes offline. */
const PRESENCE_POLL_MS = 30_000;

export function FriendList({
  headingLevel,
  ...callbacks
}: FriendCallbacks & { headingLevel: HeadingLevel }): ReactNode {
  const api = useApi();
  const now = useNow();
  const [shown, show] = useState<{ filter: FriendFilter; page: number }>({ filter: "all", page: 1 });
  const query = { ...shown, limit: 20, since: new Date(startOfDay(now)).toISOString() };
  const friends = useQuery({
    queryKey: ["friends", "list", query],
    queryFn: ({ signal }) => api("GET /friends", { query, signal }),
    placeholderData: keepPreviousData,
    refetchInterval: PRESENCE_POLL_MS,
  });
  const lastPage = Math.max(friends.data?.totalPages ?? shown.page, 1);
  if (shown.page > lastPage) show({ ...shown, page: lastPage });

  return (
    <Panel cloth>
      <Heading level={headingLevel} className="pl-sr-only">
        Your Friends
      </Heading>
      <Loaded query={friends} what="your friends">
        {(list) => <FriendListView {...callbacks} list={list} filter={shown.filter} now={now} onShow={show} />}
      </Loaded>
    </Panel>
  );
}
