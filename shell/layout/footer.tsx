import type { ReactNode } from "react";
import { Link } from "react-router";
import { useSite } from "../../widgets/data/site.ts";
import { Icon } from "../../widgets/ui/icon.tsx";
import { Logo } from "../../widgets/ui/logo.tsx";
import styles from "./footer.module.css";
import { footerEntries } from "./navigation-entries.ts";

/** Keeps the link's path, so that two accounts on one social network can be told apart. */
function shortAddress(link: string): string {
  const { host, pathname } = new URL(link);
  return `${host}${pathname}`.replace(/^www\.|\/$/g, "");
}

function HostLinks(): ReactNode {
  const { contactEmail, socialLinks = [] } = useSite().data ?? {};
  if (!contactEmail && socialLinks.length === 0) return null;
  return (
    <nav className={styles.host} aria-label="Contact">
      {contactEmail && (
        <a href={`mailto:${contactEmail}`}>
          <Icon name="mail" /> {contactEmail}
        </a>
      )}
      {socialLinks.map((link) => (
        <a key={link} href={link} rel="me noreferrer">
          <Icon name="chat" /> {shortAddress(link)}
        </a>
      ))}
    </nav>
  );
}

export function Footer(): ReactNode {
  return (
    <footer className={styles.footer}>
      <div className={styles.about}>
        <Logo />
        <p>For entertainment only. This is not real-money gambling: the dollars cannot be bought or redeemed.</p>
      </div>
      <nav className={styles.links} aria-label="Footer">
        {footerEntries.map(({ to, label }) => (
          <Link key={to} to={to}>
            {label}
          </Link>
        ))}
      </nav>
      <HostLinks />
    </footer>
  );
}
