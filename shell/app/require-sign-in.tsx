import { type ReactNode, useEffect } from "react";
import { Outlet, useLocation, useNavigate } from "react-router";
import { errorMessage } from "../../widgets/data/error-message.ts";
import { useViewer } from "../../widgets/data/session.ts";
import { useNotify } from "../../widgets/host/provider.tsx";
import { SignInProgress } from "../layout/sign-in-progress.tsx";
import { loginPath } from "../routing/paths.ts";
import { useCurrentPath } from "../routing/use-return-path.ts";

function SendToLogin(): null {
  const { pathname } = useLocation();
  const here = useCurrentPath();
  const navigate = useNavigate();
  const notify = useNotify();
  useEffect(() => {
    // The URL changes before React renders. If it already has, the user just logged out and is being sent home.
    if (window.location.pathname !== pathname) return;
    notify({ tone: "info", title: "Please sign in to access this page" });
    void navigate(loginPath(here), { replace: true });
  }, [pathname, here, navigate, notify]);
  return null;
}

export function RequireSignIn(): ReactNode {
  const viewer = useViewer();
  if (viewer.data) return <Outlet />;
  if (viewer.data === null) return <SendToLogin />;
  return (
    <SignInProgress
      step="Loading authentication..."
      failures={viewer.failureCount}
      problem={viewer.isError ? errorMessage(viewer.error, "Failed to connect to backend") : undefined}
      onRetry={viewer.refetch}
    />
  );
}
