import { keepPreviousData, useQuery, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import type { NotificationKind } from "../../../api/contract/vocabulary.ts";
import { errorMessage } from "../../../widgets/data/error-message.ts";
import { useChange } from "../../../widgets/data/use-change.ts";
import { useApi, useNotify } from "../../../widgets/host/provider.tsx";
import { Button } from "../../../widgets/ui/button.tsx";
import { EmptyState } from "../../../widgets/ui/empty-state.tsx";
import { Icon, type IconName } from "../../../widgets/ui/icon.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import { Skeleton } from "../../../widgets/ui/skeleton.tsx";
import { Time } from "../../../widgets/ui/time.tsx";
import { PagedBets } from "../../bets/paged-bets.tsx";
import { Page } from "../../layout/page.tsx";
import { NotificationChoices } from "../../notifications/choices.tsx";
import { useListAddress } from "../../routing/use-list-address.ts";
import styles from "./inbox.module.css";

const icons: Record<NotificationKind, IconName> = {
  invited: "pot",
  friend_request: "user",
  friend_added: "users",
  needs_ruling: "clock",
  postponed: "clock",
  result: "trophy",
  taken_back: "undo",
  dispute: "flag",
  vote_needed: "flag",
  verdict: "shield",
  refund: "wallet",
  webhook_off: "alert",
  reported: "flag",
  name_removed: "shield",
  challenged: "flame",
  challenge_accepted: "flame",
  named_judge: "shield",
  judge_left: "shield",
  reopened: "clock",
  group_bet: "users",
  picks_due: "bell",
  questions_added: "list",
  question_moved: "calendar",
  repeat_stopped: "undo",
  closing_soon: "bell",
  joined: "user",
  commented: "chat",
};

function Inbox(): ReactNode {
  const api = useApi();
  const notify = useNotify();
  const queryClient = useQueryClient();
  const { page, choose } = useListAddress();
  const { data, error, refetch } = useQuery({
    queryKey: ["notifications", "inbox", page],
    queryFn: () => api("GET /notifications", { query: { page, limit: 20 } }),
    placeholderData: keepPreviousData,
  });
  const markRead = useChange({
    mutationFn: (ids: string[] | undefined) => api("POST /notifications/read", { body: { ids } }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ["notifications"] }),
    onError: (failure) => notify({ tone: "error", title: errorMessage(failure, "Failed to mark as read") }),
  });

  if (error)
    return (
      <Notice tone="error" title="Failed to load notifications" onRetry={refetch}>
        {errorMessage(error, "Please try again.")}
      </Notice>
    );
  if (!data) return <Skeleton label="Loading notifications..." />;
  if (data.total === 0) {
    return (
      <Panel>
        <EmptyState icon="bell" title="All quiet">
          Invitations, results and anything that needs you will show up here.
        </EmptyState>
      </Panel>
    );
  }
  return (
    <Panel
      title={data.unread > 0 ? `${data.unread} unread` : "All caught up"}
      action={
        data.unread > 0 && (
          <Button size="small" onClick={() => markRead.mutate(undefined)}>
            Mark all read
          </Button>
        )
      }
    >
      <PagedBets
        label="Pages of notifications"
        page={page}
        totalPages={data.totalPages}
        onChange={(next) => choose({ page: String(next) })}
      >
        <ul className={`pl-list ${styles.inbox}`} aria-label="Notifications">
          {data.notifications.map(({ id, exactKind, title, question, path, read, createdAt }) => (
            <li key={id}>
              <Link to={path} data-unread={!read} onClick={() => read || markRead.mutate([id])}>
                <span className={styles.icon}>
                  <Icon name={icons[exactKind]} size={20} />
                </span>
                <span className={styles.text}>
                  <b>{title}</b>
                  {question && <span className={styles.question}>{question}</span>}
                  <small className="pl-muted">
                    {!read && "New · "}
                    <Time at={createdAt} />
                  </small>
                </span>
              </Link>
            </li>
          ))}
        </ul>
      </PagedBets>
    </Panel>
  );
}

export default function NotificationsPage(): ReactNode {
  return (
    <Page title="Notifications" width="medium">
      <Inbox />
      <Panel title="When you’re away">
        <NotificationChoices />
      </Panel>
    </Page>
  );
}
