import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Notice } from "../ui/notice.tsx";
import { Skeleton } from "../ui/skeleton.tsx";
import { errorMessage } from "./error-message.ts";

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  /** Names the data in messages: "your friends" gives "Loading your friends...". */
  what: string;
  children: (data: Data) => ReactNode;
}

/** Shows a query's skeleton, error or data, so that a list which failed to load never looks empty. */
export function Loaded<Data>({ query, what, children }: LoadedProps<Data>): ReactNode {
  if (query.isError) {
    return (
      <Notice tone="error" title={`Failed to load ${what}`} onRetry={query.refetch}>
        {errorMessage(query.error, "Please try again.")}
      </Notice>
    );
  }
  return query.data === undefined ? <Skeleton label={`Loading ${what}...`} rows={2} /> : children(query.data);
}
