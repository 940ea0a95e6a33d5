import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { type NotificationTopic, notificationTopics } from "../../api/contract/vocabulary.ts";
import { errorMessage, isOutcomeUnknown } from "../../widgets/data/error-message.ts";
import { useChange } from "../../widgets/data/use-change.ts";
import { useApi } from "../../widgets/host/provider.tsx";
import { Notice } from "../../widgets/ui/notice.tsx";
import { Skeleton } from "../../widgets/ui/skeleton.tsx";
import styles from "./switches.module.css";
import { preferencesKey, usePreferences } from "./use-preferences.ts";

const topicNames: Record<NotificationTopic, string> = {
  invited: "Invitations to bets",
  friendRequest: "Friend requests",
  needsRuling: "My bet needs a ruling",
  result: "Results",
  dispute: "Disputes",
  verdict: "Verdicts",
  refund: "Refunds",
  groupBet: "New in groups and pools",
  closingSoon: "Bets closing soon",
  postponed: "Postponed bets",
  activity: "Joins and comments",
};
const channelNames = { push: "Push", mail: "Mail", chat: "Chat" } as const;
export type Channel = keyof typeof channelNames;

function Switch({ topic, channel, isOn }: { topic: NotificationTopic; channel: Channel; isOn: boolean }): ReactNode {
  const api = useApi();
  const queryClient = useQueryClient();
  const change = useChange({
    mutationFn: ({ wanted }: { wanted: boolean }) =>
      api("PATCH /notifications/preferences", { body: { [topic]: { [channel]: wanted } } }),
    onSuccess: (preferences) => queryClient.setQueryData(preferencesKey, preferences),
    // One at a time, so that an earlier answer cannot overwrite a later one.
    scope: { id: "notification-preferences" },
  });
  // A mutation tells React of its start a moment late, and until then the box would jump back to how it was.
  const [press, setPress] = useState<{ wanted: boolean }>();
  const isSaving = press !== undefined && (change.variables !== press || change.isPending);

  function save(wanted: boolean): void {
    const latest = { wanted };
    setPress(latest);
    change.mutate(latest);
  }

  return (
    <>
      <input
        type="checkbox"
        aria-label={`${topicNames[topic]} by ${channel}`}
        checked={isSaving ? press.wanted : isOn}
        onChange={(event) => save(event.target.checked)}
      />
      {change.error && <small role="alert">{isOutcomeUnknown(change.error) ? "Not confirmed" : "Not saved"}</small>}
    </>
  );
}

export function NotificationSwitches({ channels }: { channels: Channel[] }): ReactNode {
  const { data, error, refetch } = usePreferences();
  if (error)
    return (
      <Notice tone="error" onRetry={refetch}>
        {errorMessage(error, "Failed to load your choices.")}
      </Notice>
    );
  if (!data) return <Skeleton label="Loading your choices..." />;
  return (
    <table className={styles.switches}>
      <thead>
        <tr>
          <th scope="col">Tell me about</th>
          {channels.map((channel) => (
            <th key={channel} scope="col">
              {channelNames[channel]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {notificationTopics.map((topic) => (
          <tr key={topic}>
            <th scope="row">{topicNames[topic]}</th>
            {channels.map((channel) => (
              <td key={channel}>
                <Switch topic={topic} channel={channel} isOn={data[topic][channel]} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
