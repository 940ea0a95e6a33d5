import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { ListedPerson } from "../../../api/contract/schemas/host.ts";
import { counted } from "../../../api/contract/text.ts";
import { errorMessage } from "../../../widgets/data/error-message.ts";
import { Loaded } from "../../../widgets/data/loaded.tsx";
import { useChange } from "../../../widgets/data/use-change.ts";
import { useApi, useNotify } from "../../../widgets/host/provider.tsx";
import { Avatar } from "../../../widgets/ui/avatar.tsx";
import { Button } from "../../../widgets/ui/button.tsx";
import { EmptyState } from "../../../widgets/ui/empty-state.tsx";
import { TextField } from "../../../widgets/ui/field.tsx";
import { Pager } from "../../../widgets/ui/pager.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import { Badge } from "../../../widgets/ui/status-badge.tsx";
import { Time } from "../../../widgets/ui/time.tsx";
import { useListAddress } from "../../routing/use-list-address.ts";
import { ShownOnce } from "../account/secret.tsx";
import styles from "./host.module.css";
import { Suspension } from "./host-action.tsx";

function SignInLink({ id, name, username }: ListedPerson): ReactNode {
  const api = useApi();
  const notify = useNotify();
  const { data, mutate, reset, isPending } = useChange({
    mutationFn: () => api("POST /host/people/{id}/sign-in-link", { params: { id } }),
    onError: (error) => notify({ tone: "error", title: errorMessage(error, "Failed to make the link.") }),
    // The link is forgotten as soon as its dialog closes.
    gcTime: 0,
  });
  return (
    <>
      <Button size="small" icon="link" aria-label={`Sign-in link: ${name}`} busy={isPending} onClick={() => mutate()}>
        Sign-in link
      </Button>
      <ShownOnce what="link" text={data?.url} onClose={reset}>
        It signs in whoever opens it as <bdi>{name}</bdi> (@{username}), with no password, so send it to them alone. It
        works once, until {data && <Time at={data.expiresAt} />}.
      </ShownOnce>
    </>
  );
}

function PersonRow({ person }: { person: ListedPerson }): ReactNode {
  const { name, username, email, isEmailConfirmed, isHost, isGuest, isSuspended } = person;
  return (
    <li className={styles.person}>
      <Avatar person={person} />
      <div>
        <p className={styles.name}>
          <b dir="auto">{name}</b>
          {isHost && <Badge tone="green">Host</Badge>}
          {isGuest && <Badge>Guest</Badge>}
          {isSuspended && <Badge tone="red">Suspended</Badge>}
        </p>
        <p className="pl-muted pl-small">
          @{username}
          {email && ` · ${email}${isEmailConfirmed ? "" : " (unconfirmed)"}`}
        </p>
        <p className="pl-muted pl-small">
          Last seen <Time at={person.lastSeenAt} /> · joined <Time at={person.createdAt} dateOnly />
        </p>
      </div>
      {!isHost && (
        <div className={`pl-row ${styles.actions}`}>
          {!isSuspended && <SignInLink {...person} />}
          <Suspension {...person} />
        </div>
      )}
    </li>
  );
}

export function PeopleTab(): ReactNode {
  const api = useApi();
  const { search: address, page, choose } = useListAddress();
  const search = address.get("search") ?? "";
  const [typed, setTyped] = useState(search);
  const query = useQuery({
    queryKey: ["host", "people", search, page],
    queryFn: ({ signal }) => api("GET /host/people", { query: { search, page, limit: 20 }, signal }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
  const count = query.data && counted(query.data.total, "account");
  return (
    <Panel
      title="People"
      action={
        <span className="pl-muted pl-small" aria-live="polite">
          {count}
        </span>
      }
    >
      <form
        className={styles.search}
        onSubmit={(event) => {
          event.preventDefault();
          choose({ search: typed.trim() });
        }}
      >
        <TextField
          type="search"
          label="Search by name, username or email"
          placeholder="Name or email"
          hideLabel
          autoComplete="off"
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            if (target.value === "") choose({ search: "" });
          }}
        />
        <Button type="submit" icon="search">
          Search
        </Button>
      </form>
      <Loaded query={query} what="people">
        {({ people, totalPages }) => (
          <>
            {people.length === 0 ? (
              <EmptyState icon="search" title="Nobody found">
                Try the start of a name, or part of an email.
              </EmptyState>
            ) : (
              <ul className="pl-list" aria-label="People, last seen first">
                {people.map((person) => (
                  <PersonRow key={person.id} person={person} />
                ))}
              </ul>
            )}
            <Pager
              label="Pages of people"
              ends={["Previous", "Next"]}
              {...{ page, totalPages }}
              onChange={(next) => choose({ page: `${next}` })}
            />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
