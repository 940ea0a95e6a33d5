import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, useParams } from "react-router";
import type { Group } from "../../../api/contract/schemas/groups.ts";
import { counted } from "../../../api/contract/text.ts";
import { errorMessage, wasRefused } from "../../../widgets/data/error-message.ts";
import { useViewer } from "../../../widgets/data/session.ts";
import { useApi } from "../../../widgets/host/provider.tsx";
import { withQuery } from "../../../widgets/host/with-query.ts";
import { Button, buttonClass } from "../../../widgets/ui/button.tsx";
import { Icon } from "../../../widgets/ui/icon.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { Skeleton } from "../../../widgets/ui/skeleton.tsx";
import { Tabs } from "../../../widgets/ui/tabs.tsx";
import { MessagePage } from "../../layout/message-page.tsx";
import { Columns, Page } from "../../layout/page.tsx";
import { useIsWide } from "../../layout/use-is-wide.ts";
import { loginPath } from "../../routing/paths.ts";
import { useListAddress } from "../../routing/use-list-address.ts";
import { useCurrentPath } from "../../routing/use-return-path.ts";
import styles from "./group.module.css";
import { GroupBets } from "./group-bets.tsx";
import { OUTSIDER_POLL_MS } from "./group-queries.tsx";
import { GroupSettings } from "./group-settings.tsx";
import { GroupTable } from "./group-table.tsx";
import { InvitePanel } from "./invite-panel.tsx";
import { Members } from "./members.tsx";

function CreateLinks({ group }: { group: Group }): ReactNode {
  const path = (kind?: "pool"): string => withQuery("/create-bet", { group: group.id, kind });
  return (
    <div className={styles.create}>
      <Link to={path("pool")} className={buttonClass({ variant: "primary" })}>
        <Icon name="trophy" /> Start a pool
      </Link>
      <Link to={path()} className={buttonClass()}>
        <Icon name="plus" /> New bet
      </Link>
    </div>
  );
}

function GroupScreen({ group }: { group: Group }): ReactNode {
  const isWide = useIsWide();
  const { search, choose } = useListAddress();
  const isOrganiser = group.role === "organiser";
  // A wide screen has the table beside whichever tab is open.
  const tabs = [
    { id: "bets", label: "Bets" },
    ...(isWide ? [] : [{ id: "table", label: "Table" }]),
    ...(group.role
      ? [
          { id: "members", label: "Members" },
          { id: "settings", label: "Settings" },
        ]
      : []),
  ];
  const tab = tabs.find(({ id }) => id === search.get("tab"))?.id ?? "bets";
  const table = <GroupTable group={group} />;
  const content = (
    <div className="pl-stack">
      {tab === "bets" && <GroupBets group={group} list="current" />}
      {isOrganiser && (tab === "members" || (tab === "bets" && group.memberCount === 1)) && (
        <InvitePanel group={group} />
      )}
      {tab === "bets" && group.role && <GroupBets group={group} list="past" />}
      {tab === "table" && table}
      {tab === "members" && <Members group={group} />}
      {tab === "settings" && <GroupSettings group={group} />}
    </div>
  );
  const main =
    tabs.length === 1 ? (
      content
    ) : (
      <Tabs label="The group" tabs={tabs} value={tab} onChange={(id) => choose({ tab: id === "bets" ? "" : id })}>
        {content}
      </Tabs>
    );
  const facts = [
    counted(group.memberCount, "member"),
    group.isPublic && "Public",
    group.membersOnly && "Members only",
    group.holdHours && `Winnings held ${group.holdHours} hours`,
    group.muted && "Muted",
  ];
  return (
    <Page title={group.name} heading={null}>
      <header className={styles.head}>
        <div className={styles.title}>
          <h1>
            <bdi>{group.name}</bdi>
          </h1>
          {isOrganiser && (
            <Button variant="link" size="small" onClick={() => choose({ tab: "members" })}>
              Invite
            </Button>
          )}
          <p className="pl-muted pl-small">{facts.filter(Boolean).join(" · ")}</p>
        </div>
        {group.canCreate && <CreateLinks group={group} />}
      </header>
      {!group.role && (
        <Notice icon="users">Join one of its bets to become a member. Your name then shows in its public table.</Notice>
      )}
      {isWide ? <Columns side={table}>{main}</Columns> : main}
    </Page>
  );
}

export default function GroupPage(): ReactNode {
  const api = useApi();
  const { id = "" } = useParams();
  const here = useCurrentPath();
  const viewer = useViewer().data;
  const { data, error, refetch } = useQuery({
    queryKey: ["groups", id],
    queryFn: () => api("GET /groups/{id}", { params: { id } }),
    refetchInterval: ({ state }) => state.data?.group.role === null && OUTSIDER_POLL_MS,
  });
  // A removed member loses the page at once, but a dropped connection leaves it standing.
  const isHidden = wasRefused(error) && error.status === 404;
  if (data && !isHidden) return <GroupScreen group={data.group} />;
  if (!error) return <Skeleton label="Loading the group..." />;
  return (
    <MessagePage title="This group did not open" text={errorMessage(error, "Please try again.")}>
      {isHidden ? (
        <Link to={viewer ? "/groups" : loginPath(here)} className={buttonClass({ variant: "primary" })}>
          {viewer ? "Go to Groups" : "Log in as a member"}
        </Link>
      ) : (
        <Button onClick={() => refetch()}>Try again</Button>
      )}
    </MessagePage>
  );
}
