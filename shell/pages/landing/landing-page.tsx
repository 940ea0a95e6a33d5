import type { ReactNode } from "react";
import { Link } from "react-router";
import { useViewer } from "../../../widgets/data/session.ts";
import { buttonClass } from "../../../widgets/ui/button.tsx";
import { Icon } from "../../../widgets/ui/icon.tsx";
import { useTitle } from "../../layout/page.tsx";
import { InvitationNotice } from "../../session/invitation-notice.tsx";
import { useAdmission } from "../../session/use-admission.ts";
import styles from "./landing.module.css";
import { PopularBets } from "./popular-bets.tsx";
import { Benefits, HowItWorks } from "./sections.tsx";
import { TableScene } from "./table-scene.tsx";

export default function LandingPage(): ReactNode {
  useTitle("Friendly bets, play money");
  const viewer = useViewer().data;
  const isSignedIn = Boolean(viewer);
  const { status } = useAdmission(null);
  const isUninvited = !isSignedIn && status === "uninvited";
  const callToAction = (visitorLabel: string): ReactNode => (
    <Link
      to={isSignedIn ? "/create-bet" : isUninvited ? "/login" : "/signup"}
      className={buttonClass({ variant: "primary", size: "large" })}
    >
      {isSignedIn ? "Create a Bet" : isUninvited ? "Log In" : visitorLabel} <Icon name="arrow-right" />
    </Link>
  );

  return (
    <div className={styles.landing}>
      <section className={styles.hero}>
        <div className={styles.pitch}>
          <p className={styles.eyebrow}>
            <Icon name="sparkle" /> Play money. Real bragging rights.
          </p>
          <h1>
            Say “I bet you” <em>and mean it.</em>
          </h1>
          <p className={styles.lead}>
            Ask one question, or paste a season’s fixtures, and send the link. Potluck holds the pot, keeps the table
            and pays whoever was right.
          </p>
          <div className={styles.actions}>
            {callToAction("Get Started")}
            <Link to="/#how-it-works" className={buttonClass({ size: "large" })}>
              How it Works
            </Link>
          </div>
          {isUninvited && <InvitationNotice />}
        </div>
        <TableScene />
      </section>
      <HowItWorks />
      {(isSignedIn || status === "open") && <PopularBets isSignedIn={isSignedIn} />}
      <Benefits />
      <section className={styles.closingBand}>
        <div className={styles.callToAction}>
          <h2>{isUninvited ? "Already have a seat?" : "There’s a seat for you"}</h2>
          <p className={styles.lead}>Bring a question. We’ll bring the pot.</p>
          {callToAction("Sign up free")}
        </div>
      </section>
    </div>
  );
}
