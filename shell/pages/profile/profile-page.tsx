import { type ReactNode, useRef } from "react";
import { Link, useParams } from "react-router";
import type { Profile } from "../../../api/contract/schemas/standings.ts";
import { errorMessage, wasRefused } from "../../../widgets/data/error-message.ts";
import { Avatar } from "../../../widgets/ui/avatar.tsx";
import { Button, buttonClass } from "../../../widgets/ui/button.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import { Skeleton } from "../../../widgets/ui/skeleton.tsx";
import { Badge } from "../../../widgets/ui/status-badge.tsx";
import { MessagePage } from "../../layout/message-page.tsx";
import { Page } from "../../layout/page.tsx";
import { ReportButton } from "../../people/report-button.tsx";
import { useProfile } from "../../people/use-profile.ts";
import { FriendControls } from "./friend-controls.tsx";
import { HeadToHead } from "./head-to-head.tsx";
import styles from "./profile.module.css";
import { ProfileBets } from "./profile-bets.tsx";
import { CreatorRecord, Results } from "./record.tsx";

function ProfileView({ profile }: { profile: Profile }): ReactNode {
  const name = useRef<HTMLHeadingElement>(null);
  const since = new Date(profile.since).toLocaleDateString(undefined, { month: "long", year: "numeric" });
  return (
    <Page title={profile.name} heading={null} back={{ to: "/standings", label: "Standings" }} width="narrow">
      <Panel cloth>
        <div className={styles.identity}>
          <Avatar person={profile} size="large" />
          <div>
            <h1 ref={name} tabIndex={-1}>
              <bdi>{profile.name}</bdi>
            </h1>
            <p className="pl-muted pl-small">
              @{profile.username} {profile.relation === "friend" && <Badge tone="green">Friends</Badge>}
            </p>
            <p className="pl-muted pl-small">Playing since {since}</p>
          </div>
        </div>
        <Results profile={profile} />
        <FriendControls profile={profile} fallbackFocus={() => name.current} />
      </Panel>
      {profile.relation !== "you" && <HeadToHead profile={profile} />}
      <CreatorRecord profile={profile} />
      <ProfileBets profile={profile} />
      {profile.relation !== "you" && <ReportButton kind="name" subjectId={profile.id} />}
    </Page>
  );
}

const linkButton = (to: string, label: string): ReactNode => (
  <Link to={to} className={buttonClass()}>
    {label}
  </Link>
);

export default function ProfilePage(): ReactNode {
  const { data: profile, error, refetch } = useProfile(useParams().id?.replace(/^@/, ""));
  if (wasRefused(error) && error.code === "person_blocked") {
    return (
      <MessagePage title="You blocked this person" text="You can unblock them at the foot of the Friends page.">
        {linkButton("/friends", "Go to Friends")}
      </MessagePage>
    );
  }
  if (wasRefused(error) && error.status === 404) {
    return (
      <MessagePage title="No profile here" text="This person may have left, or changed their username.">
        {linkButton("/standings", "Go to Standings")}
      </MessagePage>
    );
  }
  if (profile) return <ProfileView key={profile.id} profile={profile} />;
  if (error) {
    return (
      <MessagePage title="Failed to load this profile" text={errorMessage(error, "Please try again.")}>
        <Button variant="primary" onClick={() => refetch()}>
          Try again
        </Button>
      </MessagePage>
    );
  }
  return (
    <Page title="Profile" heading={null} width="narrow">
      <Panel cloth>
        <Skeleton label="Loading this profile..." />
      </Panel>
    </Page>
  );
}
