import type { ReactNode } from "react";
import type { NamedPerson } from "../../api/contract/schemas/friends.ts";
import { Avatar } from "../ui/avatar.tsx";
import { type OpensProfiles, ProfileLink } from "./profile-link.tsx";

interface PersonRowProps extends OpensProfiles {
  /** False where there is no profile to open. */
  hasProfile?: boolean;
  person: NamedPerson;
  isOnline?: boolean;
  detail?: ReactNode;
  children: ReactNode;
}

export function PersonRow({
  person,
  isOnline,
  detail,
  children,
  onOpenProfile,
  hasProfile = true,
}: PersonRowProps): ReactNode {
  return (
    <li className="pl-person">
      <div className="pl-person__who">
        <span className="pl-person__face" data-online={isOnline || undefined}>
          <Avatar person={person} />
        </span>
        <div>
          <p>
            <b>
              {hasProfile ? <ProfileLink person={person} onOpenProfile={onOpenProfile} /> : <bdi>{person.name}</bdi>}
            </b>{" "}
            <span className="pl-muted pl-small">@{person.username}</span>
          </p>
          {detail && <p className="pl-muted pl-small">{detail}</p>}
        </div>
      </div>
      <div className="pl-person__actions">{children}</div>
    </li>
  );
}
