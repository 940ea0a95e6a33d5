import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { useMyGroups } from "../../../widgets/data/groups.ts";
import { Loaded } from "../../../widgets/data/loaded.tsx";
import { useApi } from "../../../widgets/host/provider.tsx";
import { Page } from "../../layout/page.tsx";
import { groupPath } from "../../routing/paths.ts";
import { NewWebhook } from "./new-webhook.tsx";
import { POLL_MS, WebhookPanel } from "./webhook-panel.tsx";

export default function WebhooksPage(): ReactNode {
  const api = useApi();
  const [search] = useSearchParams();
  const query = useQuery({
    queryKey: ["webhooks"],
    queryFn: () => api("GET /webhooks"),
    refetchInterval: POLL_MS,
  });
  const groups = useMyGroups().data ?? [];
  const organised = groups.filter(({ role }) => role === "organiser");
  const cameFrom = organised.find(({ id }) => id === search.get("group"));
  return (
    <Page
      title="Webhooks"
      lead="Potluck posts to a server of yours when something happens in a bet."
      back={cameFrom ? { to: groupPath(cameFrom.id), label: "Group" } : { to: "/account", label: "Account" }}
      width="medium"
    >
      <Loaded query={query} what="your webhooks">
        {({ webhooks }) =>
          webhooks.map((webhook) => (
            <WebhookPanel key={webhook.id} webhook={webhook} group={groups.find(({ id }) => id === webhook.groupId)} />
          ))
        }
      </Loaded>
      <NewWebhook groups={organised} suggestedGroup={cameFrom} />
    </Page>
  );
}
