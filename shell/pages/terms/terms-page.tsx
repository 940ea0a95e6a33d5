import type { ReactNode } from "react";
import { Link } from "react-router";
import { ContactHost } from "../../guides/contact-host.tsx";
import { Guide, Topic } from "../../guides/guide.tsx";

export default function TermsPage(): ReactNode {
  return (
    <Guide
      title="Terms of Service"
      summary="It’s a game, the money is pretend, and we’re all here to have a good time."
    >
      <Topic id="play-money" icon="wallet" title="No real money">
        <p>
          Potluck is for entertainment only, and is not real-money gambling. Its dollars have no value, and cannot be
          bought or redeemed. Don’t sell them, or use Potluck to keep track of real wagers.
        </p>
      </Topic>
      <Topic id="conduct" icon="users" title="Table manners">
        <ul>
          <li>Use one account, under a name that does not pass you off as someone else.</li>
          <li>Rule and vote by what really happened.</li>
          <li>Post nothing unlawful or cruel, and nobody’s private business.</li>
        </ul>
        <p>
          The host may remove a comment or a name, may take a bet down, which erases its words and refunds it unless it
          is final, and may suspend an account.
        </p>
      </Topic>
      <Topic id="bets" icon="flag" title="Your bets">
        <p>
          Joining a bet means playing by the rules in the <Link to="/help">Help Center</Link>. Your words stay yours,
          and you let this site show them as the <Link to="/privacy">Privacy Policy</Link> describes. A bet’s question,
          options and stake cannot be changed once it exists.
        </p>
      </Topic>
      <Topic id="account" icon="user" title="Your account">
        <p>
          Keep your password to yourself. A guest account lives in one browser, and is lost if you log out or clear your
          cookies before adding a way to log in.
        </p>
      </Topic>
      <Topic id="host" icon="home" title="No guarantees">
        <p>
          The host offers this site as it is, and may change it or close it, along with its bets and balances. If
          something is wrong, <ContactHost />.
        </p>
      </Topic>
    </Guide>
  );
}
