import { type UseMutationResult, useQueryClient } from "@tanstack/react-query";
import type { User } from "../../../api/contract/schemas/accounts.ts";
import { describeFailure } from "../../../widgets/data/error-message.ts";
import { sessionKey } from "../../../widgets/data/session.ts";
import { useChange } from "../../../widgets/data/use-change.ts";
import { useApi, useNotify } from "../../../widgets/host/provider.tsx";

/** Set in the tab's storage when a visitor finishes or skips the tutorial, since they have no account to save it to. */
export const TUTORIAL_SEEN_KEY = "potluck-tutorial-seen";

export function useCompleteTutorial(): UseMutationResult<User, Error, void> {
  const api = useApi();
  const notify = useNotify();
  const queryClient = useQueryClient();
  return useChange({
    mutationFn: () => api("PUT /users/me/profile", { body: { tutorial_completed: true } }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: sessionKey }),
    onError: (error) => notify({ tone: "error", ...describeFailure(error, "Failed to update profile") }),
  });
}
