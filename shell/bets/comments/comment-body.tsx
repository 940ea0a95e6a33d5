import type { ReactNode } from "react";
import type { CommentContent } from "../../../api/contract/schemas/comments.ts";
import { Icon } from "../../../widgets/ui/icon.tsx";
import { LinkedText, OutsideLink } from "../../../widgets/ui/linked-text.tsx";
import styles from "./comments.module.css";
import { PictureGallery } from "./picture-gallery.tsx";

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
