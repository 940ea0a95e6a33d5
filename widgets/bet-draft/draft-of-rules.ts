import type { BetTerms } from "../../api/contract/kinds/kind.ts";
import type { KindName } from "../../api/contract/vocabulary.ts";
import type { BetDraft } from "./draft.ts";

/** What is asked and staked, under the names that `POST /bets` and the one-line reader share. */
interface Rules extends BetTerms {
  kind?: KindName;
  wager_amount?: number;
  maxStake?: number | null;
  challenge?: { stake: number } | null;
  hidden?: boolean;
}

export const typedAmount = (dollars?: number | null): string | undefined =>
  dollars?.toFixed(Number.isInteger(dollars) ? 0 : 2);

/** A part that is missing is emptied, so that a default or an earlier line cannot pass for it. */
export const draftOfRules = (rules: Rules): Partial<BetDraft> => ({
  kind: rules.kind ?? "choice",
  options: rules.outcomes?.length ? rules.outcomes : ["", ""],
  unit: rules.unit ?? "",
  withoutGoingOver: rules.withoutGoingOver ?? false,
  sides: rules.sides ?? ["", ""],
  stakeRule: rules.challenge ? "challenge" : rules.maxStake ? "own" : "equal",
  stake: typedAmount(rules.wager_amount) ?? "",
  maxStake: typedAmount(rules.maxStake),
  theirStake: typedAmount(rules.challenge?.stake) ?? "",
  hidden: rules.hidden ?? null,
});
