import type { ReactNode } from "react";
import type { FoundPerson } from "../../api/contract/schemas/friends.ts";
import { FriendActionButton, PersonButton } from "../people/person-button.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { Badge } from "../ui/status-badge.tsx";
import { PersonRow } from "./person-row.tsx";
import type { SectionProps } from "./requests.tsx";

interface SearchResultsProps extends Omit<SectionProps, "headingLevel"> {
  people: FoundPerson[];
  more: boolean;
}

export function SearchResults({ people, more, actions, onBlock, onOpenProfile }: SearchResultsProps): ReactNode {
  function nextStep(person: FoundPerson): ReactNode {
    const button = { actions, person, variant: "primary" } as const;
    if (person.friendshipStatus === "accepted") return <Badge tone="green">Friends</Badge>;
    if (person.askedYou) return <FriendActionButton {...button} change="accept" label="Accept" />;
    if (person.friendshipStatus === "pending") return <Badge tone="yellow">Request Sent</Badge>;
    return <FriendActionButton {...button} change="request" label="Add Friend" />;
  }

  if (people.length === 0) {
    return (
      <EmptyState icon="search" title="No friends found">
        Try adjusting your search.
      </EmptyState>
    );
  }
  return (
    <>
      <ul className="pl-list" aria-label="Search Results">
        {people.map((person) => (
          <PersonRow key={person.id} person={person} onOpenProfile={onOpenProfile}>
            {nextStep(person)}
            <PersonButton person={person} label="Block" variant="quiet" onClick={() => onBlock(person)} />
          </PersonRow>
        ))}
      </ul>
      {more && <p className="pl-muted pl-small">More people match. Add a surname, or search for their username.</p>}
    </>
  );
}
