import { type ReactNode, useEffect } from "react";
import { Link, useLocation } from "react-router";
import { buttonClass } from "../../../widgets/ui/button.tsx";
import { MessagePage } from "../../layout/message-page.tsx";

export default function NotFoundPage(): ReactNode {
  const { pathname } = useLocation();
  useEffect(() => console.info("404: no page at", pathname), [pathname]);
  return (
    <MessagePage title="Oops! Page not found" text="Nobody brought this one. The link may be mistyped or cut short.">
      <Link to="/" className={buttonClass({ variant: "primary" })}>
        Return to Home
      </Link>
    </MessagePage>
  );
}
