import { type QueryClient, useQueryClient } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { ApiError } from "../../../api/contract/api-error.ts";
import { createClient, newIdempotencyKey } from "../../../api/contract/client.ts";
import { limits } from "../../../api/contract/limits.ts";
import { pictureTooLarge } from "../../../api/contract/pictures.ts";
import type { Picture } from "../../../api/contract/schemas/comments.ts";
import { errorMessage, wasRefused } from "../../../widgets/data/error-message.ts";
import { handleSessionEnd } from "../../session/session-end.ts";
import type { ChangeDraft } from "../use-bet-draft.ts";
import { type Attached, linkProblem } from "./attached.ts";

const TIMEOUT_MS = 5 * 60_000;

interface UploadRequest {
  file: File;
  signal: AbortSignal;
  onProgress: (share: number) => void;
}

/** Stands in for `fetch`, which cannot say how much of a body has gone. */
function send(url: string, { signal }: RequestInit, { file, onProgress }: UploadRequest): Promise<Response> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", url);
    request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 0);
    request.onload = () => {
      const headers = { "content-type": request.getResponseHeader("content-type") ?? "" };
      resolve(new Response(request.responseText || null, { status: request.status, headers }));
    };
    request.onerror = reject;
    request.onabort = reject;
    signal?.addEventListener("abort", () => request.abort());
    request.send(file);
  });
}

async function uploadPicture(queryClient: QueryClient, sending: UploadRequest): Promise<Picture> {
  if (sending.file.size > limits.pictureBytes) throw new ApiError(413, { error: pictureTooLarge, code: "too_large" });
  const api = createClient({
    baseUrl: "/api",
    fetch: (url, init) => send(url, init, sending),
    onError: (error, name) => handleSessionEnd(queryClient, error, name),
  });
  return (await api("POST /pictures", { signal: sending.signal, timeoutMs: TIMEOUT_MS })).picture;
}

export interface Upload {
  key: string;
  file: File;
  abort: AbortController;
  /** From 0 to 1. */
  sent: number;
  failure?: { message: string; isRetryable: boolean };
}

export interface Attaching {
  attached: Attached;
  change: ChangeDraft<Attached>;
  /** Uploads that are in progress or have failed. One that succeeds moves into `attached`. */
  uploads: Upload[];
  /** How many more pictures fit. */
  room: number;
  addFiles: (files: File[]) => void;
  drop: (upload: Upload) => void;
  /** False while a picture is on its way or has failed, or a link is wrong. The fields say which, once sending was tried. */
  isReady: boolean;
}

const TOO_MANY_PICTURES = { message: `At most ${limits.pictures} pictures can be added.`, isRetryable: false };

/** Uploads pictures into a draft, in the order that they were chosen. */
export function useAttaching(attached: Attached, change: ChangeDraft<Attached>): Attaching {
  const queryClient = useQueryClient();
  const [uploads, setUploads] = useState<Upload[]>([]);
  const queue = useRef(Promise.resolve());
  const inFlight = uploads.filter(({ failure }) => !failure).length;
  const room = limits.pictures - attached.pictures.length - inFlight;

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
      const isRetryable = !wasRefused(error) || [401, 408, 507].includes(error.status);
      update({ failure: { message: errorMessage(error, "Please try again."), isRetryable } });
    }
  }

  function addFiles(files: File[]): void {
    // Only the first file over the limit is kept, so that its error is shown once.
    const added = files.slice(0, room + 1).map(
      (file, index): Upload => ({
        key: newIdempotencyKey(),
        file,
        abort: new AbortController(),
        sent: 0,
        failure: index < room ? undefined : TOO_MANY_PICTURES,
      }),
    );
    setUploads((all) => [...all.filter(({ failure }) => !failure || failure.isRetryable), ...added]);
    for (const upload of added) if (!upload.failure) queue.current = queue.current.then(() => run(upload));
  }

  const isReady = uploads.length === 0 && !attached.links.some(linkProblem);
  return { attached, change, uploads, room, addFiles, drop, isReady };
}
