import {
  keepPreviousData,
  type UseMutationResult,
  type UseQueryResult,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import type { ApiClient } from "../../../api/contract/client.ts";
import type { Group } from "../../../api/contract/schemas/groups.ts";
import { Loaded } from "../../../widgets/data/loaded.tsx";
import { refreshAfterChange } from "../../../widgets/data/refresh.ts";
import { useChange } from "../../../widgets/data/use-change.ts";
import { useApi, useNotify } from "../../../widgets/host/provider.tsx";

/** Live hints go to members, so an outsider's page asks again this often. */
export const OUTSIDER_POLL_MS = 30_000;

export type GroupCall<Answer> = (api: ApiClient, call: { params: { id: string } }) => Promise<Answer>;

/** Reads one part of a group, such as its table. The last page stays on screen while the next one loads. */
export function useGroupPart<Answer>(group: Group, key: unknown[], read: GroupCall<Answer>): UseQueryResult<Answer> {
  const api = useApi();
  return useQuery({
    queryKey: ["groups", group.id, ...key],
    queryFn: () => read(api, { params: { id: group.id } }),
    placeholderData: keepPreviousData,
    refetchInterval: !group.role && OUTSIDER_POLL_MS,
  });
}

/** Unlike `Loaded`, it keeps what was read when a refresh fails, so a dropped connection is one message and not five. */
export const LoadedPart: typeof Loaded = (props) =>
  props.query.data === undefined ? <Loaded {...props} /> : props.children(props.query.data);

export interface GroupChange {
  send: GroupCall<unknown>;
  success: string;
  onDone?: () => unknown;
}

/** Sends one change to a group, then refreshes everything on screen. */
export function useGroupChange(
  group: Group,
  { send, success, onDone }: GroupChange,
): UseMutationResult<unknown, Error, void> {
  const api = useApi();
  const notify = useNotify();
  const queryClient = useQueryClient();
  return useChange({
    mutationFn: () => send(api, { params: { id: group.id } }),
    async onSuccess() {
      notify({ tone: "success", title: success });
      await onDone?.();
      await refreshAfterChange(queryClient);
    },
  });
}
