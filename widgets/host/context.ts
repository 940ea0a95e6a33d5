import { createContext } from "react";
import type { ApiClient } from "../../api/contract/client.ts";

export interface Toast {
  tone: "success" | "error" | "info";
  title: string;
  detail?: string;
  /** Keeps the toast up until this resolves, instead of for a few seconds. */
  until?: Promise<unknown>;
}

export type Notify = (toast: Toast) => void;

/**
 * Given by a page that is not Potluck's own. The widgets then leave signing in to that page, and open Potluck's own
 * window for rulings, results and withdrawals.
 */
export interface Outside {
  /** Where Potluck is, such as `https://bets.example.com`. */
  url: string;
  /**
   * Called from a click handler, so it may open a popup. `page` is the path on Potluck that offers the same action.
   * Returns false if signing in could not start. The widget then links to that page, as it does without `signIn`.
   */
  signIn?: (page: string) => boolean;
}

export interface Host {
  api: ApiClient;
  notify: Notify;
  outside?: Outside;
  /**
   * Makes the browser's Back call `close` instead of leaving the page, until the returned function is called.
   * Only the shell gives it: another site's history is not ours to add to.
   */
  interceptBack?: (close: () => void) => () => void;
}

/** Federation shares this module as a singleton, because a second copy would create a second, empty context. */
export const HostContext = createContext<Host | null>(null);
