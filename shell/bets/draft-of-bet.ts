import type { Bet } from "../../api/contract/schemas/bets.ts";
import type { BetDraft } from "../../widgets/bet-draft/draft.ts";

/** A bet's terms as the create form takes them, without its dates or a pick. */
export function draftOfBet(bet: Bet): Partial<BetDraft> {
  const { question, description, evidenceRequirement, category, visibility } = bet;
  return {
    question,
    description,
    evidenceRequirement,
    category,
    visibility,
    options: bet.options.map(({ text }) => text),
    stake: bet.stake.toFixed(Number.isInteger(bet.stake) ? 0 : 2),
  };
}
