import { type ReactNode, useEffect, useState } from "react";
import type { KindName } from "../../api/contract/vocabulary.ts";
import { Notice } from "../ui/notice.tsx";
import { Skeleton } from "../ui/skeleton.tsx";
import { choice } from "./choice.tsx";
import type { KindViews, PickInputProps, PictureProps, ResultFieldProps } from "./kind.ts";

type KindModule = Partial<Record<KindName, KindViews>>;

/** A plain choice comes with the card. Any other kind is downloaded with the first bet that needs it. */
const loaded: KindModule = { choice };
const downloads: Record<KindName, () => Promise<KindModule>> = {
  choice: async () => loaded,
  list: () => import("./list.tsx"),
  number: () => import("./number.tsx"),
  date: () => import("./date.tsx"),
  score: () => import("./score.tsx"),
};

/** Chrome remembers a failed import for the life of the page. Its error names the file, which a new query fetches afresh. */
function downloadAgain(error: unknown): Promise<KindModule> {
  const address = /https?:\S+\.js$/.exec(String(error))?.[0];
  return address ? import(/* @vite-ignore */ `${address}?retry=${Date.now()}`) : Promise.reject(error);
}

/** Once this resolves, the kind's views draw at once. The server awaits it, as does an app that replaces its card. */
export async function loadKind(kind: KindName): Promise<void> {
  loaded[kind] ??= (await downloads[kind]().catch(downloadAgain))[kind];
}

/** Gives a kind's views, or else what stands in their place: a skeleton, or the failure with a way to try again. */
export function useKindViews(kind: KindName): { views?: KindViews; standIn?: ReactNode } {
  const [download, setDownload] = useState<{ kind: KindName; hasFailed: boolean }>();
  const views = loaded[kind];
  const hasFailed = download?.kind === kind && download.hasFailed;
  useEffect(() => {
    if (views || hasFailed) return;
    loadKind(kind).then(
      () => setDownload({ kind, hasFailed: false }),
      () => setDownload({ kind, hasFailed: true }),
    );
  }, [kind, views, hasFailed]);

  if (views) return { views };
  if (!hasFailed) return { standIn: <Skeleton label="Loading the bet..." rows={4} /> };
  return {
    standIn: (
      <Notice tone="error" title="We couldn’t load this bet" onRetry={() => setDownload(undefined)}>
        Check your connection and try again. If that does not help, reload the page.
      </Notice>
    ),
  };
}

export function KindPicture(props: PictureProps): ReactNode {
  const { views, standIn } = useKindViews(props.bet.kind);
  return views ? <views.Picture {...props} /> : standIn;
}

export function KindPickInput(props: PickInputProps): ReactNode {
  const { views, standIn } = useKindViews(props.bet.kind);
  return views ? <views.PickInput {...props} /> : standIn;
}

export function KindResultField(props: ResultFieldProps): ReactNode {
  const { views, standIn } = useKindViews(props.bet.kind);
  return views ? <views.ResultField {...props} /> : standIn;
}
