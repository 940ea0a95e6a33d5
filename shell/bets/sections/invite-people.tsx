import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { limits } from "../../../api/contract/limits.ts";
import type { Person } from "../../../api/contract/schemas/accounts.ts";
import { errorMessage } from "../../../widgets/data/error-message.ts";
import { useInvite } from "../../../widgets/data/invitations.ts";
import { Loaded } from "../../../widgets/data/loaded.tsx";
import { useApi } from "../../../widgets/host/provider.tsx";
import { Avatar } from "../../../widgets/ui/avatar.tsx";
import { Button } from "../../../widgets/ui/button.tsx";
import { EmptyState } from "../../../widgets/ui/empty-state.tsx";
import { TextField } from "../../../widgets/ui/field.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { Badge } from "../../../widgets/ui/status-badge.tsx";
import styles from "./invite-people.module.css";

const badges = { invited: <Badge tone="yellow">Invited</Badge>, joined: <Badge tone="green">In</Badge> };

export function InvitePeople({ betId, onSent }: { betId: string; onSent: () => void }): ReactNode {
  const api = useApi();
  const invite = useInvite(onSent);
  const [search, setSearch] = useState("");
  const [chosen, setChosen] = useState<Person[]>([]);
  const invitees = useQuery({
    queryKey: ["friends", "invitees", betId, search],
    queryFn: ({ signal }) => api("GET /bets/{id}/invitees", { params: { id: betId }, query: { search }, signal }),
    placeholderData: keepPreviousData,
  });
  const isChosen = (person: Person): boolean => chosen.some(({ id }) => id === person.id);
  const toggle = (person: Person): void =>
    setChosen(isChosen(person) ? chosen.filter(({ id }) => id !== person.id) : [...chosen, person]);

  if (invitees.data?.people.length === 0 && !invitees.isPlaceholderData && !search) {
    return (
      <EmptyState icon="users" title="Nobody to invite yet" action={<Link to="/friends">Find your friends</Link>}>
        Friends and people you have played with appear here. Anyone else can join by the bet’s link.
      </EmptyState>
    );
  }
  return (
    <>
      <TextField
        type="search"
        label="Filter by name"
        placeholder="Filter by name"
        hideLabel
        maxLength={limits.nameLength}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <Loaded query={invitees} what="your friends">
        {({ people }) => (
          <div className={styles.people}>
            {people.map((person) => (
              <label key={person.id} className={styles.person}>
                <input
                  type="checkbox"
                  checked={isChosen(person)}
                  aria-disabled={person.status !== null}
                  onChange={() => (person.status === null || isChosen(person)) && toggle(person)}
                />
                <Avatar person={person} />
                <span>
                  <bdi>{person.name}</bdi>
                  <small className="pl-muted">{person.isFriend ? `@${person.username}` : "Played with you"}</small>
                </span>
                {person.status && badges[person.status]}
              </label>
            ))}
            {people.length === 0 && <p className="pl-muted">Nobody by that name.</p>}
          </div>
        )}
      </Loaded>
      <p className="pl-muted pl-small">Whoever joins by your invitation can choose to become your friend.</p>
      {invite.error && <Notice tone="error">{errorMessage(invite.error, "Failed to send the invitations")}</Notice>}
      <Button
        variant="primary"
        disabled={chosen.length === 0}
        busy={invite.isPending}
        onClick={() => invite.mutate({ betId, people: chosen })}
      >
        {chosen.length > 1 ? `Send ${chosen.length} Invitations` : "Send Invitation"}
      </Button>
    </>
  );
}
