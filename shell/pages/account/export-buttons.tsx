import type { ReactNode } from "react";
import type { User } from "../../../api/contract/schemas/accounts.ts";
import type { ExportQuery } from "../../../api/contract/schemas/personal-data.ts";
import { errorMessage } from "../../../widgets/data/error-message.ts";
import { useChange } from "../../../widgets/data/use-change.ts";
import { Button } from "../../../widgets/ui/button.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { downloadFile } from "../../app/download-file.ts";
import { deviceTimeZone } from "./profile-form.tsx";

const download = (query: { format: ExportQuery["format"]; timeZone: string }): Promise<void> =>
  downloadFile(`/api/users/me/export?${new URLSearchParams(query)}`);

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
