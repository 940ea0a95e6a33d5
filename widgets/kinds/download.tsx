import { type ReactNode, useEffect, useState } from "react";
import { Notice } from "../ui/notice.tsx";
import { Skeleton } from "../ui/skeleton.tsx";

/** Code that is fetched with the first bet that needs it. */
export interface Download<Module> {
  start: () => Promise<Module>;
  module?: Module;
}

/** Chrome remembers a failed import for the life of the page. Its error names the file, which a new query fetches afresh. */
function downloadAgain<Module>(error: unknown): Promise<Module> {
  const address = /https?:\S+\.js$/.exec(String(error))?.[0];
  return address ? import(/* @vite-ignore */ `${address}?retry=${Date.now()}`) : Promise.reject(error);
}

export async function finishDownload<Module>(download: Download<Module>): Promise<void> {
  download.module ??= await download.start().catch(downloadAgain<Module>);
}

/** Gives the module, or else what stands in its place: a skeleton, or the failure with a way to try again. */
export function useDownload<Module>(download: Download<Module>): { module?: Module; standIn?: ReactNode } {
  const [attempt, setAttempt] = useState<{ download: Download<Module>; hasFailed: boolean }>();
  const { module } = download;
  const hasFailed = attempt?.download === download && attempt.hasFailed;
  useEffect(() => {
    if (module || hasFailed) return;
    finishDownload(download).then(
      () => setAttempt({ download, hasFailed: false }),
      () => setAttempt({ download, hasFailed: true }),
    );
  }, [download, module, hasFailed]);

  if (module) return { module };
  if (!hasFailed) return { standIn: <Skeleton label="Loading the bet..." rows={4} /> };
  return {
    standIn: (
      <Notice tone="error" title="We couldn’t load this bet" onRetry={() => setAttempt(undefined)}>
        Check your connection and try again. If that does not help, reload the page.
      </Notice>
    ),
  };
}
