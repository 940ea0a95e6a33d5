import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Loaded } from "../data/loaded.tsx";
import { useApi } from "../host/provider.tsx";
import { FriendActionButton } from "../people/person-button.tsx";
import type { FriendActions } from "../people/use-friend-actions.ts";
import { Pager } from "../ui/pager.tsx";
import { PersonRow } from "./person-row.tsx";

/** The list starts collapsed, since nobody wants to see these names on every visit. */
export function BlockedPeople({ actions }: { actions: FriendActions }): ReactNode {
  const api = useApi();
  const [page, setPage] = useState(1);
  const blocked = useQuery({
    queryKey: ["friends", "blocks", page],
    queryFn: () => api("GET /friends/blocks", { query: { page, limit: 10 } }),
    placeholderData: keepPreviousData,
  });
  if (page > 1 && page > (blocked.data?.totalPages ?? page)) setPage(page - 1);
  if (!blocked.isError && !blocked.data?.total) return null;
  return (
    <details className="pl-disclosure">
      <summary>Blocked people</summary>
      <Loaded query={blocked} what="blocked people">
        {({ people, totalPages }) => (
          <div className="pl-stack">
            <ul className="pl-list" aria-label="Blocked people">
              {people.map((person) => (
                <PersonRow key={person.id} person={person} hasProfile={false}>
                  <FriendActionButton {...{ actions, person }} change="unblock" label="Unblock" />
                </PersonRow>
              ))}
            </ul>
            <Pager label="Pages of blocked people" page={page} totalPages={totalPages} onChange={setPage} />
          </div>
        )}
      </Loaded>
    </details>
  );
}
