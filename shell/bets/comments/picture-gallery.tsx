import { type ReactNode, useState } from "react";
import type { Picture } from "../../../api/contract/schemas/comments.ts";
import { Button, buttonClass } from "../../../widgets/ui/button.tsx";
import { Dialog } from "../../../widgets/ui/dialog.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { Spinner } from "../../../widgets/ui/spinner.tsx";
import styles from "./pictures.module.css";

function FullPicture({ picture: { url, width, height }, alt }: { picture: Picture; alt: string }): ReactNode {
  const [state, setState] = useState<"loading" | "shown" | "failed">("loading");
  if (state === "failed") {
    return (
      <Notice tone="error" title="Failed to load the picture" onRetry={() => setState("loading")}>
        It may have been deleted.
      </Notice>
    );
  }
  return (
    <div className={styles.full} data-long={height > 3 * width || undefined}>
      {state === "loading" && <Spinner label="Loading the picture..." />}
      <img
        src={url}
        alt={alt}
        hidden={state === "loading"}
        onLoad={() => setState("shown")}
        onError={() => setState("failed")}
      />
    </div>
  );
}

/** Thumbnails, each of which opens its picture in full. */
export function PictureGallery({ pictures, owner }: { pictures: Picture[]; owner: string }): ReactNode {
  const [shownAt, setShownAt] = useState(-1);
  const shown = pictures[shownAt];
  const several = pictures.length > 1;
  const nameOf = (index: number): string =>
    `Picture ${several ? `${index + 1} of ${pictures.length} ` : ""}from ${owner}`;
  const step = (by: number): void => setShownAt((shownAt + by + pictures.length) % pictures.length);
  return (
    <div className={styles.gallery}>
      <div className={styles.tiles}>
        {pictures.map(({ id, thumbnailUrl }, index) => (
          <button key={id} type="button" className={styles.tile} onClick={() => setShownAt(index)}>
            <img src={thumbnailUrl} alt={nameOf(index)} loading="lazy" />
          </button>
        ))}
      </div>
      <Dialog open={shown !== undefined} title={nameOf(shownAt)} onClose={() => setShownAt(-1)}>
        {shown && <FullPicture key={shown.id} picture={shown} alt={nameOf(shownAt)} />}
        <div className="pl-row pl-row--fill">
          {several && <Button size="small" icon="arrow-left" aria-label="Previous picture" onClick={() => step(-1)} />}
          <a href={shown?.url} target="_blank" rel="noopener" className={buttonClass({ size: "small" })}>
            Open full size
          </a>
          {several && <Button size="small" icon="arrow-right" aria-label="Next picture" onClick={() => step(1)} />}
        </div>
      </Dialog>
    </div>
  );
}
