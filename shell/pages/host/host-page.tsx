import { type ReactNode, useRef } from "react";
import { Link } from "react-router";
import { useViewer } from "../../../widgets/data/session.ts";
import { useSite } from "../../../widgets/data/site.ts";
import { buttonClass } from "../../../widgets/ui/button.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { Tabs } from "../../../widgets/ui/tabs.tsx";
import { MessagePage } from "../../layout/message-page.tsx";
import { Page } from "../../layout/page.tsx";
import { useListAddress } from "../../routing/use-list-address.ts";
import { HealthTab } from "./health-tab.tsx";
import { LogTab } from "./log-tab.tsx";
import { PeopleTab } from "./people-tab.tsx";
import { ReportsTab, useReports } from "./reports-tab.tsx";

const tabs = [
  { id: "people", label: "People" },
  { id: "reports", label: "Reports" },
  { id: "health", label: "Health" },
  { id: "log", label: "Log" },
] as const;

function ConfirmAddress(): ReactNode {
  const isUnconfirmed = useViewer().data?.emailStatus === "unconfirmed";
  if (!useSite().data?.sendsMail || !isUnconfirmed) return null;
  return (
    <Notice icon="mail" title="Confirm your email">
      Until you do, on your <Link to="/account">account page</Link>, no report is mailed to you, and resetting your
      password by mail ends your role as host.
    </Notice>
  );
}

function HostTabs(): ReactNode {
  const { search, choose } = useListAddress();
  const tab = (tabs.find(({ id }) => id === search.get("tab")) ?? tabs[0]).id;
  const waiting = useReports(1).data?.total || undefined;
  const content = useRef<HTMLDivElement>(null);
  return (
    <Page title="Host’s page" lead="What you do here is logged." width="medium">
      <ConfirmAddress />
      <Tabs
        label="Parts of the host’s page"
        tabs={tabs.map((each) => (each.id === "reports" ? { ...each, count: waiting } : each))}
        value={tab}
        onChange={(id) => choose({ tab: id, search: "" })}
      >
        <div ref={content} tabIndex={-1} className="pl-stack pl-widget">
          {tab === "people" && <PeopleTab />}
          {tab === "reports" && <ReportsTab onHandled={() => content.current?.focus({ preventScroll: true })} />}
          {tab === "health" && <HealthTab />}
          {tab === "log" && <LogTab />}
        </div>
      </Tabs>
    </Page>
  );
}

export default function HostPage(): ReactNode {
  if (useViewer().data?.isHost) return <HostTabs />;
  return (
    <MessagePage
      title="This page is the host’s"
      text="If you run this Potluck, open the link that it prints when it starts, or run “potluck host add” with your email."
    >
      <Link to="/dashboard" className={buttonClass()}>
        Go to Dashboard
      </Link>
    </MessagePage>
  );
}
