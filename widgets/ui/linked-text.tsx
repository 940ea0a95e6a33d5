import type { ComponentProps, ReactNode } from "react";
import { splitAtLinks } from "../../api/contract/links.ts";

/** A link that a player posted. Its target gets no referrer, no access to this window and no search ranking. */
export function OutsideLink(props: ComponentProps<"a">): ReactNode {
  return <a {...props} target="_blank" rel="noopener noreferrer nofollow ugc" />;
}

/** What a player typed, as text, except that its web addresses can be followed. */
export function LinkedText({ text }: { text: string }): ReactNode {
  return splitAtLinks(text).map((part) =>
    part.url ? (
      <OutsideLink key={part.at} href={part.url} dir="ltr">
        {part.text}
      </OutsideLink>
    ) : (
      part.text
    ),
  );
}
