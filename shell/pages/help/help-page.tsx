import type { ReactNode } from "react";
import { Link } from "react-router";
import { errorMessage } from "../../../widgets/data/error-message.ts";
import { useSite } from "../../../widgets/data/site.ts";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { Skeleton } from "../../../widgets/ui/skeleton.tsx";
import { ContactHost } from "../../guides/contact-host.tsx";
import { Guide, Topic } from "../../guides/guide.tsx";
import { DisputeTopics, EvidenceTopic, KindTopics, MoneyTopics, SeasonTopics, StandingsTopic } from "./topics.tsx";

const SUMMARY = "Every cent is accounted for, and if you dispute in time, nobody can win your stake by lying alone.";

/**
 * The rules are shown only once the site's settings have loaded, because a default could state the wrong time limit.
 */
function Topics(): ReactNode {
  const { data: site, error, refetch } = useSite();
  if (!site && !error) return <Skeleton label="Loading the rules..." rows={6} />;
  if (!site) {
    return (
      <Notice tone="error" title="Failed to load this site’s rules" onRetry={refetch}>
        {errorMessage(error, "Please try again.")}
      </Notice>
    );
  }
  return (
    <>
      {site.signup === "invite" && (
        <Topic id="invitations" icon="lock" title="By invitation">
          <p>
            A newcomer needs a link from someone who plays here: a group’s invitation, a friend’s, or the link to an
            open bet or pool. A public bet, or one in a public group, invites nobody. Popular bets and public groups are
            shown only to people who are logged in.
          </p>
        </Topic>
      )}
      <MoneyTopics site={site} />
      <KindTopics />
      <SeasonTopics />
      <DisputeTopics voteWindowSeconds={site.voteWindowSeconds} />
      <EvidenceTopic />
      <Topic id="push" icon="bell" title="Hearing the result">
        <p>
          After you join, press Tell me the result, and this device gets a notification when the bet ends. An iPhone
          needs Potluck on its home screen for that. Your <Link to="/account#notifications">account page</Link> turns it
          off again, and has a switch for each topic.
        </p>
      </Topic>
      <Topic id="install" icon="download" title="On your home screen">
        <p>
          Choose Install App in the menu, if your browser offers it. On an iPhone, tap Share, then Add to Home Screen.
          The app may ask you to log in again, so as a guest, add your email first.
        </p>
      </Topic>
      <StandingsTopic />
      <Topic id="leaving" icon="logout" title="When someone leaves">
        <p>
          Someone who deletes their <Link to="/account#data">account</Link> shows as “Former player”. Bets that they had
          yet to rule on are refunded. Their stakes and votes stay, and no result or vote waits for them.
        </p>
      </Topic>
      <Topic id="more" icon="chat" title="Still stuck?">
        <p>
          The <Link to="/tutorial">tutorial</Link> covers the basics in five steps. To tell the host of a bet, comment
          or name that should not be here, press Report on it. For anything else, <ContactHost />.
        </p>
      </Topic>
    </>
  );
}

export default function HelpPage(): ReactNode {
  return (
    <Guide title="Help Center" summary={SUMMARY}>
      <Topics />
    </Guide>
  );
}
