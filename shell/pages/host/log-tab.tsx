import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { LogEntry } from "../../../api/contract/schemas/host.ts";
import type { HostAction } from "../../../api/contract/vocabulary.ts";
import { Loaded } from "../../../widgets/data/loaded.tsx";
import { useApi } from "../../../widgets/host/provider.tsx";
import { Pager } from "../../../widgets/ui/pager.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import { Time } from "../../../widgets/ui/time.tsx";
import { useListAddress } from "../../routing/use-list-address.ts";
import styles from "./host.module.css";

/** Each follows the host's name, and leads to the name of whoever it was about. */
const deeds: Record<HostAction, string> = {
  claimed: "claimed the site",
  host_added: "gave the host’s role to",
  host_removed: "took the host’s role from",
  role_lapsed: "to an unconfirmed address ended the host’s role of",
  suspended: "suspended",
  unsuspended: "lifted the suspension of",
  sign_in_link: "made a sign-in link for",
  bet_taken_down: "took down a bet by",
  comment_taken_down: "took down a comment by",
  name_taken_down: "took down the name of",
  report_dismissed: "dismissed a report about",
  backup: "started a backup",
};

function Entry({ action, host, person, at }: LogEntry): ReactNode {
  const doer = host?.name ?? (action === "role_lapsed" ? "A link mailed" : "The command line");
  return (
    <li className={styles.line}>
      <p>
        <b dir="auto">{doer}</b> {deeds[action]} {person && <b dir="auto">{person.name}</b>}
      </p>
      <span className="pl-muted">
        <Time at={at} />
      </span>
    </li>
  );
}

export function LogTab(): ReactNode {
  const api = useApi();
  const { page, choose } = useListAddress();
  const query = useQuery({
    queryKey: ["host", "log", page],
    queryFn: () => api("GET /host/log", { query: { page, limit: 30 } }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
  return (
    <Panel title="Log">
      <Loaded query={query} what="the log">
        {({ entries, totalPages }) => (
          <>
            <ol className="pl-list pl-small" aria-label="What hosts did, newest first">
              {entries.map((entry) => (
                <Entry key={entry.id} {...entry} />
              ))}
            </ol>
            <Pager
              label="Pages of the log"
              {...{ page, totalPages }}
              onChange={(next) => choose({ page: `${next}` })}
            />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
