import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, useParams } from "react-router";
import { Loaded } from "../../../widgets/data/loaded.tsx";
import { useApi } from "../../../widgets/host/provider.tsx";
import { withQuery } from "../../../widgets/host/with-query.ts";
import { buttonClass } from "../../../widgets/ui/button.tsx";
import { Page } from "../../layout/page.tsx";

export default function GroupPage(): ReactNode {
  const api = useApi();
  const { id = "" } = useParams();
  const query = useQuery({ queryKey: ["groups", id], queryFn: () => api("GET /groups/{id}", { params: { id } }) });
  return (
    <Loaded query={query} what="the group">
      {({ group }) => (
        <Page title={group.name}>
          {group.canCreate && (
            <div className="pl-row">
              <Link
                to={withQuery("/create-bet", { group: group.id, kind: "pool" })}
                className={buttonClass({ variant: "primary" })}
              >
                Start a pool
              </Link>
              <Link to={withQuery("/create-bet", { group: group.id })} className={buttonClass()}>
                New bet
              </Link>
            </div>
          )}
        </Page>
      )}
    </Loaded>
  );
}
