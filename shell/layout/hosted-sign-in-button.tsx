import type { ReactNode } from "react";
import { isApiError } from "../../api/contract/api-error.ts";
import { useSite } from "../../widgets/data/site.ts";
import { useChange } from "../../widgets/data/use-change.ts";
import { useApi } from "../../widgets/host/provider.tsx";
import { Button } from "../../widgets/ui/button.tsx";
import { Notice } from "../../widgets/ui/notice.tsx";
import { useReturnPath } from "../routing/use-return-path.ts";
import styles from "./auth-page.module.css";

interface HostedSignInProps {
  signUp?: boolean;
  /** No built-in form follows. */
  isAlone?: boolean;
}

/** Leads to the identity provider's form, where the host has set one up. It goes above the built-in form. */
export function HostedSignInButton({ signUp = false, isAlone }: HostedSignInProps): ReactNode {
  const api = useApi();
  const next = useReturnPath() ?? undefined;
  const { mutate, error, isPending } = useChange({
    mutationFn: () => api("POST /auth/hosted/start", { body: { next, signUp } }),
    onSuccess: ({ url }) => location.assign(url),
  });
  if (!useSite().data?.hostedSignIn) return null;
  return (
    <div className="pl-stack">
      <Button size="large" icon="user" busy={isPending} onClick={() => mutate()}>
        Use single sign-on
      </Button>
      {error && (
        <Notice tone="error">
          {isApiError(error)
            ? `Authentication error: ${error.message}`
            : "Authentication failed. Please try again later."}
        </Notice>
      )}
      {!isAlone && <p className={`pl-muted ${styles.or}`}>or with a password</p>}
    </div>
  );
}
