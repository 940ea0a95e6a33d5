import type { ReactNode } from "react";
import { useSite } from "../../../widgets/data/site.ts";
import { LinkRequestPage } from "../../layout/link-request-page.tsx";

export default function ForgotPasswordPage(): ReactNode {
  const hasNoMail = useSite().data?.sendsMail === false;
  return (
    <LinkRequestPage
      title="Forgot your password?"
      lead={
        hasNoMail
          ? "This Potluck doesn’t send mail, so the person who runs it will pass you a link to choose a new one."
          : "We’ll mail you a link to choose a new one."
      }
      submitLabel={hasNoMail ? "Make Reset Link" : "Send Reset Link"}
      endpoint="POST /auth/forgot-password"
    />
  );
}
