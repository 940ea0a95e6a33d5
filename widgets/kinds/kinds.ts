import type { KindName } from "../../api/contract/vocabulary.ts";
import { choice } from "./choice.ts";
import type { KindViews } from "./kind.ts";

/** Cards reach a kind's views only through this table, so an entry can be a lazy component that loads with its bet. */
export const kindViews: Record<KindName, KindViews> = { choice };
