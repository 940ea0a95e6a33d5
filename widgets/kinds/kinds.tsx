import type { ReactNode } from "react";
import type { KindName } from "../../api/contract/vocabulary.ts";
import { choice } from "./choice.tsx";
import { type Download, finishDownload, useDownload } from "./download.tsx";
import type { KindViews, PickInputProps, PictureProps, ResultFieldProps } from "./kind.ts";

/** A plain choice comes with the card. Any other kind is downloaded with the first bet that needs it. */
const downloads: Record<KindName, Download<Partial<Record<KindName, KindViews>>>> = {
  choice: { start: async () => ({ choice }), module: { choice } },
  list: { start: () => import("./list.tsx") },
  number: { start: () => import("./number.tsx") },
  date: { start: () => import("./date.tsx") },
  score: { start: () => import("./score.tsx") },
  pool: { start: () => import("./pool.tsx") },
};

/** Once this resolves, the kind's views draw at once. The server awaits it, as does an app that replaces its card. */
export const loadKind = (kind: KindName): Promise<void> => finishDownload(downloads[kind]);

export function useKindViews(kind: KindName): { views?: KindViews; standIn?: ReactNode } {
  const { module, standIn } = useDownload(downloads[kind]);
  return { views: module?.[kind], standIn };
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
  return views?.ResultField ? <views.ResultField {...props} /> : standIn;
}
