import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { Icon, type IconName } from "./icon.tsx";
import "./notice.css";

type NoticeTone = "info" | "success" | "warning" | "error";

const icons: Record<NoticeTone, IconName> = { info: "info", success: "check", warning: "clock", error: "alert" };

interface NoticeProps {
  tone?: NoticeTone;
  icon?: IconName;
  title?: ReactNode;
  children?: ReactNode;
  /** Buttons or links, under the text. */
  action?: ReactNode;
  onRetry?: () => void;
  retryLabel?: string;
}

export function Notice(props: NoticeProps): ReactNode {
  const { tone = "info", icon = icons[tone], title, children, action, onRetry, retryLabel = "Try again" } = props;
  return (
    <div className="pl-notice" data-tone={tone} role={tone === "error" ? "alert" : undefined}>
      <Icon name={icon} size={22} />
      <div>
        {title && <p className="pl-notice__title">{title}</p>}
        {children && <div className="pl-notice__text">{children}</div>}
        {(onRetry || action) && (
          <div className="pl-row pl-notice__actions">
            {onRetry && (
              <Button size="small" onClick={() => onRetry()}>
                {retryLabel}
              </Button>
            )}
            {action}
          </div>
        )}
      </div>
    </div>
  );
}
