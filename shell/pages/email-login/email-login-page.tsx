import type { ReactNode } from "react";
import { Navigate } from "react-router";
import { useSite } from "../../../widgets/data/site.ts";
import { LinkRequestPage } from "../../layout/link-request-page.tsx";
import { loginPath } from "../../routing/paths.ts";
import { useReturnPath } from "../../routing/use-return-path.ts";

export default function EmailLoginPage(): ReactNode {
  const next = useReturnPath();
  if (useSite().data?.sendsMail === false) return <Navigate to={loginPath(next)} replace />;
  return (
    <LinkRequestPage
      title="Log in by mail"
      lead="No password needed. We’ll mail you a link that logs you in."
      submitLabel="Mail Me a Link"
      endpoint="POST /auth/email-link/send"
    />
  );
}
