import type { ReactNode } from "react";
import type { Person } from "../../api/contract/schemas/accounts.ts";
import { useViewer } from "../../widgets/data/session.ts";
import { Avatar } from "../../widgets/ui/avatar.tsx";
import { PersonLink } from "../people/person-link.tsx";
import styles from "./people-list.module.css";

interface PeopleListProps {
  label: string;
  rows: readonly { person: Person; note?: string; amount?: ReactNode }[];
  /** A last line, for those who are not named. */
  rest?: ReactNode;
  /** In a form, names are not links, since leaving the page would lose what was typed. */
  isInForm?: boolean;
}

export function PeopleList({ label, rows, rest, isInForm }: PeopleListProps): ReactNode {
  const viewerId = useViewer().data?.id;
  return (
    <ul className={styles.people} aria-label={label}>
      {rows.map(({ person, note, amount }) => (
        <li key={person.id}>
          <Avatar person={person} />
          <span className={styles.name}>
            {isInForm ? <bdi>{person.name}</bdi> : <PersonLink person={person} />}{" "}
            {person.id === viewerId && <span className="pl-muted">(you)</span>}{" "}
            {note && <small dir="auto">{note}</small>}
          </span>{" "}
          {amount && <b>{amount}</b>}
        </li>
      ))}
      {rest && <li className="pl-muted">{rest}</li>}
    </ul>
  );
}
