import type { ReactNode } from "react";
import type { Outside } from "../host/context.ts";
import { type ButtonLook, buttonClass } from "./button.tsx";

export const ownUrl = (outside: Outside, page: string): string => outside.url.replace(/\/$/, "") + page;

/** Opens a page of Potluck's own site in a new window, from a control that is not a link. */
export const openOwnWindow = (outside: Outside, page: string): void =>
  void open(ownUrl(outside, page), "_blank", "noopener");

/** Opens Potluck's own site in a new window. It looks like a button but is a link, which popup blockers allow. */
export function OwnWindowLink({
  href,
  children,
  ...look
}: ButtonLook & { href: string; children: ReactNode }): ReactNode {
  return (
    <a className={buttonClass(look)} href={href} target="_blank" rel="noopener">
      <span>
        {children} <span aria-hidden="true">↗</span>
      </span>
      <span className="pl-sr-only">(opens Potluck in a new window)</span>
    </a>
  );
}
