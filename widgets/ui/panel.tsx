import type { ComponentProps, ReactNode } from "react";
import { Heading, type HeadingLevel } from "./heading.tsx";
import "./panel.css";

interface PanelProps extends Omit<ComponentProps<"section">, "title"> {
  title?: ReactNode;
  headingLevel?: HeadingLevel;
  /** Shown opposite the title. */
  action?: ReactNode;
  /** Adds the checked tablecloth border, which marks the most important panel on a page. */
  cloth?: boolean;
}

export function Panel(props: PanelProps): ReactNode {
  const { title, headingLevel = 2, action, cloth, className = "", children, ...rest } = props;
  return (
    <section {...rest} className={`pl-panel pl-stack${cloth ? " pl-panel--cloth" : ""} ${className}`}>
      {title && (
        <div className="pl-row pl-row--spread">
          <Heading level={headingLevel} className="pl-panel__title">
            {title}
          </Heading>
          {action}
        </div>
      )}
      {children}
    </section>
  );
}
