import type { ReactNode } from "react";
import { Button } from "../../../widgets/ui/button.tsx";
import { Icon } from "../../../widgets/ui/icon.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import styles from "./pictures.module.css";
import type { Attaching, Upload } from "./use-attaching.ts";

function Remove({ label, onClick }: { label: string; onClick: () => void }): ReactNode {
  return (
    <button type="button" className={styles.remove} aria-label={label} onClick={onClick}>
      <Icon name="close" />
    </button>
  );
}

function Failure({ upload, attaching }: { upload: Upload; attaching: Attaching }): ReactNode {
  function retry(): void {
    attaching.drop(upload);
    attaching.addFiles([upload.file]);
  }
  return (
    <Notice
      tone="error"
      title={`“${upload.file.name}” was not added`}
      onRetry={upload.failure?.isRetryable ? retry : undefined}
      action={
        <Button size="small" onClick={() => attaching.drop(upload)}>
          Dismiss
        </Button>
      }
    >
      {upload.failure?.message}
    </Notice>
  );
}

/** A draft's pictures: those that are ready, those on their way, and why any was not added. */
export function PicturePreviews({ attaching, onRemoved }: { attaching: Attaching; onRemoved: () => void }): ReactNode {
  const { attached, uploads, change, drop } = attaching;
  const inFlight = uploads.filter(({ failure }) => !failure);
  return (
    <>
      {attached.pictures.length + inFlight.length > 0 && (
        <ul className={styles.tiles} aria-label="Pictures to send">
          {attached.pictures.map(({ id, thumbnailUrl }, index) => (
            <li key={id} className={styles.tile}>
              <img src={thumbnailUrl} alt={`Preview ${index + 1}`} />
              <Remove
                label={`Remove picture ${index + 1}`}
                onClick={() => {
                  change(({ pictures }) => ({ pictures: pictures.filter((picture) => picture.id !== id) }));
                  onRemoved();
                }}
              />
            </li>
          ))}
          {inFlight.map((upload) => (
            <li key={upload.key} className={`${styles.tile} ${styles.waiting}`}>
              {upload.sent < 1 ? `${Math.round(upload.sent * 100)}%` : "Preparing"}
              <progress
                aria-label={`Uploading ${upload.file.name}`}
                value={upload.sent < 1 ? upload.sent : undefined}
              />
              <Remove
                label={`Stop uploading ${upload.file.name}`}
                onClick={() => {
                  drop(upload);
                  onRemoved();
                }}
              />
            </li>
          ))}
        </ul>
      )}
      {uploads.map((upload) => upload.failure && <Failure key={upload.key} upload={upload} attaching={attaching} />)}
    </>
  );
}
