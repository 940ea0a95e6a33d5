import type { ReactNode } from "react";
import { Link } from "react-router";
import { useViewer } from "../../../widgets/data/session.ts";
import { buttonClass } from "../../../widgets/ui/button.tsx";
import { Icon, type IconName } from "../../../widgets/ui/icon.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import { Page } from "../../layout/page.tsx";
import { NotificationChoices } from "../../notifications/choices.tsx";
import { KeepAccountPrompt } from "../../session/keep-account-prompt.tsx";
import styles from "./account-page.module.css";
import { ApiKeys } from "./api-keys.tsx";
import { ChatAccounts } from "./chat-accounts.tsx";
import { DeleteAccount } from "./delete-account.tsx";
import { ExportButtons } from "./export-buttons.tsx";
import { ProfileForm } from "./profile-form.tsx";
import { SignInSettings } from "./sign-in-settings.tsx";

const sections = {
  profile: { title: "Profile", icon: "user" },
  notifications: { title: "Notifications", icon: "bell" },
  chat: { title: "Chat", icon: "chat" },
  "signing-in": { title: "Signing in", icon: "shield" },
  "api-keys": { title: "API keys", icon: "lock" },
  webhooks: { title: "Webhooks", icon: "link" },
  data: { title: "Your data", icon: "download" },
} satisfies Record<string, { title: string; icon: IconName }>;

function Section({ id, children }: { id: keyof typeof sections; children: ReactNode }): ReactNode {
  return (
    <Panel id={id} title={sections[id].title} cloth={id === "profile"}>
      {children}
    </Panel>
  );
}

export default function AccountPage(): ReactNode {
  const user = useViewer().data;
  if (!user) return null;
  return (
    <Page title="Account" lead={`${user.display_name} · @${user.username}`} width="medium">
      <KeepAccountPrompt />
      <div className={styles.layout}>
        <nav className={styles.contents} aria-label="On this page">
          {Object.entries(sections).map(([id, { title, icon }]) => (
            <a key={id} href={`#${id}`}>
              <Icon name={icon} size={18} /> {title}
            </a>
          ))}
        </nav>
        <div className={styles.sections}>
          <Section id="profile">
            <ProfileForm user={user} />
          </Section>
          <Section id="notifications">
            <NotificationChoices />
          </Section>
          <Section id="chat">
            <ChatAccounts />
          </Section>
          <Section id="signing-in">
            <SignInSettings user={user} />
          </Section>
          <Section id="api-keys">
            <ApiKeys />
          </Section>
          <Section id="webhooks">
            <p className="pl-muted">Have Potluck post to a server of yours when a bet is made, joined or ruled.</p>
            <div>
              <Link to="/webhooks" className={buttonClass()}>
                Manage webhooks
              </Link>
            </div>
          </Section>
          <Section id="data">
            <p className="pl-muted">
              The CSV file lists your transactions, for a spreadsheet. The JSON file has your whole account.
            </p>
            <ExportButtons user={user} />
            <DeleteAccount user={user} />
          </Section>
        </div>
      </div>
    </Page>
  );
}
