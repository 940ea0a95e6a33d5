import type { MouseEvent, ReactNode } from "react";
import type { Person } from "../../api/contract/schemas/accounts.ts";
import type { NamedPerson } from "../../api/contract/schemas/friends.ts";
import { ownPages } from "../host/own-pages.ts";
import { useOutside } from "../host/provider.tsx";
import { Avatar } from "../ui/avatar.tsx";
import { ownUrl } from "../ui/own-window.tsx";

export interface ProfileLinkProps {
  /** If this is left out, a name links to Potluck when the widget is on another site, and is otherwise plain text. */
  onOpenProfile?: (person: Person) => void;
}

/** Renders a real link, so that the profile can also be opened in a new tab. */
function ProfileLink({ person, onOpenProfile }: ProfileLinkProps & { person: Person }): ReactNode {
  const outside = useOutside();
  const name = <bdi>{person.name}</bdi>;
  if (!outside && !onOpenProfile) return name;

  function openHere(event: MouseEvent): void {
    if (!onOpenProfile || event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    onOpenProfile(person);
  }

  const page = ownPages.profile(person.id);
  return (
    <a
      className="pl-person__name"
      href={outside ? ownUrl(outside, page) : page}
      target="_blank"
      rel="noopener"
      onClick={openHere}
    >
      {name}
    </a>
  );
}

interface PersonRowProps extends ProfileLinkProps {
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
      <div className="pl-person__identity">
        <span className="pl-person__avatar" data-online={isOnline || undefined}>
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
