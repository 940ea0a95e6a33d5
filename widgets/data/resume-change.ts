import type { QueryClient } from "@tanstack/react-query";
import type { ApiClient, LooseClient, LooseInput } from "../../api/contract/client.ts";
import type { EndpointName } from "../../api/contract/endpoints.ts";
import type { User } from "../../api/contract/schemas/accounts.ts";
import type { Notify } from "../host/context.ts";
import { wasRefused } from "./error-message.ts";
import { refreshAfterChange } from "./refresh.ts";
import { sessionKey, setViewer } from "./session.ts";

/** A change that has no answer yet. It is kept in the tab's storage, so that it outlives a reload. */
export interface KeptChange {
  userId: string;
  name: EndpointName;
  input: LooseInput;
  sentAt: number;
}

const subjects: Partial<Record<EndpointName, string>> = {
  "POST /wallet/deposit": "Your deposit",
  "POST /wallet/withdraw": "Your withdrawal",
  "POST /bets": "Your new bet",
  "POST /bets/{id}/join": "Your pick",
  "POST /bets/{id}/leave": "Undoing your pick",
  "PUT /bets/{id}/pick": "Changing your pick",
  "PUT /bets/{id}/results": "Entering results",
  "POST /bets/{id}/close": "Closing the betting",
  "POST /bets/{id}/resolve": "Your ruling",
  "POST /bets/{id}/dispute": "Your dispute",
  "POST /bets/{id}/vote": "Your vote",
  "POST /bets/{id}/comments": "Your comment",
  "POST /users/me/credentials": "Keeping your account",
  "PUT /users/me/password": "Changing your password",
  "DELETE /users/me": "Deleting your account",
};

function waitForViewer(queryClient: QueryClient, isWanted: (viewer?: User | null) => boolean): Promise<void> {
  return new Promise((resolve) => {
    const unsubscribe = queryClient.getQueryCache().subscribe(check);
    function check(): void {
      if (!isWanted(queryClient.getQueryData(sessionKey))) return;
      unsubscribe();
      resolve();
    }
    check();
  });
}

/** Sends a change again after a reload, once its owner is signed in, and says how it ended. */
export async function resumeChange(
  { api, queryClient, notify }: { api: ApiClient; queryClient: QueryClient; notify: Notify },
  { userId, name, input }: KeptChange,
): Promise<void> {
  const isDeletion = name === "DELETE /users/me";
  await waitForViewer(queryClient, (viewer) => viewer?.id === userId || (isDeletion && viewer === null));
  const subject = subjects[name] ?? "Your last change";
  // The form that would have shown this is gone, so the toast stays until it is dismissed.
  const until = new Promise(() => undefined);
  try {
    await (api as LooseClient)(name, input);
    notify({ tone: "success", title: `${subject} went through.`, until });
    await (isDeletion ? setViewer(queryClient, null) : refreshAfterChange(queryClient));
  } catch (error) {
    if (wasRefused(error) && error.status !== 401 && error.status !== 429) {
      // Without a body, the refusal is only about the password that was not kept.
      const detail = input.body || input.params ? error.message : "Please try again.";
      notify({ tone: "error", title: `${subject} did not go through.`, detail, until });
    } else {
      notify({
        tone: "info",
        title: `${subject} may or may not have gone through.`,
        detail: "Please check before you try again.",
        until,
      });
    }
  }
}
