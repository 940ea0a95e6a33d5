import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../../api/contract/durations.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import type { PoolQuestion } from "../../../api/contract/schemas/pools.ts";
import type { BetDraft } from "../../../widgets/bet-draft/draft.ts";
import { toLocalField } from "../../../widgets/bet-draft/local-time.ts";
import { gameRulesOf } from "../../../widgets/pool-editor/pool-draft.ts";
import { draftOfBet, draftOfPick } from "../../bets/draft-of-bet.ts";

const LONGEST_MS = 366 * DAY_MS;
const ROUNDING_MS = 5 * MINUTE_MS;

/** As long to join as last time, and at least an hour. A bet of days closes at the same time of day. */
function nextDeadline({ createdAt, deadline }: Pick<Bet, "createdAt" | "deadline">, now: number): number {
  const last = new Date(deadline);
  const openMs = Math.min(Math.max(last.getTime() - Date.parse(createdAt), HOUR_MS), LONGEST_MS);
  if (openMs < DAY_MS) return Math.ceil((now + openMs) / ROUNDING_MS) * ROUNDING_MS;
  const next = new Date(now + openMs);
  next.setHours(last.getHours(), last.getMinutes(), 0, 0);
  if (next.getTime() < now + DAY_MS / 2) next.setDate(next.getDate() + 1);
  return next.getTime();
}

/** The same terms with new dates. The pick is left open, since it costs a stake, unless it is a challenge's side. */
export function rematchDraft(bet: Bet, now: number): Partial<BetDraft> {
  const deadline = nextDeadline(bet, now);
  const waitMs = Math.min(Date.parse(bet.resolveBy) - Date.parse(bet.deadline), LONGEST_MS);
  return {
    ...draftOfBet(bet),
    ...(bet.challenge && draftOfPick(bet)),
    deadline: toLocalField(deadline),
    // A field holds local time, in which a wait of under an hour can run backwards as the clocks change.
    resolveBy: waitMs > HOUR_MS ? toLocalField(deadline + waitMs) : "",
  };
}

/** What a pool's next round keeps. A title with a number in it, such as "Week 3", would be wrong, so it is dropped. */
export const sameAgainDraft = ({ question }: Bet, questions: PoolQuestion[]): Partial<BetDraft> => ({
  question: /\d/.test(question) ? "" : question,
  ...gameRulesOf(questions),
});
