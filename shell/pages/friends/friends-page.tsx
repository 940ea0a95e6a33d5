import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { ownPages } from "../../../widgets/host/own-pages.ts";
import { Friends } from "../../federation/widgets.tsx";
import { Page } from "../../layout/page.tsx";

export default function FriendsPage(): ReactNode {
  const navigate = useNavigate();
  return (
    <Page title="Friends" heading={null} width="medium">
      <Friends
        headingLevel={1}
        onCreateBet={({ id }) => navigate(ownPages.createWithInvitee(id))}
        onChallenge={({ id }) => navigate(ownPages.challenge(id))}
        onOpenProfile={({ id }) => navigate(ownPages.profile(id))}
      />
    </Page>
  );
}
