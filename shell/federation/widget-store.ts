import type { ComponentType } from "react";
import type { WidgetName } from "../../api/contract/shell-routes.ts";
import { loadWidget } from "./load-widget.ts";

type WidgetState<Props> =
  { status: "loading" } | { status: "failed" } | { status: "ready"; Widget: ComponentType<Props> };

export interface WidgetStore<Props> {
  read: () => WidgetState<Props>;
  subscribe: (listener: () => void) => () => void;
  /** Starts loading, or tries again after a failure. Otherwise it does nothing. */
  load: () => void;
}

/**
 * All instances of a widget share one loading state, so one retry fixes a whole list of cards. Suspense is avoided
 * because it would add 300 ms to each load.
 */
export function createWidgetStore<Props>(name: WidgetName): WidgetStore<Props> {
  const listeners = new Set<() => void>();
  let state: WidgetState<Props> = { status: "loading" };
  let started = false;

  function setState(next: WidgetState<Props>): void {
    state = next;
    for (const listener of listeners) listener();
  }

  function load(): void {
    if (started && state.status !== "failed") return;
    started = true;
    setState({ status: "loading" });
    loadWidget<Props>(name).then(
      (Widget) => setState({ status: "ready", Widget }),
      (error: unknown) => {
        console.error(`The ${name} widget did not load.`, error);
        setState({ status: "failed" });
      },
    );
  }

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    load();
    return () => listeners.delete(listener);
  }

  return { read: () => state, subscribe, load };
}
