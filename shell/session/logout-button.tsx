import { type ReactNode, useState } from "react";
import { formatDollars } from "../../api/contract/money.ts";
import type { User } from "../../api/contract/schemas/accounts.ts";
import { Button, type ButtonLook } from "../../widgets/ui/button.tsx";
import { Dialog } from "../../widgets/ui/dialog.tsx";
import { KeepAccountLink, losesAccountOnLogout } from "./keep-account-prompt.tsx";
import { useLogOut } from "./use-log-out.ts";

interface LogoutButtonProps extends ButtonLook {
  user: User;
  /** Called when the user goes to keep their account or the logout fails, so that a surrounding menu can close. */
  onLeave?: () => void;
}

export function LogoutButton({ user, onLeave, ...look }: LogoutButtonProps): ReactNode {
  const [isWarning, setIsWarning] = useState(false);

  function leave(): void {
    setIsWarning(false);
    onLeave?.();
  }

  const { logOut, isPending } = useLogOut("POST /auth/logout", leave);

  return (
    <>
      <Button
        {...look}
        icon="logout"
        busy={isPending}
        onClick={() => (losesAccountOnLogout(user) ? setIsWarning(true) : logOut())}
      >
        Logout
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
