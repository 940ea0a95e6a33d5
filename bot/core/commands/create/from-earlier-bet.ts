import { describeRefusals } from "../../../../api/contract/describe-bet.ts";
import type { Bet } from "../../../../api/contract/schemas/bets.ts";
import { shorten } from "../../messages/fit-text.ts";
import { actionId, type Form, textMessage } from "../../messages/message.ts";
import { type Action, type CommandContext, interactionDigest, keep, nothingIfRefused, readBet } from "../context.ts";
import { sameAgain } from "../pool/create.ts";
import { formOrZone } from "./create.ts";
import { type Draft, draftFrom } from "./draft.ts";

/** Opens the form with a bet's question, terms and rules. In a challenge, its two players keep their own stakes. */
async function formFrom(context: CommandContext, bet: Bet, more: Partial<Draft>): Promise<Form> {
  if (bet.kind === "pool") return sameAgain(context, bet);
  const { user } = await context.player();
  const { question, terms, hidden, challenge, viewer } = bet;
  const [own, theirs] =
    challenge && viewer?.isChallenged ? [challenge.stake, bet.stake] : [bet.stake, challenge?.stake];
  const stakes = {
    wager_amount: own,
    maxStake: bet.maxStake ?? undefined,
    challenge: theirs ? { stake: theirs } : undefined,
  };
  const opponent = viewer?.isChallenged ? bet.creator : viewer?.isCreator ? challenge?.opponent : null;
  const draft: Draft = {
    ...draftFrom(user.timeZone ?? "", { question, kind: bet.kind, ...terms, ...stakes, hidden }),
    opponent: opponent ?? undefined,
    judge: bet.judge && !viewer?.isJudge ? bet.judge : undefined,
    ...more,
  };
  await keep(context, interactionDigest(context), draft);
  return formOrZone(interactionDigest(context), draft);
}

/** A rematch that this person could find anyway: by its card in this channel, or in their own lists. */
async function earlierRematch(
  context: CommandContext,
  id: string,
): Promise<Pick<Bet, "id" | "question" | "creator"> | null> {
  const { channel } = context.interaction;
  const [here, listed] = await Promise.all([
    channel && context.api.service("GET /chat/bets", { query: channel }),
    // The API answers only the bet's players, but anyone in the channel may press Rematch.
    (await context.player()).api("GET /bets/{id}/rematch", { params: { id } }).catch(nothingIfRefused),
  ]);
  const card = here?.cards.findLast(({ rematchOf }) => rematchOf === id);
  return here?.bets.find((bet) => bet.id === card?.betId) ?? listed?.earlier ?? null;
}

export const earlierBetActions: Record<string, Action> = {
  rematch: {
    mayOpenForm: () => true,
    async run(context, [betId = "", anyway]) {
      const [bet, earlier] = await Promise.all([
        readBet(context, betId),
        anyway ? null : earlierRematch(context, betId),
      ]);
      if (!earlier) return formFrom(context, bet, { carried: { rematchOf: bet.id } });
      return {
        title: earlier.question,
        ...textMessage(
          `${shorten(earlier.creator.name, 40)} already started a rematch.`,
          { label: "Join it", action: actionId("pick", earlier.id), style: "primary" },
          { label: "Start another", action: actionId("rematch", bet.id, "anyway") },
        ),
      };
    },
  },
  repost: {
    mayOpenForm: () => true,
    async run(context, [betId]) {
      const bet = await readBet(context, betId);
      const refusal = describeRefusals(bet).manage;
      if (refusal) return textMessage(refusal);
      const { id: repostOf, description, category, visibility, evidenceRequirement } = bet;
      return formFrom(context, bet, {
        deadline: bet.deadline,
        resolveBy: bet.resolveBy === bet.deadline ? "" : bet.resolveBy,
        repeat: bet.repeat?.stopped === null ? bet.repeat.every : undefined,
        carried: {
          ...(bet.group && { groupId: bet.group.id }),
          repostOf,
          description,
          category,
          visibility,
          evidence_requirement: evidenceRequirement,
        },
      });
    },
  },
};
