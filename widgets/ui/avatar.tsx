import type { ReactNode } from "react";
import type { Person } from "../../api/contract/schemas/accounts.ts";
import { tintOf } from "../../api/contract/tints.ts";
import "./avatar.css";

/** Screen readers skip the avatar, so put the person's name beside it. */
export function Avatar({ person, size }: { person: Person; size?: "small" | "large" }): ReactNode {
  return (
    <span
      className="pl-avatar"
      data-size={size}
      style={{ background: tintOf(person.id) }}
      title={person.name}
      aria-hidden="true"
    >
      {person.avatar}
    </span>
  );
}

interface AvatarStackProps {
  people: readonly Person[];
  /** How many there are in all, when `people` names only some. */
  total?: number;
  max?: number;
}

export function AvatarStack({ people, total = people.length, max = 4 }: AvatarStackProps): ReactNode {
  const shown = people.slice(0, max);
  if (shown.length === 0) return null;
  const others = total - shown.length;
  const names = shown.map((person) => person.name).join(", ");
  return (
    <span className="pl-avatars" role="img" aria-label={others > 0 ? `${names} and ${others} more` : names}>
      {shown.map((person) => (
        <Avatar key={person.id} person={person} size="small" />
      ))}
      {others > 0 && <span className="pl-avatars__more">+{others}</span>}
    </span>
  );
}
