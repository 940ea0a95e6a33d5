import { type ReactNode, useRef, useState } from "react";
import { limits } from "../../../api/contract/limits.ts";
import type { Person } from "../../../api/contract/schemas/accounts.ts";
import type { Group, MemberList } from "../../../api/contract/schemas/groups.ts";
import { useViewer } from "../../../widgets/data/session.ts";
import { Avatar } from "../../../widgets/ui/avatar.tsx";
import { Button } from "../../../widgets/ui/button.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import { Time } from "../../../widgets/ui/time.tsx";
import { PagedBets } from "../../bets/paged-bets.tsx";
import { SearchField } from "../../layout/search-field.tsx";
import { PersonLink } from "../../people/person-link.tsx";
import styles from "./group.module.css";
import { GroupAction } from "./group-action.tsx";
import { LoadedPart, useGroupPart } from "./group-queries.tsx";

/** A list that is longer than this gets a search field. */
const SHORT_LIST = 10;

interface RowProps<Who> {
  group: Group;
  person: Who;
  /** Called when a change takes the row out of its list, and the keyboard's focus with it. */
  onGone: () => void;
}

function MemberRow({ group, person, onGone }: RowProps<MemberList["members"][number]>): ReactNode {
  const [isManaged, setManaged] = useState(false);
  const isYou = useViewer().data?.id === person.id;
  const { name } = person;
  const params = { id: group.id, userId: person.id };
  const isOrganiser = person.role === "organiser";
  const role = isOrganiser ? "member" : "organiser";
  return (
    <li>
      <Avatar person={person} />
      <span className={styles.who}>
        <span>
          <PersonLink person={person} /> {isYou && <span className="pl-muted">(you)</span>}
        </span>{" "}
        <small className="pl-muted">
          {isOrganiser && "Organiser · "}Joined <Time at={person.joinedAt} dateOnly />
        </small>
      </span>
      {group.role === "organiser" && !isYou && (
        <Button
          variant="quiet"
          size="small"
          aria-label={`Manage ${name}`}
          aria-expanded={isManaged}
          onClick={() => setManaged(!isManaged)}
        >
          Manage
        </Button>
      )}
      {group.role === "organiser" && isManaged && (
        <div className={`pl-row pl-row--fill ${styles.tools}`}>
          <GroupAction
            group={group}
            label={isOrganiser ? "Make Member" : "Make Organiser"}
            title={`Make ${name} ${isOrganiser ? "a member" : "an organiser"}?`}
            success={`${name} is now ${isOrganiser ? "a member" : "an organiser"}.`}
            send={(api) => api("PATCH /groups/{id}/members/{userId}", { params, body: { role } })}
          >
            <p>
              {isOrganiser
                ? "They stay in the group, and can no longer change it or its members."
                : "They can do all that you can: invite, remove anyone including you, start seasons and delete the group."}
            </p>
          </GroupAction>
          <GroupAction
            group={group}
            danger
            label="Remove"
            title={`Remove ${name}?`}
            success={`${name} was removed.`}
            send={(api) => api("DELETE /groups/{id}/members/{userId}", { params })}
            onDone={onGone}
          >
            <p>They leave this season’s table, and keep their running bets and their money. They can join again.</p>
          </GroupAction>
          <GroupAction
            group={group}
            danger
            label="Bar"
            title={`Bar ${name}?`}
            success={`${name} is barred.`}
            send={(api) => api("PUT /groups/{id}/barred/{userId}", { params })}
            onDone={onGone}
          >
            <p>
              They are removed, and can join neither the group nor its bets. They keep their running bets and their
              money.
            </p>
            <p className="pl-muted">
              A bar holds for one account. Replace the link too, if they might return under another name.
            </p>
          </GroupAction>
        </div>
      )}
    </li>
  );
}

function BarredRow({ group, person, onGone }: RowProps<Person>): ReactNode {
  return (
    <li>
      <Avatar person={person} />
      <bdi className={styles.who}>{person.name}</bdi>
      <GroupAction
        group={group}
        label="Lift Bar"
        title={`Lift the bar on ${person.name}?`}
        success={`${person.name} can join again.`}
        send={(api) => api("DELETE /groups/{id}/barred/{userId}", { params: { id: group.id, userId: person.id } })}
        onDone={onGone}
      >
        <p>They can then join by the invitation link, like anyone else.</p>
      </GroupAction>
    </li>
  );
}

export function Members({ group }: { group: Group }): ReactNode {
  const panel = useRef<HTMLElement>(null);
  const [{ search, page }, setList] = useState({ search: "", page: 1 });
  const query = { search: search || undefined, page };
  const list = useGroupPart(group, ["members", query], (api, call) =>
    api("GET /groups/{id}/members", { ...call, query }),
  );
  // The dialog holds the focus until it has closed.
  const onGone = (): void => void setTimeout(() => panel.current?.focus({ preventScroll: true }));
  return (
    <Panel ref={panel} tabIndex={-1} title="Members">
      {(group.memberCount > SHORT_LIST || search) && (
        <SearchField
          value={search}
          maxLength={limits.nameLength}
          onSearch={(text) => setList({ search: text, page: 1 })}
        />
      )}
      <LoadedPart query={list} what="the members">
        {({ members, barred, totalPages }) => (
          <>
            <PagedBets
              label="Pages of members"
              ends={["Previous", "Next"]}
              {...{ page, totalPages }}
              onChange={(next) => setList({ search, page: next })}
            >
              <ul className={styles.people} aria-label="Members">
                {members.map((person) => (
                  <MemberRow key={person.id} {...{ group, person, onGone }} />
                ))}
              </ul>
              {members.length === 0 && <p className="pl-muted">No member has that name.</p>}
            </PagedBets>
            {barred.length > 0 && (
              <details className="pl-disclosure">
                <summary>Barred ({barred.length})</summary>
                <ul className={styles.people} aria-label="Barred">
                  {barred.map((person) => (
                    <BarredRow key={person.id} {...{ group, person, onGone }} />
                  ))}
                </ul>
              </details>
            )}
          </>
        )}
      </LoadedPart>
      {group.role === "member" && (
        <p className="pl-muted pl-small">To bring someone in, ask an organiser for the link.</p>
      )}
    </Panel>
  );
}
