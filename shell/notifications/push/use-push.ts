import { type UseMutationResult, useQuery, useQueryClient } from "@tanstack/react-query";
import type { BrowserSubscription, Subscription } from "../../../api/contract/endpoints/push.ts";
import { useChange } from "../../../widgets/data/use-change.ts";
import { useApi } from "../../../widgets/host/provider.tsx";

const queryKey = ["push-subscriptions"];

/** Why this browser cannot show notifications, with what to do about it. Undefined if it can. */
export function pushObstacle(): string | undefined {
  if (!isSecureContext) return "Notifications need HTTPS, which this site’s host has not set up.";
  if (!("PushManager" in window && "Notification" in window && "serviceWorker" in navigator)) {
    // Only Apple's browsers have `standalone`, and on a phone or tablet only home screen apps have push.
    return "standalone" in navigator && navigator.standalone === false
      ? "For notifications on an iPhone or iPad, press Share, then “Add to Home Screen”, and log in there. A guest gets a link from “Open on another device” on the account page."
      : "This browser cannot show notifications. Open the page in another, such as Chrome or Firefox.";
  }
  return Notification.permission === "denied"
    ? "Notifications are blocked for this site. Allow them in the browser’s site settings, and reload."
    : undefined;
}

async function subscribeBrowser(applicationServerKey: string): Promise<BrowserSubscription> {
  // `ready` alone would wait for ever where the worker was refused.
  await navigator.serviceWorker.register("/service-worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  // An earlier subscription may have expired, or be for another key.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  return subscription.toJSON() as BrowserSubscription;
}

export const SUBSCRIBING_FAILED = "This browser could not turn notifications on. A private window never can.";

/** The browsers that get the viewer's notifications. Undefined until they are known. */
export function useSubscriptions(): Subscription[] | undefined {
  const api = useApi();
  return useQuery({ queryKey, queryFn: () => api("GET /push/subscriptions") }).data?.subscriptions;
}

interface Push {
  /** Whether this browser gets notifications. Undefined until that is known. */
  isOn: boolean | undefined;
  /** Turns them on or off. Call it from a press, since it may show the browser's prompt. Its result is the new state. */
  change: UseMutationResult<boolean, Error, boolean>;
}

export function usePush(): Push {
  const api = useApi();
  const queryClient = useQueryClient();
  const here = useSubscriptions()?.filter(({ isCurrent }) => isCurrent);
  const change = useChange({
    async mutationFn(wanted: boolean) {
      if (!wanted) {
        for (const { id } of here ?? []) await api("DELETE /push/subscriptions/{id}", { params: { id } });
        return false;
      }
      // The prompt comes first, because Safari shows it only straight after a press.
      if (pushObstacle() || (await Notification.requestPermission()) !== "granted") return false;
      const { publicKey } = await api("GET /push/key");
      await api("POST /push/subscriptions", { body: await subscribeBrowser(publicKey) });
      return true;
    },
    onSettled: () => queryClient.invalidateQueries({ queryKey }),
  });
  return { isOn: here && here.length > 0 && !pushObstacle() && Notification.permission === "granted", change };
}
