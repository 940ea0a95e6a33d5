import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { isApiError } from "../../../api/contract/api-error.ts";
import type { Group } from "../../../api/contract/schemas/groups.ts";
import { type WebhookEvent, webhookEvents } from "../../../api/contract/vocabulary.ts";
import { errorMessage } from "../../../widgets/data/error-message.ts";
import { useChange } from "../../../widgets/data/use-change.ts";
import { useApi } from "../../../widgets/host/provider.tsx";
import { Button } from "../../../widgets/ui/button.tsx";
import { CheckField } from "../../../widgets/ui/check-field.tsx";
import { Select, TextField } from "../../../widgets/ui/field.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import { ShownOnce } from "../account/secret.tsx";
import styles from "./webhooks.module.css";

const meanings: Record<WebhookEvent, string> = {
  "bet.created": "A bet or a pool is made",
  "bet.joined": "Someone joins",
  "bet.closed": "Betting closes",
  "bet.ruled": "A result is declared",
  "bet.disputed": "A player disputes it",
  "bet.final": "The result stands for good",
  "bet.cancelled": "Every stake is refunded",
  "pool.results": "A pool’s results are entered",
};

interface NewWebhookProps {
  /** Those that the viewer organises. */
  groups: Group[];
  suggestedGroup: Group | undefined;
}

export function NewWebhook({ groups, suggestedGroup }: NewWebhookProps): ReactNode {
  const api = useApi();
  const queryClient = useQueryClient();
  const [url, setUrl] = useState("");
  const [chosenGroupId, setGroupId] = useState<string>();
  const [events, setEvents] = useState<WebhookEvent[]>([...webhookEvents]);
  const groupId = chosenGroupId ?? suggestedGroup?.id ?? "";
  const { data, mutate, reset, error, isPending } = useChange({
    mutationFn: () => api("POST /webhooks", { body: { url, events, groupId: groupId || null } }),
    onSuccess: () => setUrl(""),
    onSettled: () => void queryClient.invalidateQueries({ queryKey: ["webhooks"] }),
    // The secret is forgotten as soon as its dialog closes.
    gcTime: 0,
  });
  const problem = error && errorMessage(error, "Failed to add the webhook.");
  const isAboutUrl = isApiError(error) && error.field === "url";
  return (
    <Panel cloth title="Add a webhook">
      <form
        className="pl-stack"
        noValidate
        onChange={reset}
        onSubmit={(event) => {
          event.preventDefault();
          mutate();
        }}
      >
        <TextField
          label="Address"
          type="url"
          placeholder="https://example.com/potluck"
          hint="It gets each event as JSON, with the bet as you can see it."
          autoComplete="off"
          required
          value={url}
          error={isAboutUrl ? problem : null}
          onChange={({ target }) => setUrl(target.value)}
        />
        <Select
          label="Which bets?"
          hint={groups.length === 0 && "A group’s organiser can also follow all of its bets."}
          value={groupId}
          onChange={({ target }) => setGroupId(target.value)}
        >
          <option value="">Bets that you create</option>
          {groups.map(({ id, name }) => (
            <option key={id} value={id}>
              Bets in {name}
            </option>
          ))}
        </Select>
        <fieldset className={styles.events}>
          <legend className="pl-field__label">Events</legend>
          {webhookEvents.map((event) => (
            <CheckField
              key={event}
              label={event}
              hint={meanings[event]}
              checked={events.includes(event)}
              onChange={(isOn) => setEvents(isOn ? [...events, event] : events.filter((each) => each !== event))}
            />
          ))}
        </fieldset>
        {problem && !isAboutUrl && <Notice tone="error">{problem}</Notice>}
        <div>
          <Button type="submit" variant="primary" icon="plus" busy={isPending}>
            Add webhook
          </Button>
        </div>
      </form>
      <ShownOnce what="secret" text={data?.secret} onClose={reset}>
        Give it to a Standard Webhooks library on your server, which then checks that each event comes from Potluck.
      </ShownOnce>
    </Panel>
  );
}
