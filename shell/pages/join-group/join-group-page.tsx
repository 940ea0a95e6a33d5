import { useQuery, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, Navigate, useNavigate, useParams } from "react-router";
import type { GroupInvitation } from "../../../api/contract/schemas/groups.ts";
import { errorMessage, wasRefused } from "../../../widgets/data/error-message.ts";
import { invitationWords } from "../../../widgets/data/invitation-words.ts";
import { useViewer } from "../../../widgets/data/session.ts";
import { useChange } from "../../../widgets/data/use-change.ts";
import { useApi } from "../../../widgets/host/provider.tsx";
import { Button, buttonClass } from "../../../widgets/ui/button.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { Skeleton } from "../../../widgets/ui/skeleton.tsx";
import { AuthPage } from "../../layout/auth-page.tsx";
import { MessagePage } from "../../layout/message-page.tsx";
import { groupPath, loginPath } from "../../routing/paths.ts";
import { useCurrentPath } from "../../routing/use-return-path.ts";
import { AccountForm, accountFields } from "../../session/account-form.tsx";

function Invitation({ inviteCode, invitation }: { inviteCode: string; invitation: GroupInvitation }): ReactNode {
  const api = useApi();
  const queryClient = useQueryClient();
  const navigate = useNavigate();
  const here = useCurrentPath();
  const viewer = useViewer().data;
  const join = useChange({
    mutationFn: () => api("POST /groups/join", { body: { inviteCode } }),
    onSuccess(answer) {
      // Someone who was removed earlier would otherwise see that refusal first.
      queryClient.setQueryData(["groups", answer.group.id], answer);
      void navigate(groupPath(answer.group.id), { replace: true });
    },
  });
  const logIn = (
    <>
      Played before? <Link to={loginPath(here)}>Log in</Link>
    </>
  );
  return (
    <AuthPage
      {...invitationWords(invitation)}
      isDone={false}
      footer={viewer ? `You are logged in as ${viewer.display_name}.` : logIn}
    >
      {invitation.isPublic && <Notice>This group is public: anyone can see your name in its table.</Notice>}
      {join.error && <Notice tone="error">{errorMessage(join.error, "Failed to join the group")}</Notice>}
      {viewer ? (
        <Button variant="primary" size="large" busy={join.isPending} onClick={() => join.mutate()}>
          Join Group
        </Button>
      ) : (
        <AccountForm
          fields={[{ ...accountFields.name, autoFocus: true }]}
          submitLabel="Join Group"
          send={async ({ name }) => (await api("POST /auth/guest", { body: { name, invitation: inviteCode } })).user}
          onDone={() => join.mutate()}
        />
      )}
    </AuthPage>
  );
}

export default function JoinGroupPage(): ReactNode {
  const api = useApi();
  const { inviteCode = "" } = useParams();
  const viewer = useViewer();
  const { data, error, refetch } = useQuery({
    queryKey: ["groups", "invitation", inviteCode],
    queryFn: () => api("GET /groups/invitations/{inviteCode}", { params: { inviteCode } }),
    // Someone who has left the group since must not be sent on to it by an earlier answer.
    gcTime: 0,
  });
  if (wasRefused(error) || (error && !data)) {
    return (
      <MessagePage title="This invitation did not open" text={errorMessage(error, "Please try again.")}>
        {wasRefused(error) && error.status === 404 ? (
          <Link to="/groups" className={buttonClass({ variant: "primary" })}>
            Go to Groups
          </Link>
        ) : (
          <Button onClick={() => refetch()}>Try again</Button>
        )}
      </MessagePage>
    );
  }
  if (!data || viewer.isPending) return <Skeleton label="Loading the invitation..." />;
  // For a member, the link in the family's chat is simply the way to the group.
  if (data.groupId) return <Navigate to={groupPath(data.groupId)} replace />;
  return <Invitation inviteCode={inviteCode} invitation={data} />;
}
