import type { ReactNode } from "react";
import { Notice } from "../../widgets/ui/notice.tsx";

/** Stands where an open site would offer a new account. */
export function InvitationNotice(): ReactNode {
  return (
    <Notice icon="lock" title="This site is by invitation">
      New here? Ask someone who plays for a link to their group, or for a friend’s invitation. Open it, and your name is
      all it takes.
    </Notice>
  );
}
