import { describeBet, describeRefusals } from "../../../api/contract/describe-bet.ts";
import { ballotChoice, verdictRule } from "../../../api/contract/describe-dispute.ts";
import { wordRuling } from "../../../api/contract/describe-status.ts";
import type { BetResult } from "../../../api/contract/kinds/kind.ts";
import { hasOptions, isSameResult, optionsIn, wordResult } from "../../../api/contract/kinds/kinds.ts";
import { isPoolAnswers } from "../../../api/contract/kinds/pool.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { boldResult, loserButtons } from "../messages/card.ts";
import { shorten } from "../messages/fit-text.ts";
import { actionId, type Button, type Message, textMessage } from "../messages/message.ts";
import { packAnswer, unpackAnswer, unpackAnswerOrNone, withOptions } from "../messages/pick-input.ts";
import { type Action, aboutBet, betChange, type CommandContext, readBet } from "./context.ts";
import { answerStep } from "./form-step.ts";
import { disputeRefusal, loadClaim, openSheet, POOL_CLAIM } from "./pool/open-sheet.ts";
import { claimPage } from "./pool/table.ts";
import { tieButton } from "./ruling.ts";

const TALLY_ROWS = 8;
const NAME_UNITS = 120;

const nameOf = (bet: Bet, result: BetResult | null): string =>
  result === null ? (hasOptions(bet) ? "No option won" : "Nobody won") : shorten(wordResult(bet, result), NAME_UNITS);

const resultButton = (bet: Bet, verb: string, result: BetResult | null): Button => ({
  label: nameOf(bet, result),
  action: actionId(
    verb,
    bet.id,
    isPoolAnswers(result) && Object.keys(result).length > 0 ? POOL_CLAIM : packAnswer(result),
  ),
});

const voteRefusal = (bet: Bet): string | undefined => describeRefusals(bet).vote;

function ballotOf(bet: Bet, [page]: string[] = []): Message {
  const { dispute, viewer } = bet;
  if (!dispute || !viewer) throw new Error("A vote is open to someone only if the bet has a dispute and a viewer.");
  const backed = dispute.tally.filter(({ votes }) => votes > 0).sort((one, other) => other.votes - one.votes);
  const lines = [
    viewer.vote ? ["Your vote: ", { bold: nameOf(bet, viewer.vote.result) }] : ["What really happened?"],
    ...backed.slice(0, TALLY_ROWS).map(({ result, votes }) => [`${votes} for ${nameOf(bet, result)}`]),
    ["You can change your vote until all have voted, or until ", { time: dispute.endsAt }, "."],
  ];
  // A single option is offered with all the others.
  const contested = [dispute.ruling, dispute.claim].filter(
    (each) => each !== null && optionsIn(bet, each).length !== 1,
  );
  const ready = [...contested, null].map((result) => resultButton(bet, "vote", result));
  if (!hasOptions(bet)) return { lines, buttons: [ready] };
  return withOptions({ lines, buttons: [[...ready, tieButton(bet, "vote")]] }, bet, {
    actionFor: (index) => actionId("vote", bet.id, index),
    shownBy: actionId("ballot", bet.id),
    page,
  });
}

async function poolBallot(context: CommandContext, bet: Bet, [page]: string[] = []): Promise<Message> {
  const refusal = voteRefusal(bet);
  if (refusal) return textMessage(refusal);
  const { shown, turns } = await claimPage(context, bet, page);
  const { lines, buttons = [] } = ballotOf(bet);
  return { lines: [...shown, ...lines], buttons: [...buttons, turns] };
}

function askForClaim(bet: Bet, [page]: string[]): Message {
  const question = hasOptions(bet) ? "Which option do you say won?" : "What do you say the result was?";
  const lines = [[`${question} Everyone in the bet will then vote, and the money stays held.`], [verdictRule(bet)]];
  const none = resultButton(bet, "claim", null);
  if (!hasOptions(bet)) {
    return { lines, buttons: [[{ label: "Enter the result", action: actionId("counter", bet.id) }, none]] };
  }
  const ruled = optionsIn(bet, bet.result);
  return withOptions({ lines, buttons: [[none, tieButton(bet, "claim")]] }, bet, {
    actionFor: (index) => actionId("claim", bet.id, index),
    shownBy: actionId("dispute", bet.id),
    page,
    except: ruled.length === 1 ? ruled : [],
  });
}

function confirmClaim(bet: Bet, claim: BetResult): Message {
  const change = { label: "Change", action: actionId("counter", bet.id) };
  if (isSameResult(claim, bet.result)) return textMessage("That is the result that was ruled.", change);
  return {
    lines: [["You say the result was ", boldResult(bet, claim)], [`${ballotChoice(bet, claim).note}.`]],
    buttons: [[{ ...resultButton(bet, "claim", claim), label: "Give your reason", style: "primary" }, change]],
  };
}

const outcomeWords = { won: "You won.", lost: "You lost.", refunded: "Nobody won." };

export const disputeActions: Record<string, Action> = {
  review: aboutBet(
    ({ viewer }) => (viewer?.canAccept ? undefined : "There is nothing for you to accept on this bet now."),
    (bet) => {
      const ruling = optionsIn(bet, bet.result).length === 1 ? "The ruling is that this won:" : "The ruling:";
      return {
        lines: [
          [
            `${outcomeWords[bet.viewer?.outcome ?? "refunded"]} ${ruling} `,
            bet.pool ? { bold: wordRuling(bet) } : boldResult(bet, bet.result ?? 0),
          ],
        ],
        buttons: [loserButtons(bet)],
      };
    },
  ),
  accept: {
    async run(context, [betId, packed, ruledAt]) {
      const { bet } = await (await context.player()).api("POST /bets/{id}/accept", {
        ...betChange(context, betId),
        body: { result: unpackAnswer(packed), resolvedAt: ruledAt && new Date(Number(ruledAt)).toISOString() },
      });
      return {
        title: bet.question,
        lines: [[bet.final ? "Accepted. The result is final." : "Accepted. The other players still have their say."]],
      };
    },
  },
  // Someone else may have disputed it since this button was drawn.
  dispute: aboutBet(
    (bet) => (describeBet(bet).openVote ? voteRefusal : disputeRefusal)(bet),
    (bet, args) => (describeBet(bet).openVote ? ballotOf : askForClaim)(bet, args),
    (context, bet) => (describeBet(bet).openVote ? poolBallot(context, bet) : openSheet(context, bet, "claim")),
  ),
  counter: answerStep("counter", {
    title: "The right result",
    refusalFor: disputeRefusal,
    expect: "behind",
    showBack: confirmClaim,
  }),
  claim: {
    mayOpenForm: () => true,
    run: async (_context, args) => ({
      action: actionId("object", ...args),
      opener: actionId("claim", ...args),
      title: "Dispute the result",
      submit: "Dispute",
      fields: [{ kind: "prose", name: "reason", label: "Why is the ruling wrong?" }],
    }),
  },
  object: {
    async run(context, [betId, packed], { reason = "" }) {
      const result =
        packed === POOL_CLAIM ? await loadClaim(context, await readBet(context, betId)) : unpackAnswerOrNone(packed);
      const { bet } = await (await context.player()).api("POST /bets/{id}/dispute", {
        ...betChange(context, betId),
        body: { reason, result },
      });
      const next = describeBet(bet).openVote
        ? "Everyone in the bet is asked to vote, and yours is counted."
        : "Nobody else had a vote to cast, so the verdict is on the card.";
      return { title: bet.question, lines: [[`Disputed. ${next}`]] };
    },
  },
  ballot: aboutBet(voteRefusal, ballotOf, poolBallot),
  vote: {
    async run(context, [betId, packed]) {
      const result =
        packed === POOL_CLAIM ? (await readBet(context, betId)).dispute?.claim : unpackAnswerOrNone(packed);
      const { bet } = await (await context.player()).api("POST /bets/{id}/vote", {
        ...betChange(context, betId),
        body: { result },
      });
      return describeBet(bet).openVote
        ? { title: bet.question, ...(bet.pool ? await poolBallot(context, bet) : ballotOf(bet)) }
        : textMessage("Yours was the last vote. The verdict is on the card.");
    },
  },
};
