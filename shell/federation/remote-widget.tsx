import { Component, type ReactNode, useSyncExternalStore } from "react";
import { Button } from "../../widgets/ui/button.tsx";
import { Notice } from "../../widgets/ui/notice.tsx";
import { Skeleton } from "../../widgets/ui/skeleton.tsx";
import "./shared-styles.ts";
import type { WidgetStore } from "./widget-store.ts";

function WidgetFailure({ label, onRetry }: { label: string; onRetry: () => void }): ReactNode {
  // After an upgrade the files that this page knows of are gone, and only a reload learns the new ones.
  const reload = (
    <Button size="small" variant="quiet" onClick={() => location.reload()}>
      Reload page
    </Button>
  );
  return (
    <Notice tone="error" title={`We couldn’t load ${label}`} onRetry={onRetry} action={reload}>
      The rest of the page still works. Check your connection and try again.
    </Notice>
  );
}

interface BoundaryProps {
  label: string;
  children: ReactNode;
}

/** A widget that throws while rendering takes only its own box down. */
class WidgetBoundary extends Component<BoundaryProps, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    return <WidgetFailure label={this.props.label} onRetry={() => this.setState({ crashed: false })} />;
  }
}

interface RemoteWidgetProps<Props> {
  store: WidgetStore<Props>;
  /** Names the widget to a person: "your wallet". */
  label: string;
  props: Props;
}

export function RemoteWidget<Props extends object>({ store, label, props }: RemoteWidgetProps<Props>): ReactNode {
  const state = useSyncExternalStore(store.subscribe, store.read);
  if (state.status === "loading") return <Skeleton label={`Loading ${label}…`} />;
  if (state.status === "failed") return <WidgetFailure label={label} onRetry={store.load} />;
  return (
    <WidgetBoundary label={label}>
      <state.Widget {...props} />
    </WidgetBoundary>
  );
}
