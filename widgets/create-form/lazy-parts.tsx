import { type ReactNode, useEffect, useState } from "react";
import { Notice } from "../ui/notice.tsx";
import { Skeleton } from "../ui/skeleton.tsx";

type UseLazyPart<Part> = (isWanted: boolean) => { loaded?: Part; standIn?: ReactNode };

/** Makes a hook that downloads a part when it is first wanted. Until then, `standIn` shows the wait or the failure. */
function lazyPart<Part>(download: () => Promise<Part>): UseLazyPart<Part> {
  let loaded: Part | undefined;
  return function useLazyPart(isWanted) {
    const [outcome, setOutcome] = useState<"loaded" | "failed">();
    useEffect(() => {
      if (!isWanted) return;
      download().then(
        (part) => {
          loaded = part;
          setOutcome("loaded");
        },
        () => setOutcome("failed"),
      );
    }, [isWanted]);

    if (!isWanted) return {};
    if (loaded) return { loaded };
    if (outcome !== "failed") return { standIn: <Skeleton label="Loading more ways to bet..." /> };
    return {
      standIn: (
        <Notice tone="error" title="We couldn’t load the rest of the form">
          Check your connection and reload the page. What you typed stays here.
        </Notice>
      ),
    };
  };
}

export const useMoreFields = lazyPart(async () => (await import("./more-fields.tsx")).moreFields);

export const usePoolForm = lazyPart(async () => (await import("./pool-form.tsx")).poolForm);
