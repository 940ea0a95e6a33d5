import type { ComponentProps, ReactNode } from "react";

export type HeadingLevel = 1 | 2 | 3 | 4;

/** A heading whose level is a prop, because only the page around a widget knows which level fits. */
export function Heading({ level, ...rest }: { level: HeadingLevel } & ComponentProps<"h2">): ReactNode {
  const Tag = `h${level}` as const;
  return <Tag {...rest} />;
}
