import type { ReactNode } from "react";
import type { BadgeWording } from "../../api/contract/describe-status.ts";
import "./status-badge.css";

export function Badge({ tone = "grey", children }: { tone?: BadgeWording["tone"]; children: ReactNode }): ReactNode {
  return (
    <span className="pl-badge" data-tone={tone}>
      {children}
    </span>
  );
}

export function StatusBadge({ badge }: { badge: BadgeWording }): ReactNode {
  return <Badge tone={badge.tone}>{badge.label}</Badge>;
}
