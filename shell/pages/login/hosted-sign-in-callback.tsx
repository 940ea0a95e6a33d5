import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { Navigate } from "react-router";
import type { Answer } from "../../../api/contract/endpoints.ts";
import { wasRefused } from "../../../widgets/data/error-message.ts";
import { setViewer } from "../../../widgets/data/session.ts";
import { useChange } from "../../../widgets/data/use-change.ts";
import { useApi } from "../../../widgets/host/provider.tsx";
import { withQuery } from "../../../widgets/host/with-query.ts";
import { SignInProgress, type SignInStep } from "../../layout/sign-in-progress.tsx";
import { useReturnPath } from "../../routing/use-return-path.ts";
import { SESSION_ATTEMPTS, sessionRetryDelay } from "../../session/query-client.ts";
import { HostedSignInQuestions } from "./hosted-sign-in-questions.tsx";

const SYNC_FAILED = "Failed to sync user data with backend. Please try again later or refresh the page.";

/** Turns what the browser brought back from the identity provider into a session. */
export function HostedSignInCallback(): ReactNode {
  const api = useApi();
  const queryClient = useQueryClient();
  const next = useReturnPath();
  const [step, setStep] = useState<SignInStep>("Verifying your account...");
  const [questions, setQuestions] = useState<Answer<"POST /auth/hosted/token">>();
  const { mutate, variables, error, failureCount } = useChange({
    mutationFn: async ({ keepSeparate }: { keepSeparate: boolean }) => {
      setStep("Verifying your account...");
      const returned = await api("POST /auth/hosted/token");
      if (returned.needsName || (returned.accountWithEmail && !keepSeparate)) return setQuestions(returned);
      setStep("Syncing with backend...");
      // This page counts its own tries, and offers a retry after the last.
      const keepTrying = async (): Promise<boolean> => false;
      const { user } = await api("POST /users/sync", { token: returned.idToken, body: {}, keepTrying });
      api("POST /users/login").catch(() => undefined);
      await setViewer(queryClient, user);
    },
    retry: (retries, failure) => !wasRefused(failure) && retries + 1 < SESSION_ATTEMPTS,
    retryDelay: sessionRetryDelay,
  });

  useEffect(() => {
    // Deferred, because a mutation begun before Strict Mode's second mount would report to nobody.
    const timer = setTimeout(() => mutate({ keepSeparate: false }));
    return () => clearTimeout(timer);
  }, [mutate]);

  if (wasRefused(error)) {
    // Only a suspension needs its own message, since signing in again fixes any other refusal.
    const state = error.code === "account_suspended" ? error.message : undefined;
    return <Navigate to={withQuery("/login", { hosted: "failed", next })} state={state} replace />;
  }
  if (questions) {
    const keepSeparate = (): void => {
      setQuestions(undefined);
      mutate({ keepSeparate: true });
    };
    return <HostedSignInQuestions returned={questions} onKeepSeparate={keepSeparate} />;
  }
  return (
    <SignInProgress
      step={step}
      failures={failureCount}
      problem={error ? SYNC_FAILED : undefined}
      onRetry={() => variables && mutate(variables)}
    />
  );
}
