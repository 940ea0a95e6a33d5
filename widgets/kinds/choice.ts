import type { KindViews } from "./kind.ts";
import { OptionBars } from "./option-bars.tsx";

/** A choice is picked by pressing one of its bars, so the same bars are its picture and its input. */
export const choice: KindViews = { Picture: OptionBars, PickInput: OptionBars };
