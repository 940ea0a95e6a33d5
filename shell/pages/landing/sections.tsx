import type { ReactNode } from "react";
import { Icon } from "../../../widgets/ui/icon.tsx";
import styles from "./cards.module.css";
import landingStyles from "./landing.module.css";

interface LandingSectionProps {
  id: string;
  title: string;
  lead: string;
  /** The items of its list. */
  children: ReactNode;
}

export function LandingSection({ id, title, lead, children }: LandingSectionProps): ReactNode {
  return (
    <section id={id} className={landingStyles.section}>
      <header>
        <h2>{title}</h2>
        <p className={landingStyles.lead}>{lead}</p>
      </header>
      <ul className={landingStyles.cards}>{children}</ul>
    </section>
  );
}

const steps = [
  { icon: "edit", title: "Ask a question", text: "Options, a number, a date or a score. Or paste ten games." },
  { icon: "share", title: "Send the link", text: "Friends pick a side with just their name. Nothing to install." },
  { icon: "trophy", title: "Split the pot", text: "Say what happened, and the winners are paid to the cent." },
] as const;

export function HowItWorks(): ReactNode {
  return (
    <LandingSection id="how-it-works" title="How it works" lead="Quicker than the argument.">
      {steps.map(({ icon, title, text }, index) => (
        <li key={title} className={styles.step}>
          <span className={styles.stepIcon}>
            <Icon name={icon} size={34} />
            <b>{index + 1}</b>
          </span>
          <h3>{title}</h3>
          <p className="pl-muted">{text}</p>
        </li>
      ))}
    </LandingSection>
  );
}

const benefits = [
  { icon: "users", title: "Social first", text: "Your family, office or group chat gets one table, all season." },
  { icon: "shield", title: "Secure and fair", text: "Stakes wait in escrow, and every cent is accounted for." },
  { icon: "sparkle", title: "Fun challenges", text: "If you can ask it, you can bet on it. The sillier the better." },
  { icon: "wallet", title: "Easy payments", text: "Winnings land in a play-money wallet. Nobody chases anybody." },
] as const;

export function Benefits(): ReactNode {
  return (
    <LandingSection id="why" title="A table of friends, not a casino" lead="No odds, no house, and no cut of the pot.">
      {benefits.map(({ icon, title, text }) => (
        <li key={title} className={styles.benefit}>
          <Icon name={icon} size={28} />
          <h3>{title}</h3>
          <p className="pl-muted">{text}</p>
        </li>
      ))}
    </LandingSection>
  );
}
