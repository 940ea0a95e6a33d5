import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { limits } from "../../api/contract/limits.ts";
import type { FoundPerson } from "../../api/contract/schemas/friends.ts";
import { Loaded } from "../data/loaded.tsx";
import { useApi } from "../host/provider.tsx";
import { FriendActionButton, PersonButton } from "../people/person-button.tsx";
import { Button } from "../ui/button.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { TextField } from "../ui/field.tsx";
import { Panel } from "../ui/panel.tsx";
import { Badge } from "../ui/status-badge.tsx";
import { PersonRow } from "./person-row.tsx";
import type { SectionProps } from "./requests.tsx";

interface SearchResultsProps extends Omit<SectionProps, "headingLevel"> {
  people: FoundPerson[];
  more: boolean;
}

function SearchResults({ people, more, actions, onBlock, onOpenProfile }: SearchResultsProps): ReactNode {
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

function SearchResultsPanel({ search, headingLevel, ...section }: SectionProps & { search: string }): ReactNode {
  const api = useApi();
  const found = useQuery({
    queryKey: ["friends", "search", search],
    queryFn: ({ signal }) => api("GET /friends/search", { query: { search }, signal }),
  });
  return (
    <Panel title="Search Results" headingLevel={headingLevel}>
      <Loaded query={found} what="people">
        {(results) => <SearchResults {...results} {...section} />}
      </Loaded>
    </Panel>
  );
}

export function Search(section: SectionProps): ReactNode {
  const [typed, setTyped] = useState("");
  const [search, setSearch] = useState<string>();
  const isTooShort = search !== undefined && [...search].length < 2;
  return (
    <>
      <search>
        <form
          className="pl-friends__field-row"
          onSubmit={(event) => {
            event.preventDefault();
            setSearch(typed.trim());
          }}
        >
          <TextField
            type="search"
            label="Search by name or username"
            placeholder="Name or username"
            hideLabel
            autoComplete="off"
            maxLength={limits.nameLength}
            value={typed}
            error={isTooShort ? "Enter at least 2 characters to search" : null}
            onChange={({ target }) => {
              setTyped(target.value);
              if (isTooShort || target.value === "") setSearch(undefined);
            }}
          />
          <Button type="submit" icon="search">
            Search
          </Button>
        </form>
      </search>
      <div className="pl-friends__results" aria-live="polite">
        {search && !isTooShort && <SearchResultsPanel {...section} search={search} />}
      </div>
    </>
  );
}
