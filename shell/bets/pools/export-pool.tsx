import type { ReactNode } from "react";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { describeFailure } from "../../../widgets/data/error-message.ts";
import { useChange } from "../../../widgets/data/use-change.ts";
import { useNotify } from "../../../widgets/host/provider.tsx";
import { Button } from "../../../widgets/ui/button.tsx";
import { downloadFile } from "../../app/download-file.ts";

export function ExportPool({ bet }: { bet: Bet }): ReactNode {
  const notify = useNotify();
  const { mutate, variables, isPending } = useChange({
    mutationFn: (part: "table" | "picks") => downloadFile(`/api/bets/${bet.id}/export?part=${part}`),
    onError: (error) => notify({ tone: "error", ...describeFailure(error, "Failed to export the pool") }),
  });
  return (
    <div className="pl-row pl-row--fill">
      {(["table", "picks"] as const).map((part) => (
        <Button
          key={part}
          size="small"
          icon="download"
          busy={isPending && variables === part}
          onClick={() => mutate(part)}
        >
          Export {part}
        </Button>
      ))}
    </div>
  );
}
