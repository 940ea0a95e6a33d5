import type { QueryClient } from "@tanstack/react-query";
import { ApiError } from "../../../api/contract/api-error.ts";
import { createClient } from "../../../api/contract/client.ts";
import { limits } from "../../../api/contract/limits.ts";
import { pictureTooLarge } from "../../../api/contract/pictures.ts";
import type { Picture } from "../../../api/contract/schemas/comments.ts";
import { noticeSessionEnd } from "../../session/session-end.ts";

const TIMEOUT_MS = 5 * 60_000;

interface Sending {
  file: File;
  signal: AbortSignal;
  onProgress: (share: number) => void;
}

/** Stands in for `fetch`, which cannot say how much of a body has gone. */
function send(url: string, { signal }: RequestInit, { file, onProgress }: Sending): Promise<Response> {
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

export async function uploadPicture(queryClient: QueryClient, sending: Sending): Promise<Picture> {
  if (sending.file.size > limits.pictureBytes) throw new ApiError(413, { error: pictureTooLarge, code: "too_large" });
  const api = createClient({
    baseUrl: "/api",
    fetch: (url, init) => send(url, init, sending),
    onError: (error, name) => noticeSessionEnd(queryClient, error, name),
  });
  return (await api("POST /pictures", { signal: sending.signal, timeoutMs: TIMEOUT_MS })).picture;
}
