import type { ComponentProps, ReactNode } from "react";
import { splitAtLinks } from "../../../api/contract/links.ts";
import type { CommentContent } from "../../../api/contract/schemas/comments.ts";
import { Icon } from "../../../widgets/ui/icon.tsx";
import styles from "./comments.module.css";
import { PictureGallery } from "./picture-gallery.tsx";

/** A link that a player posted. Its target gets no referrer, no access to this window and no search ranking. */
function OutsideLink(props: ComponentProps<"a">): ReactNode {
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

export function CommentText({ text, className = "" }: { text: string | null; className?: string }): ReactNode {
  if (!text) return null;
  return (
    <p className={`pl-prose ${className}`} dir="auto">
      <LinkedText text={text} />
    </p>
  );
}

function LinkChip({ url }: { url: string }): ReactNode {
  const { host, pathname, search } = new URL(url);
  return (
    <OutsideLink href={url} className={styles.link}>
      <Icon name="link" />
      {/* Only the path may be cut short: the end of a host says whose it is. */}
      <b>{host}</b>
      <span>{`${pathname}${search}`.replace(/^\/$/, "")}</span>
    </OutsideLink>
  );
}

export function Attachments({ content: { author, pictures, links } }: { content: CommentContent }): ReactNode {
  return (
    <>
      {pictures.length > 0 && <PictureGallery pictures={pictures} owner={author.name} />}
      {links.map((url) => (
        <LinkChip key={url} url={url} />
      ))}
    </>
  );
}
