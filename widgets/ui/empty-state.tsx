import type { ReactNode } from "react";
import "./empty-state.css";
import { Icon, type IconName } from "./icon.tsx";

interface EmptyStateProps {
  title: string;
  icon?: IconName;
  children?: ReactNode;
  action?: ReactNode;
}

export function EmptyState({ title, icon = "pot", children, action }: EmptyStateProps): ReactNode {
  return (
    <div className="pl-empty">
      <span className="pl-empty__icon">
        <Icon name={icon} size={30} />
      </span>
      <p className="pl-empty__title">{title}</p>
      {children && <p className="pl-muted">{children}</p>}
      {action}
    </div>
  );
}
