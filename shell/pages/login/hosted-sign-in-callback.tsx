import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { Navigate } from "react-router";
import { wasRefused } from "../../../widgets/data/error-message.ts";
import { setViewer } from "../../../widgets/data/session.ts";
import { useChange } from "../../../widgets/data/use-change.ts";
import { useApi } from "../../../widgets/host/provider.tsx";
import { withQuery } from "../../../widgets/host/with-query.ts";
import { SignInProgress, type SignInStep } from "../../layout/sign-in-progress.tsx";
import { useReturnPath } from "../../routing/use-return-path.ts";
import { SESSION_ATTEMPTS, sessionRetryDelay } from "../../session/query-client.ts";

const SYNC_FAILED = "Failed to sync user data with backend. Please try again later or refresh the page.";

/** Turns what the browser brought back from the identity provider into a session. */
export function HostedSignInCallback(): ReactNode {
  const api = useApi();
  const queryClient = useQueryClient();
  const next = useReturnPath();
  const [step, setStep] = useState<SignInStep>("Verifying your account...");
  const { mutate, error, failureCount } = useChange({
    mutationFn: async () => {
      setStep("Verifying your account...");
      const { idToken } = await api("POST /auth/hosted/token");
      setStep("Syncing with backend...");
      return api("POST /users/sync", { token: idToken, body: {} });
    },
    retry: (retries, failure) => !wasRefused(failure) && retries + 1 < SESSION_ATTEMPTS,
    retryDelay: sessionRetryDelay,
    onSuccess: ({ user }) => {
      api("POST /users/login").catch(() => undefined);
      return setViewer(queryClient, user);
    },
  });

  useEffect(() => {
    // Deferred, because a mutation begun before Strict Mode's second mount would report to nobody.
    const timer = setTimeout(() => mutate());
    return () => clearTimeout(timer);
  }, [mutate]);

  if (wasRefused(error)) {
    // Only a suspension needs its own message, since signing in again fixes any other refusal.
    const state = error.code === "account_suspended" ? error.message : undefined;
    return <Navigate to={withQuery("/login", { hosted: "failed", next })} state={state} replace />;
  }
  return (
    <SignInProgress step={step} failures={failureCount} problem={error ? SYNC_FAILED : undefined} onRetry={mutate} />
  );
}
