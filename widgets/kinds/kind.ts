import type { ComponentType } from "react";
import type { OptionRow } from "../../api/contract/describe-rows.ts";

interface PictureProps {
  rows: OptionRow[];
  compact?: boolean;
}

export interface PickInputProps extends PictureProps {
  /** The pick that the viewer is about to confirm. */
  selected?: number | null;
  onSelect?: (pick: number) => void;
  /** For a card that runs no script: the address that makes each pick. */
  pickHref?: (pick: number) => string;
}

/** How one kind of bet looks on a card. */
export interface KindViews {
  /** Shows how everyone picked, and the result. */
  Picture: ComponentType<PictureProps>;
  /** Takes the picture's place while the viewer can join. */
  PickInput: ComponentType<PickInputProps>;
}
