import type { ComponentProps, ReactNode } from "react";
import { type Download, useDownload } from "../kinds/download.tsx";
import type { PoolPlay } from "../pool/pool-play.tsx";

const download: Download<{ PoolPlay: typeof PoolPlay }> = { start: () => import("../pool/pool-play.tsx") };

/** Downloads the sheet and the table, which no other kind of bet needs. */
export function PoolSection(props: ComponentProps<typeof PoolPlay>): ReactNode {
  const { module, standIn } = useDownload(download);
  return module ? <module.PoolPlay {...props} /> : standIn;
}
