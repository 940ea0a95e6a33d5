import type { ReactNode } from "react";
import { Link } from "react-router";
import { ContactHost } from "../../guides/contact-host.tsx";
import { Guide, Topic } from "../../guides/guide.tsx";

export default function AboutPage(): ReactNode {
  return (
    <Guide title="About Potluck" summary="Friends say “I bet you” all the time. Potluck remembers who said what.">
      <Topic id="idea" icon="pot" title="The idea">
        <p>
          Will the pizza be late? Who finishes the book first? Ask the question, send the link, and everyone brings a
          stake to the pot. Those who called it share it, and a group keeps the table for a whole season. The{" "}
          <Link to="/tutorial">tutorial</Link> shows how.
        </p>
      </Topic>
      <Topic id="play-money" icon="sparkle" title="Just for fun">
        <p>
          The dollars are play money, and cannot be bought or redeemed. There is no house to beat and nothing to lose
          but the argument.
        </p>
      </Topic>
      <Topic id="fairness" icon="shield" title="Fair play">
        <p>
          Stakes wait in escrow, payouts add up to the cent, and a loser who doubts a ruling can put it to a vote. The{" "}
          <Link to="/help">Help Center</Link> has the rules, and their limits.
        </p>
      </Topic>
      <Topic id="host" icon="home" title="Your host">
        <p>
          Potluck is software that people run for their own circle. Each site has its own host, accounts and bets. With
          a question about this one, <ContactHost />.
        </p>
      </Topic>
    </Guide>
  );
}
