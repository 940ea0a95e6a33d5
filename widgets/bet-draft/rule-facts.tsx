import type { ReactNode } from "react";
import { kindOf } from "../../api/contract/kinds/kinds.ts";
import type { Person } from "../../api/contract/schemas/accounts.ts";
import type { Bet } from "../../api/contract/schemas/bets.ts";

type Rules = Pick<Bet, "kind" | "terms" | "hidden" | "judge"> & { challenge?: { opponent: Person | null } | null };

/** What sets a new bet apart from a plain one, for `Facts`. A plain bet has none. */
export function ruleFacts({ kind, terms, hidden, judge, challenge }: Rules): Record<string, ReactNode> {
  const [first, second] = terms.sides ?? [];
  return {
    Sides: first && (
      <>
        <bdi>{first}</bdi> v <bdi>{second}</bdi>
      </>
    ),
    Unit: terms.unit && <bdi>{terms.unit}</bdi>,
    Rule: kindOf({ kind }).howToWin?.(terms),
    Opponent: challenge && <bdi>{challenge.opponent?.name ?? "Whoever takes it first"}</bdi>,
    Picks: hidden && `Hidden until ${kind === "pool" ? "each question locks" : "betting closes"}`,
    Judge: judge && <bdi>{judge.name}</bdi>,
  };
}
