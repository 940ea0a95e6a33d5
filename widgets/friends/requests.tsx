import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Person } from "../../api/contract/schemas/accounts.ts";
import { useApi } from "../host/provider.tsx";
import { FriendActionButton, PersonButton } from "../people/person-button.tsx";
import type { FriendActions } from "../people/use-friend-actions.ts";
import type { HeadingLevel } from "../ui/heading.tsx";
import { Notice } from "../ui/notice.tsx";
import { Panel } from "../ui/panel.tsx";
import { formatTime } from "../ui/time-text.ts";
import { PersonRow, type ProfileLinkProps } from "./person-row.tsx";

export interface SectionProps extends ProfileLinkProps {
  actions: FriendActions;
  headingLevel: HeadingLevel;
  onBlock: (person: Person) => void;
}

const titles = { received: "Friend Requests", sent: "Sent Requests" };

export function Requests({
  side,
  actions,
  headingLevel,
  onBlock,
  onOpenProfile,
}: SectionProps & { side: "received" | "sent" }): ReactNode {
  const api = useApi();
  const { data, isError, refetch } = useQuery({
    queryKey: ["friends", "requests"],
    queryFn: () => api("GET /friends/requests"),
  });
  if (isError && side === "received") {
    return <Notice tone="error" title="Failed to load friend requests" onRetry={refetch} />;
  }
  if (!data?.[side].length) return null;
  return (
    <Panel title={titles[side]} headingLevel={headingLevel}>
      <ul className="pl-list" aria-label={titles[side]}>
        {data[side].map((person) => (
          <PersonRow
            key={person.id}
            person={person}
            onOpenProfile={onOpenProfile}
            detail={`Sent ${formatTime(person.sentAt, { dateOnly: true })}`}
          >
            {side === "sent" ? (
              <FriendActionButton {...{ actions, person }} change="withdraw" label="Withdraw" />
            ) : (
              <>
                <FriendActionButton {...{ actions, person }} change="accept" label="Accept" variant="primary" />
                <FriendActionButton {...{ actions, person }} change="decline" label="Decline" />
                <PersonButton person={person} label="Block" variant="quiet" onClick={() => onBlock(person)} />
              </>
            )}
          </PersonRow>
        ))}
      </ul>
    </Panel>
  );
}
