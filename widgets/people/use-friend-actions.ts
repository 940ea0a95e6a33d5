import { useMutationState, useQueryClient } from "@tanstack/react-query";
import type { ApiClient } from "../../api/contract/client.ts";
import type { Person } from "../../api/contract/schemas/accounts.ts";
import { errorMessage } from "../data/error-message.ts";
import { refreshAfterChange } from "../data/refresh.ts";
import { useChange } from "../data/use-change.ts";
import { useApi, useNotify } from "../host/provider.tsx";

export type FriendChange = "request" | "accept" | "decline" | "withdraw" | "remove" | "block" | "unblock";

/** Makes the change, and returns the text of the toast that confirms it. */
async function send(api: ApiClient, change: FriendChange, { id, name }: Person): Promise<string> {
  const [params, body] = [{ id }, { userId: id }];
  const nowFriends = `You and ${name} are now friends`;
  switch (change) {
    case "request": {
      const { friendshipStatus } = await api("POST /friends/requests", { body });
      return friendshipStatus === "accepted" ? nowFriends : `Friend request sent to ${name}`;
    }
    case "accept":
      return api("POST /friends/requests/{id}/accept", { params }).then(() => nowFriends);
    case "decline":
      return api("POST /friends/requests/{id}/decline", { params }).then(() => "Request declined");
    case "withdraw":
      return api("DELETE /friends/requests/{id}", { params }).then(() => "Request withdrawn");
    case "remove":
      return api("DELETE /friends/{id}", { params }).then(() => `Removed ${name}`);
    case "block":
      return api("POST /friends/blocks", { body }).then(() => `Blocked ${name}`);
    case "unblock":
      return api("DELETE /friends/blocks/{id}", { params }).then(() => `Unblocked ${name}`);
  }
}

interface ChangeRequest {
  change: FriendChange;
  person: Person;
}

export interface FriendActions {
  run(change: FriendChange, person: Person): void;
  isBusy(change: FriendChange, person: Person): boolean;
}

const mutationKey = ["friends"];

/** A change usually removes the button that made it. Focus then moves to `fallbackFocus`, so it stays in the widget. */
export function useFriendActions(fallbackFocus: () => HTMLElement | null): FriendActions {
  const api = useApi();
  const notify = useNotify();
  const queryClient = useQueryClient();
  const pending = useMutationState({
    filters: { mutationKey, status: "pending" },
    select: ({ state }) => state.variables as ChangeRequest,
  });
  const { mutate } = useChange({
    mutationKey,
    mutationFn: ({ change, person }: ChangeRequest) => send(api, change, person),
    onSuccess: (title) => notify({ tone: "success", title }),
    onError: (error) => notify({ tone: "error", title: errorMessage(error, "That did not work. Please try again.") }),
    async onSettled() {
      await refreshAfterChange(queryClient);
      setTimeout(() => {
        const isLost = document.activeElement === document.body;
        if (isLost) fallbackFocus()?.focus({ preventScroll: true });
      }, 100);
    },
  });
  return {
    run: (change, person) => mutate({ change, person }),
    isBusy: (change, { id }) => pending.some((request) => request.change === change && request.person.id === id),
  };
}
