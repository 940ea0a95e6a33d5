import { type ReactNode, useEffect, useState } from "react";
import { Notice } from "../ui/notice.tsx";
import { Skeleton } from "../ui/skeleton.tsx";

interface LazyPart<Part> {
  download: () => Promise<Part>;
  loaded?: Part;
}

const lazyPart = <Part,>(download: () => Promise<Part>): LazyPart<Part> => ({ download });

export const moreFieldsPart = lazyPart(async () => (await import("./more-fields.tsx")).moreFields);

export const previewPart = lazyPart(async () => (await import("./bet-preview.tsx")).BetPreview);

export const lineSummaryPart = lazyPart(async () => (await import("./line-summary.tsx")).LineSummary);

export const poolFormPart = lazyPart(async () => (await import("./pool-form.tsx")).poolForm);

/** Downloads a part of the form when it is first wanted. Until it arrives, `standIn` shows the wait or the failure. */
export function useLazyPart<Part>(part: LazyPart<Part>, isWanted: boolean): { loaded?: Part; standIn?: ReactNode } {
  const [outcome, setOutcome] = useState<"loaded" | "failed">();
  useEffect(() => {
    if (!isWanted) return;
    part.download().then(
      (loaded) => {
        part.loaded = loaded;
        setOutcome("loaded");
      },
      () => setOutcome("failed"),
    );
  }, [part, isWanted]);

  if (!isWanted) return {};
  if (part.loaded) return { loaded: part.loaded };
  if (outcome !== "failed") return { standIn: <Skeleton label="Loading the rest of the form..." /> };
  return {
    standIn: (
      <Notice tone="error" title="We couldn’t load the rest of the form">
        Check your connection and reload the page. What you typed stays here.
      </Notice>
    ),
  };
}
