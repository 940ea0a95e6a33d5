import type { ReactNode } from "react";
import { Spinner } from "../../widgets/ui/spinner.tsx";
import { ConnectionError } from "../session/connection-error.tsx";
import { SESSION_ATTEMPTS } from "../session/query-client.ts";
import { Page } from "./page.tsx";

export type SignInStep = "Loading authentication..." | "Verifying your account..." | "Syncing with backend...";

interface SignInProgressProps {
  step: SignInStep;
  failures: number;
  /** Set once the last attempt has failed. */
  problem?: string;
  onRetry: () => void;
}

/** Stands in for a page until it is known who is signed in. */
export function SignInProgress({ step, failures, problem, onRetry }: SignInProgressProps): ReactNode {
  if (!problem) return <Spinner label={`${step} Attempt ${failures + 1}/${SESSION_ATTEMPTS}`} />;
  return (
    <Page title="Can’t reach Potluck" width="narrow">
      <ConnectionError onRetry={onRetry}>{problem}</ConnectionError>
    </Page>
  );
}
