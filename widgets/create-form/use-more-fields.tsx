import { type ReactNode, useEffect, useState } from "react";
import { Notice } from "../ui/notice.tsx";
import { Skeleton } from "../ui/skeleton.tsx";
import type { moreFields } from "./more-fields.tsx";

let loaded: typeof moreFields | undefined;

/** Downloads the fields that a plain bet does without. Until they arrive, `standIn` shows the wait or the failure. */
export function useMoreFields(isWanted: boolean): { more?: typeof moreFields; standIn?: ReactNode } {
  const [outcome, setOutcome] = useState<"loaded" | "failed">();
  useEffect(() => {
    if (!isWanted) return;
    import("./more-fields.tsx").then(
      (module) => {
        loaded = module.moreFields;
        setOutcome("loaded");
      },
      () => setOutcome("failed"),
    );
  }, [isWanted]);

  if (!isWanted) return {};
  if (loaded) return { more: loaded };
  if (outcome !== "failed") return { standIn: <Skeleton label="Loading more ways to bet..." /> };
  return {
    standIn: (
      <Notice tone="error" title="We couldn’t load the rest of the form">
        Check your connection and reload the page. What you typed stays here.
      </Notice>
    ),
  };
}
