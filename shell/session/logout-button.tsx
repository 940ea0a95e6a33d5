import { type ReactNode, useState } from "react";
import { formatDollars } from "../../api/contract/money.ts";
import type { User } from "../../api/contract/schemas/accounts.ts";
import { losesAccountOnLogout } from "../../widgets/data/session.ts";
import { Button, type ButtonLook } from "../../widgets/ui/button.tsx";
import { Dialog } from "../../widgets/ui/dialog.tsx";
import { KeepAccountLink } from "./keep-account-prompt.tsx";
import { useLogOut } from "./use-log-out.ts";

interface LogoutButtonProps extends ButtonLook {
  user: User;
  /** Called when the user goes to keep their account or the logout fails, so that a surrounding menu can close. */
  onLeave?: () => void;
  label?: string;
  /** The page to show afterwards, instead of the home page. */
  to?: string;
}

export function LogoutButton({ user, onLeave, label = "Logout", to, ...look }: LogoutButtonProps): ReactNode {
  const [isWarning, setIsWarning] = useState(false);

  function leave(): void {
    setIsWarning(false);
    onLeave?.();
  }

  const { logOut, isPending } = useLogOut("POST /auth/logout", leave, to);

  return (
    <>
      <Button
        {...look}
        icon="logout"
        busy={isPending}
        onClick={() => (losesAccountOnLogout(user) ? setIsWarning(true) : logOut())}
      >
        {label}
      </Button>
      <Dialog open={isWarning} title="Log out and lose this account?" onClose={() => setIsWarning(false)}>
        <p>
          A guest has no way to log in again. Your bets and your {formatDollars(user.balance)} of play money would be
          out of reach for good.
        </p>
        <div className="pl-row pl-row--fill">
          <KeepAccountLink onClick={leave} />
          <Button variant="danger" size="small" busy={isPending} onClick={() => logOut()}>
            Log out anyway
          </Button>
        </div>
      </Dialog>
    </>
  );
}
