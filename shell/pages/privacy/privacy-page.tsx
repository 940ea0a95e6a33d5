import type { ReactNode } from "react";
import { Link } from "react-router";
import { limits } from "../../../api/contract/limits.ts";
import { ContactHost } from "../../guides/contact-host.tsx";
import { Guide, Topic } from "../../guides/guide.tsx";

export default function PrivacyPage(): ReactNode {
  return (
    <Guide title="Privacy Policy" summary="Potluck keeps what the game needs. It has no ads, trackers or analytics.">
      <Topic id="stored" icon="list" title="What is stored">
        <ul>
          <li>Your name and username, and your email, phone number and time zone if Potluck is given them.</li>
          <li>Hashes of your password and API keys, never the secrets themselves.</li>
          <li>Your webhooks’ addresses, their encrypted secrets, and a week’s record of their deliveries.</li>
          <li>The addresses of other sites that you allow to show Potluck signed in as you.</li>
          <li>
            If you play in Discord or Slack: your ID and name there, and the servers, workspaces and channels that hold
            your bets. When the bot is removed, its access token for that workspace is erased at once. The rest is
            erased after {limits.chatRemovalDays} days, unless the bot is added again by then.
          </li>
          <li>Your bets, picks, rulings, disputes, votes and play-money transactions, with their notes.</li>
          <li>Your comments, links and pictures. A picture is stored without its location or any other details.</li>
          <li>
            Your groups, friends, requests, blocks, invitations and notifications. A number that you invite is not kept.
          </li>
          <li>When you signed in and were last active, and your kind of browser, such as “Safari on iPhone”.</li>
        </ul>
        <p>
          Your IP address is used to slow down floods of requests, and is never logged. Signing in saves a scrambled
          form of it for 90 days, so that a stranger guessing your password cannot lock you out there. You are never
          asked for a real card or bank account.
        </p>
      </Topic>
      <Topic id="seen" icon="users" title="Who sees what">
        <ul>
          <li>
            Anyone with a bet’s link can see the bet and its creator’s name, and join it. Once signed in, even as a
            guest, they also see who picked what, who won, the timeline with its votes, and the comments and evidence.
          </li>
          <li>A bet’s card in Discord or Slack shows the whole channel who picked what and who won.</li>
          <li>
            A group’s members see its members, bets and table. In a public group, anyone can see your name and results
            in its tables, also on other sites. A members-only group’s bets are closed to everyone else.
          </li>
          <li>Where a site is by invitation, joining takes an invitation, and only its players see public groups.</li>
          <li>The creator chooses where a bet is listed. Only public bets are open to search engines.</li>
          <li>
            People who are signed in can find you by name or username. Friends see when you were last active, and how
            many bets you have completed.
          </li>
          <li>
            People who are signed in can open your profile, unless one of you has blocked the other. It and the
            standings show your results only in bets that they could find. It also shows when you joined, and how many
            of all your bets you cancelled late, never ruled or had overturned.
          </li>
          <li>A bet’s creator and its group’s organisers can have what they see of it posted to their own servers.</li>
          <li>Players other than the host never see your email, phone number or wallet.</li>
          <li>
            The host, who runs this site, can read its database. Their page shows your name, email and when you were
            last seen, and can make a link that signs in as you. What they do there is logged.
          </li>
          <li>
            When you report something, the host sees it with your name and your reason, even if it is in a members-only
            group. The report is deleted once it is handled.
          </li>
        </ul>
      </Topic>
      <Topic id="browser" icon="lock" title="In your browser">
        <p>
          Cookies are used only to sign you in and keep you signed in. If you allow Potluck on another site, your
          browser stores that sign-in too. A bet, comment, ruling or dispute that you are still writing is saved in its
          tab, so a reload does not lose it.
        </p>
      </Topic>
      <Topic id="others" icon="share" title="Other services">
        <p>
          Pages load nothing from third parties, and a share button contacts its service only when you press it. If this
          site sends mail, that passes through the host’s mail service. An address gets no news until it is confirmed.
          If you sign in through a provider, Potluck stores your ID there, and the name, email and phone number that the
          provider gives it.
        </p>
        <p>
          If you turn on push, Potluck stores your browser’s push address and keys until you turn it off or log out
          there. Messages pass through the service of your browser’s maker, which sees when they are sent but cannot
          read them.
        </p>
      </Topic>
      <Topic id="removal" icon="clock" title="Taking it, and leaving">
        <p>
          Your data stays until you delete your account. On your <Link to="/account#data">account page</Link> you can
          download all of it, or delete it.
        </p>
        <ul>
          <li>
            Deleting erases your profile, sign-in methods, group memberships, friends, invitations, notifications,
            withdrawal notes, comments and pictures at once. Evidence that others may still vote by goes when its bet is
            final.
          </li>
          <li>
            Your bets, picks, votes and transactions stay, because they are other people’s history too, under the name
            “Former player”. So do the words of your questions, ruling notes and reasons.
          </li>
          <li>Mail and chat messages that were already sent are not recalled.</li>
          <li>
            Deleted data stays in this site’s backups until newer ones replace them. That takes a week, unless the host
            has chosen otherwise or keeps copies of their own.
          </li>
        </ul>
        <p>
          With a question or a request about your data, <ContactHost />.
        </p>
      </Topic>
    </Guide>
  );
}
