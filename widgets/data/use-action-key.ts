import { useState } from "react";
import { newIdempotencyKey } from "../../api/contract/client.ts";

interface ActionKey {
  /** The same key for as long as the input stays the same, so a retry after a lost answer acts once. */
  keyFor: (input: unknown) => string;
  /** Call after a success: the same input is then a new action. */
  done: () => void;
}

function createActionKey(): ActionKey {
  let last: { input: string; key: string } | undefined;
  return {
    keyFor(given) {
      const input = JSON.stringify([given]);
      if (last?.input !== input) last = { input, key: newIdempotencyKey() };
      return last.key;
    },
    done() {
      last = undefined;
    },
  };
}

/** Gives each action that the user intends one idempotency key, however often it is retried. */
export const useActionKey = (): ActionKey => useState(createActionKey)[0];
