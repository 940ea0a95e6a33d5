import type { KindName } from "../vocabulary.ts";
import { choice } from "./choice.ts";
import type { Kind } from "./kind.ts";

const kinds = { choice } satisfies Record<KindName, unknown>;

type AnyKind = (typeof kinds)[KindName];
export type BetTerms = Parameters<AnyKind["score"]>[0];
export type BetPick = Parameters<AnyKind["score"]>[1];
export type BetResult = Parameters<AnyKind["score"]>[2];

/** Give its functions only the terms, picks and results of the same bet. */
export const kindOf = (bet: { kind: KindName }): Kind<BetTerms, BetPick, BetResult> => kinds[bet.kind];

/** Results are JSON values, which `===` cannot compare. Null is "nobody won", and undefined is no vote at all. */
export const isSameResult = (one: BetResult | null | undefined, other: BetResult | null | undefined): boolean =>
  JSON.stringify(one) === JSON.stringify(other);
