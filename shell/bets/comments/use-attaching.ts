import { useQueryClient } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { newIdempotencyKey } from "../../../api/contract/client.ts";
import { limits } from "../../../api/contract/limits.ts";
import { errorMessage, wasRefused } from "../../../widgets/data/error-message.ts";
import type { ChangeDraft } from "../use-bet-draft.ts";
import { type Attached, linkProblem } from "./attached.ts";
import { uploadPicture } from "./upload-picture.ts";

export interface Upload {
  key: string;
  file: File;
  abort: AbortController;
  /** From 0 to 1. */
  sent: number;
  failure?: { message: string; mayPass: boolean };
}

export interface Attaching {
  attached: Attached;
  change: ChangeDraft<Attached>;
  /** Under way, or failed. One that succeeds moves into `attached`. */
  uploads: Upload[];
  /** How many more pictures fit. */
  room: number;
  addFiles: (files: File[]) => void;
  drop: (upload: Upload) => void;
  /** False while a picture is on its way or a link is wrong. The fields say which, once sending was tried. */
  isReady: boolean;
}

const NO_ROOM = { message: `At most ${limits.pictures} pictures can be added.`, mayPass: false };

/** Uploads pictures into a draft, in the order that they were chosen. */
export function useAttaching(attached: Attached, change: ChangeDraft<Attached>): Attaching {
  const queryClient = useQueryClient();
  const [uploads, setUploads] = useState<Upload[]>([]);
  const line = useRef(Promise.resolve());
  const underWay = uploads.filter(({ failure }) => !failure).length;
  const room = limits.pictures - attached.pictures.length - underWay;

  function drop({ key, abort }: Upload): void {
    abort.abort();
    setUploads((all) => all.filter((each) => each.key !== key));
  }

  async function run(upload: Upload): Promise<void> {
    const update = (changes: Partial<Upload>): void =>
      setUploads((all) => all.map((each) => (each.key === upload.key ? { ...each, ...changes } : each)));
    try {
      const { file, abort } = upload;
      const picture = await uploadPicture(queryClient, {
        file,
        signal: abort.signal,
        onProgress: (sent) => update({ sent }),
      });
      change(({ pictures }) => ({ pictures: [...pictures, picture] }));
      drop(upload);
    } catch (error) {
      const mayPass = !wasRefused(error) || error.status === 401 || error.status === 408;
      update({ failure: { message: errorMessage(error, "Please try again."), mayPass } });
    }
  }

  function addFiles(files: File[]): void {
    // Of those that do not fit, the first speaks for all.
    const added = files.slice(0, room + 1).map(
      (file, index): Upload => ({
        key: newIdempotencyKey(),
        file,
        abort: new AbortController(),
        sent: 0,
        failure: index < room ? undefined : NO_ROOM,
      }),
    );
    setUploads((all) => [...all.filter(({ failure }) => !failure || failure.mayPass), ...added]);
    for (const upload of added) if (!upload.failure) line.current = line.current.then(() => run(upload));
  }

  const isReady = underWay === 0 && !attached.links.some(linkProblem);
  return { attached, change, uploads, room, addFiles, drop, isReady };
}
