import { hasOptions } from "../../api/contract/kinds/kinds.ts";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import type { BetDraft } from "../../widgets/bet-draft/draft.ts";
import { draftOfRules, typedAmount } from "../../widgets/bet-draft/draft-of-rules.ts";

/** A bet's terms as the viewer would make it, without its dates or a pick. Each side of a challenge keeps its stake. */
export function draftOfBet(bet: Bet): Partial<BetDraft> {
  const { question, description, evidenceRequirement, category, visibility, challenge, judge } = bet;
  const isOpponent = challenge && bet.viewer?.isChallenged;
  const stakes = isOpponent
    ? { wager_amount: challenge.stake, challenge: { stake: bet.stake } }
    : { wager_amount: bet.stake, challenge };
  return {
    question,
    description,
    evidenceRequirement,
    category,
    visibility,
    ...draftOfRules({ kind: bet.kind, ...bet.terms, ...stakes, maxStake: bet.maxStake, hidden: bet.hidden }),
    opponent: isOpponent ? bet.creator : challenge?.opponent,
    judge,
  };
}

/** The viewer's own pick, and what they staked on it. */
export function draftOfPick(bet: Bet): Partial<BetDraft> {
  const { pick = null, stake } = bet.viewer ?? {};
  if (pick === null) return {};
  if (hasOptions(bet)) return { pick: Number(pick), ownStake: bet.maxStake ? typedAmount(stake) : undefined };
  return { guesses: { [bet.kind]: { typed: [], result: pick } } };
}
