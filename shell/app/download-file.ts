import { ApiError } from "../../api/contract/api-error.ts";

/** Long enough for a browser that first asks where to save. */
const KEEP_FILE_MS = 600_000;

/** Fetches the file rather than linking to it, because a link would save an error response as the file. */
export async function downloadFile(address: string): Promise<void> {
  const response = await fetch(address);
  if (!response.ok) throw new ApiError(response.status, await response.json());
  const [, fileName] = response.headers.get("content-disposition")?.split('"') ?? [];
  if (!fileName) throw new Error("Something other than Potluck answered");
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}
