import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Person, User } from "../../api/contract/schemas/accounts.ts";
import { Avatar } from "../../widgets/ui/avatar.tsx";
import { Dialog } from "../../widgets/ui/dialog.tsx";
import { Icon } from "../../widgets/ui/icon.tsx";
import { installPrompt, showInstallPrompt } from "../installing/install-prompt.ts";
import { KeepAccountPrompt } from "../session/keep-account-prompt.tsx";
import { LogoutButton } from "../session/logout-button.tsx";
import styles from "./header.module.css";
import { menuEntries } from "./navigation-entries.ts";

export const personOf = (user: User): Person => ({ id: user.id, name: user.display_name, avatar: user.avatar });

export function AccountMenu({ user, open, onClose }: { user: User; open: boolean; onClose: () => void }): ReactNode {
  function install(): void {
    showInstallPrompt();
    onClose();
  }
  return (
    <Dialog open={open} title="Your account" onClose={onClose}>
      <div className={styles.identity}>
        <Avatar person={personOf(user)} size="large" />
        <p>
          <b>{user.display_name}</b>
          <span className="pl-muted pl-small">@{user.username}</span>
          <span className="pl-muted pl-small">{user.email}</span>
        </p>
      </div>
      <KeepAccountPrompt onLeave={onClose} />
      <div className={styles.menu}>
        {menuEntries(user).map(({ to, label, icon }) => (
          <Link key={to} to={to} onClick={onClose}>
            <Icon name={icon} size={20} /> {label}
          </Link>
        ))}
        {installPrompt() && (
          <button type="button" onClick={install}>
            <Icon name="download" size={20} /> Install App
          </button>
        )}
      </div>
      <LogoutButton user={user} onLeave={onClose} />
    </Dialog>
  );
}
