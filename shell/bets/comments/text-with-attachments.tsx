import { type ComponentProps, type ReactNode, type SyntheticEvent, useRef, useState } from "react";
import { limits } from "../../../api/contract/limits.ts";
import { pictureTypes } from "../../../api/contract/pictures.ts";
import { Button } from "../../../widgets/ui/button.tsx";
import { TextArea, TextField } from "../../../widgets/ui/field.tsx";
import { linkProblem } from "./attached.ts";
import styles from "./comments.module.css";
import { PicturePreviews } from "./picture-previews.tsx";
import type { Attaching } from "./use-attaching.ts";

interface TextWithAttachmentsProps extends ComponentProps<typeof TextArea> {
  attaching: Attaching;
  /** Whether the user has tried to send. Errors that block sending are shown only after that. */
  wasTried: boolean;
  /** Sits opposite the buttons that attach. */
  action?: ReactNode;
}

/** A text area that takes links, and pictures that are picked, pasted or dropped. */
export function TextWithAttachments({ attaching, wasTried, action, ...text }: TextWithAttachmentsProps): ReactNode {
  const { attached, change, uploads, room, addFiles } = attaching;
  const picker = useRef<HTMLInputElement>(null);
  const pictureButton = useRef<HTMLButtonElement>(null);
  const [newLinkAt, setNewLinkAt] = useState<number>();
  const keepFocus = (): void => pictureButton.current?.focus();

  function takeFiles(event: SyntheticEvent, { files, types }: DataTransfer): void {
    // Text copied from a spreadsheet or a document comes with a picture of itself.
    if (files.length === 0 || (types.includes("text/plain") && types.includes("text/html") && event.type === "paste"))
      return;
    event.preventDefault();
    addFiles([...files]);
  }

  function addLink(): void {
    setNewLinkAt(attached.links.length);
    change(({ links }) => ({ links: [...links, ""] }));
  }

  function removeLink(index: number): void {
    change(({ links }) => ({ links: links.filter((_, at) => at !== index) }));
    keepFocus();
  }

  return (
    <div className="pl-stack pl-stack--tight">
      <TextArea
        {...text}
        dir="auto"
        onPaste={(event) => takeFiles(event, event.clipboardData)}
        onDrop={(event) => takeFiles(event, event.dataTransfer)}
      />
      {[...attached.links.entries()].map(([index, typed]) => (
        <div key={index} className={styles.linkField}>
          <TextField
            label={`Link ${index + 1}`}
            hideLabel
            placeholder="example.com/results"
            inputMode="url"
            autoCapitalize="none"
            spellCheck={false}
            autoFocus={index === newLinkAt}
            value={typed}
            error={wasTried ? linkProblem(typed) : null}
            onChange={({ target }) =>
              change(({ links }) => ({ links: links.map((link, at) => (at === index ? target.value : link)) }))
            }
          />
          <Button
            variant="quiet"
            icon="close"
            aria-label={`Remove link ${index + 1}`}
            onClick={() => removeLink(index)}
          />
        </div>
      ))}
      <PicturePreviews attaching={attaching} onRemoved={keepFocus} />
      {wasTried && uploads.length > 0 && (
        <p className="pl-field__error" role="alert">
          {uploads.some(({ failure }) => failure)
            ? "Nothing was sent, because a picture is missing. Try it again or dismiss it, then send."
            : "A picture is still on its way. Send again once it shows."}
        </p>
      )}
      <div className={styles.tools}>
        <Button
          ref={pictureButton}
          variant="quiet"
          size="small"
          icon="camera"
          aria-label="Add a picture"
          onClick={() => picker.current?.click()}
        >
          Picture
        </Button>
        {attached.links.length < limits.links && (
          <Button variant="quiet" size="small" icon="link" aria-label="Add a link" onClick={addLink}>
            Link
          </Button>
        )}
        {action}
      </div>
      {/* Naming the types, where `image/*` would do, makes an iPhone hand over its HEIC photos as JPEG. */}
      <input
        ref={picker}
        type="file"
        hidden
        multiple={room > 1}
        accept={pictureTypes.join()}
        onChange={({ target }) => {
          addFiles([...(target.files ?? [])]);
          target.value = "";
        }}
      />
    </div>
  );
}
