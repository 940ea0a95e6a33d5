import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Group } from "../../../api/contract/schemas/groups.ts";
import { counted } from "../../../api/contract/text.ts";
import { useMyGroups } from "../../../widgets/data/groups.ts";
import { Loaded } from "../../../widgets/data/loaded.tsx";
import { useViewer } from "../../../widgets/data/session.ts";
import { Avatar } from "../../../widgets/ui/avatar.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import { Skeleton } from "../../../widgets/ui/skeleton.tsx";
import { Badge } from "../../../widgets/ui/status-badge.tsx";
import { Page } from "../../layout/page.tsx";
import { groupPath, loginPath } from "../../routing/paths.ts";
import { InvitationNotice } from "../../session/invitation-notice.tsx";
import { useAdmission } from "../../session/use-admission.ts";
import { FoundGroupForm } from "./found-group-form.tsx";
import styles from "./groups.module.css";

function GroupList({ groups }: { groups: Group[] }): ReactNode {
  if (groups.length === 0) return null;
  return (
    <ul className="pl-list pl-stack pl-stack--tight" aria-label="Your groups">
      {groups.map(({ id, name, role, muted, memberCount, openBets }) => (
        <li key={id}>
          <Link to={groupPath(id)} className={styles.group}>
            <Avatar person={{ id, name, avatar: [...name][0]?.toUpperCase() ?? "" }} />
            <span className={styles.name}>
              <b dir="auto">{name}</b>{" "}
              <small className="pl-muted">
                {counted(memberCount, "member")}
                {role === "organiser" && " · Organiser"}
                {muted && " · Muted"}
              </small>
            </span>{" "}
            {openBets > 0 && <Badge tone="green">{openBets} open</Badge>}
          </Link>
        </li>
      ))}
    </ul>
  );
}

function YourGroups(): ReactNode {
  const viewer = useViewer().data;
  const query = useMyGroups();
  const hasNone = !viewer || query.data?.length === 0;
  const { status } = useAdmission(null);
  if (!viewer && status === "loading") return <Skeleton label="Loading your groups..." />;
  return (
    <>
      {viewer && (
        <Loaded query={query} what="your groups">
          {(groups) => <GroupList groups={groups} />}
        </Loaded>
      )}
      {!viewer && status === "uninvited" ? (
        <InvitationNotice />
      ) : (
        <Panel cloth={hasNone} title="Start a group">
          <FoundGroupForm takesFocus={hasNone} />
        </Panel>
      )}
      <p className="pl-muted pl-small">
        To join a group, open the link that its organiser sends you.{" "}
        {viewer ? (
          <>
            Outside groups, see your <Link to="/friends">friends</Link> and <Link to="/standings">standings</Link>.
          </>
        ) : (
          <>
            Already in one? <Link to={loginPath("/groups")}>Log in</Link>.
          </>
        )}
      </p>
    </>
  );
}

export default function GroupsPage(): ReactNode {
  const { isPending } = useViewer();
  return (
    <Page title="Groups" lead="Your family, office or league: its own bets, pools and table." width="narrow">
      {isPending ? <Skeleton label="Loading your groups..." /> : <YourGroups />}
    </Page>
  );
}
