import type { QueryClient } from "@tanstack/react-query";
import { useEffect, useMemo } from "react";
import { OUTCOME_UNKNOWN } from "../../api/contract/api-error.ts";
import {
  type ApiClient,
  isChange,
  type LooseClient,
  type LooseInput,
  newIdempotencyKey,
} from "../../api/contract/client.ts";
import type { EndpointName } from "../../api/contract/endpoints.ts";
import type { User } from "../../api/contract/schemas/accounts.ts";
import type { Notify } from "../host/context.ts";
import { isOutcomeUnknown } from "./error-message.ts";
import type { KeptChange } from "./resume-change.ts";
import { sessionKey } from "./session.ts";

const TRY_EVERY_MS = 3000;
/** After this long, making the change would surprise, and the screen shows how things stand anyway. */
const KEPT_FOR_MS = 3_600_000;

/** Changes to bets and money, whose bodies hold no secret. A pool's sheet keeps its own unsaved picks, in order. */
const KEPT_WHOLE = /^\w+ \/(bets|wallet)(?!.*\/picks$)/;
/** Changes whose bodies hold a password. The API tells their outcome from the key alone. */
const KEPT_BY_KEY = /^DELETE \/users\/me$|\/me\/(password|credentials)$/;

interface Surface {
  api: ApiClient;
  queryClient: QueryClient;
  notify: Notify;
  /** Tells apart the surfaces that may share a tab's storage, such as the shell and a frame inside it. */
  place: string;
}

/** Reads the kept changes, lets `edit` alter them, and stores them again. */
function withKept(place: string, edit?: (kept: Map<string, KeptChange>) => void): KeptChange[] {
  const storageKey = `potluck:unanswered:${place}`;
  try {
    const stored: [string, KeptChange][] = JSON.parse(sessionStorage.getItem(storageKey) ?? "[]");
    const kept = new Map(stored.filter(([, { sentAt }]) => Date.now() - sentAt < KEPT_FOR_MS));
    edit?.(kept);
    if (kept.size > 0) sessionStorage.setItem(storageKey, JSON.stringify([...kept]));
    else sessionStorage.removeItem(storageKey);
    return [...kept.values()];
  } catch {
    // Where storage is blocked, a change is followed only until the page is left.
    return [];
  }
}

/**
 * Makes every change end in its true outcome. While its answer is missing, a change stays pending: the person is told
 * so, and it is sent again under the same idempotency key.
 */
function followChanges({ api, queryClient, notify, place }: Surface): ApiClient {
  const send = api as LooseClient;

  async function follow(name: EndpointName, given: LooseInput = {}): Promise<unknown> {
    if (!isChange(name)) return send(name, given);
    const userId = queryClient.getQueryData<User | null>(sessionKey)?.id;
    const request = KEPT_WHOLE.test(name) ? { params: given.params, body: given.body } : undefined;
    const id = JSON.stringify([name, request, request && userId]);
    let idempotencyKey = given.idempotencyKey ?? newIdempotencyKey();
    if (userId && (request || KEPT_BY_KEY.test(name))) {
      withKept(place, (kept) => {
        // The same request while the last is unanswered is another try at it, not a second change.
        if (request) idempotencyKey = kept.get(id)?.input.idempotencyKey ?? idempotencyKey;
        kept.set(id, { userId, name, input: { ...request, idempotencyKey }, sentAt: Date.now() });
      });
    }

    let hideNotice: ((_?: unknown) => void) | undefined;
    async function keepTrying(): Promise<boolean> {
      if (!hideNotice) {
        const until = new Promise((resolve) => (hideNotice = resolve));
        notify({ tone: "info", title: OUTCOME_UNKNOWN, detail: "Potluck isn’t answering. We’ll keep trying.", until });
      }
      for (;;) {
        await new Promise((resolve) => setTimeout(resolve, TRY_EVERY_MS));
        const session = await api("GET /auth/session").catch(() => undefined);
        // Somebody else may have signed in meanwhile, and the change is not theirs.
        if (session) return !userId || !session.user || session.user.id === userId;
      }
    }

    let isKnown = true;
    try {
      return await send(name, { keepTrying, userId, ...given, idempotencyKey });
    } catch (error) {
      isKnown = !isOutcomeUnknown(error);
      throw error;
    } finally {
      hideNotice?.();
      if (isKnown) withKept(place, (kept) => kept.delete(id));
    }
  }
  return follow as ApiClient;
}

/** The client to give to `PotluckProvider`. It also finishes the changes that a reload interrupted. */
export function useFollowedChanges({ api, queryClient, notify, place }: Surface): ApiClient {
  const followed = useMemo(() => followChanges({ api, queryClient, notify, place }), [api, queryClient, notify, place]);
  useEffect(() => {
    for (const change of withKept(place)) {
      void import("./resume-change.ts").then(({ resumeChange }) =>
        resumeChange({ api: followed, queryClient, notify }, change),
      );
    }
  }, [followed, queryClient, notify, place]);
  return followed;
}
