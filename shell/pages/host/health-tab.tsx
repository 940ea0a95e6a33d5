import { useQuery, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { BadgeWording } from "../../../api/contract/describe-status.ts";
import { DAY_MS, MINUTE_MS } from "../../../api/contract/durations.ts";
import type { Health } from "../../../api/contract/schemas/host.ts";
import { counted } from "../../../api/contract/text.ts";
import { errorMessage } from "../../../widgets/data/error-message.ts";
import { Loaded } from "../../../widgets/data/loaded.tsx";
import { useChange } from "../../../widgets/data/use-change.ts";
import { useApi } from "../../../widgets/host/provider.tsx";
import { Button } from "../../../widgets/ui/button.tsx";
import { Facts } from "../../../widgets/ui/facts.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import { Badge, StatusBadge } from "../../../widgets/ui/status-badge.tsx";
import { Time } from "../../../widgets/ui/time.tsx";
import styles from "./host.module.css";

const LOW_DISK_BYTES = 200 * 2 ** 20;
const BACKUP_POLL_MS = 1000;

const botStates: Record<Health["bots"][number]["state"], BadgeWording> = {
  starting: { tone: "yellow", label: "Starting" },
  running: { tone: "green", label: "Running" },
  stopped: { tone: "red", label: "Stopped" },
};

const names: Record<string, string> = {
  discord: "Discord",
  slack: "Slack",
  mail: "Mail",
  chat: "Chat",
  push: "Push",
  webhook: "Webhook",
};

function formatBytes(bytes: number): string {
  const power = bytes >= 2 ** 30 ? 3 : bytes >= 2 ** 20 ? 2 : 1;
  const amount = (bytes / 1024 ** power).toLocaleString(undefined, { maximumFractionDigits: 1 });
  return `${amount} ${["kB", "MB", "GB"][power - 1]}`;
}

function Server({ version, database, freeDiskBytes, sendsMail, bots }: Health): ReactNode {
  const botFacts = bots.map(({ platform, state }) => [
    `${names[platform]} bot`,
    <StatusBadge key={platform} badge={botStates[state]} />,
  ]);
  return (
    <Panel title="Server">
      {freeDiskBytes !== null && freeDiskBytes < LOW_DISK_BYTES && (
        <Notice tone="error">The disk is nearly full. When it is, nothing more can be saved.</Notice>
      )}
      <Facts
        facts={{
          Version: version,
          Database: database === "embedded" ? "Embedded" : "PostgreSQL",
          "Free disk": freeDiskBytes !== null && formatBytes(freeDiskBytes),
          Mail: sendsMail ? "Sent by SMTP" : "Not set up",
          Bots: bots.length === 0 && "None in this server",
          ...Object.fromEntries(botFacts),
        }}
      />
      {bots.some(({ state }) => state === "stopped") && (
        <Notice tone="warning">
          Potluck keeps trying to start a stopped bot. The checks below may say what is wrong.
        </Notice>
      )}
    </Panel>
  );
}

function Backups({ areDaily, last, isRunning, failure }: Health["backups"]): ReactNode {
  const api = useApi();
  const queryClient = useQueryClient();
  const { mutate, isPending, error } = useChange({
    mutationFn: () => api("POST /host/backups"),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ["host"] }),
  });
  const problem = error ? errorMessage(error, "Please try again.") : failure;
  return (
    <Panel title="Backups">
      <div aria-live="polite">
        <Facts
          facts={{
            "Last backup": last ? <Time at={last.at} /> : "None yet",
            Size: last && formatBytes(last.bytes),
            File: last?.file,
            "Daily backups": areDaily ? "On" : "Off",
          }}
        />
      </div>
      {areDaily && last && Date.now() - Date.parse(last.at) > 2 * DAY_MS && (
        <Notice tone="warning">No daily backup was made for two days. Back up now, to see what stops it.</Notice>
      )}
      {problem && (
        <Notice tone="error" title="The backup failed">
          {problem}
        </Notice>
      )}
      <div>
        <Button variant="primary" icon="download" busy={isPending || isRunning} onClick={() => mutate()}>
          {isRunning ? "Backing up..." : "Back up now"}
        </Button>
      </div>
      <p className="pl-muted pl-small">The file stays on the server, which keeps the last three that are made here.</p>
    </Panel>
  );
}

/** They call Discord and Slack, so they run only when asked. */
function Checks(): ReactNode {
  const api = useApi();
  const { data, mutate, isPending, error } = useChange({
    mutationFn: () => api("GET /host/checks", { timeoutMs: MINUTE_MS }),
  });
  return (
    <Panel title="Checks">
      <p className="pl-muted pl-small">
        Whether the site’s address leads here, and the bots’ tokens and scopes are right.
      </p>
      {error && <Notice tone="error">{errorMessage(error, "Failed to run the checks.")}</Notice>}
      {data && (
        <ul className="pl-list pl-small" aria-label="Results of the checks">
          {data.checks.map(({ ok, text }) => (
            <li key={text} className={styles.line}>
              <p>{text}</p>
              <Badge tone={ok ? "green" : "red"}>{ok ? "OK" : "Mend"}</Badge>
            </li>
          ))}
        </ul>
      )}
      <div>
        <Button icon="check" busy={isPending} onClick={() => mutate()}>
          Run the checks
        </Button>
      </div>
    </Panel>
  );
}

function FailedDeliveries({ failedDeliveries }: Health): ReactNode {
  return (
    <Panel title="Failed deliveries">
      {failedDeliveries.length === 0 ? (
        <p className="pl-muted">No mail, push, chat message or webhook of the last week is failing.</p>
      ) : (
        <ul className="pl-list pl-small" aria-label="Failed deliveries, by cause">
          {failedDeliveries.map(({ channel, failure, count, givenUp, lastAt }) => (
            <li key={`${channel} ${failure}`} className={styles.line}>
              <p>
                <b>{names[channel] ?? channel}</b>: {failure}
              </p>
              <span className="pl-muted">
                {counted(count, "message")}, {givenUp} given up. Latest: <Time at={lastAt} />
              </span>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}

export function HealthTab(): ReactNode {
  const api = useApi();
  const query = useQuery({
    queryKey: ["host", "health"],
    queryFn: () => api("GET /host/health"),
    staleTime: 0,
    refetchInterval: ({ state }) => (state.data?.backups.isRunning ? BACKUP_POLL_MS : MINUTE_MS),
  });
  return (
    <Loaded query={query} what="the server’s health">
      {(health) => (
        <>
          <Server {...health} />
          <Backups {...health.backups} />
          <FailedDeliveries {...health} />
          <Checks />
        </>
      )}
    </Loaded>
  );
}
