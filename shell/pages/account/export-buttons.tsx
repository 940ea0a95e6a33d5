import type { ReactNode } from "react";
import { ApiError } from "../../../api/contract/api-error.ts";
import type { User } from "../../../api/contract/schemas/accounts.ts";
import type { ExportQuery } from "../../../api/contract/schemas/personal-data.ts";
import { errorMessage } from "../../../widgets/data/error-message.ts";
import { useChange } from "../../../widgets/data/use-change.ts";
import { Button } from "../../../widgets/ui/button.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { deviceTimeZone } from "./profile-form.tsx";

/** Long enough for a browser that first asks where to save. */
const KEEP_FILE_MS = 600_000;

/** Fetches the file rather than linking to it, because a link would save an error response as the file. */
async function download(query: { format: ExportQuery["format"]; timeZone: string }): Promise<void> {
  const response = await fetch(`/api/users/me/export?${new URLSearchParams(query)}`);
  if (!response.ok) throw new ApiError(response.status, await response.json());
  const [, fileName] = response.headers.get("content-disposition")?.split('"') ?? [];
  if (!fileName) throw new Error("Something other than Potluck answered");
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

export function ExportButtons({ user }: { user: User }): ReactNode {
  const { mutate, variables, error, isPending } = useChange({
    mutationFn: (format: ExportQuery["format"]) =>
      download({ format, timeZone: user.timeZone ?? deviceTimeZone() ?? "UTC" }),
  });
  return (
    <>
      <div className="pl-row pl-row--fill">
        {(["csv", "json"] as const).map((format) => (
          <Button key={format} size="small" busy={isPending && variables === format} onClick={() => mutate(format)}>
            Export {format.toUpperCase()}
          </Button>
        ))}
      </div>
      {error && (
        <Notice tone="error" title="Failed to export your data">
          {errorMessage(error, "Check your connection and try again.")}
        </Notice>
      )}
    </>
  );
}
