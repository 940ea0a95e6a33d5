import { describeBet, describeRefusals } from "../../../api/contract/describe-bet.ts";
import { verdictRule } from "../../../api/contract/describe-dispute.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { loserButtons } from "../messages/card.ts";
import type { Button, Message } from "../messages/message.ts";
import { actionId, textMessage } from "../messages/message.ts";
import { pickButtons } from "../messages/pick-input.ts";
import { type Action, betChange, readBet } from "./context.ts";

const NONE = "none";
const optionOrNone = (text: string | undefined): number | null => (text === NONE ? null : Number(text));
const noneButton = (bet: Bet, verb: string): Button[] => [
  { label: "No option won", action: actionId(verb, bet.id, NONE) },
];

function ballotOf(bet: Bet): Message {
  const refusal = describeRefusals(bet).vote;
  if (refusal) return textMessage(refusal);
  const { dispute, viewer } = bet;
  if (!dispute || !viewer) throw new Error("A vote is open to someone only if the bet has a dispute and a viewer.");
  const nameOf = (option: number | null): string => bet.options[option ?? -1]?.text ?? "No option won";
  return {
    title: bet.question,
    lines: [
      viewer.vote ? ["Your vote: ", { bold: nameOf(viewer.vote.option) }] : ["What really happened?"],
      ...dispute.tally.filter(({ votes }) => votes > 0).map(({ option, votes }) => [`${votes} for ${nameOf(option)}`]),
      ["You can change your vote until all have voted, or until ", { time: dispute.endsAt }, "."],
    ],
    buttons: [pickButtons(bet, "vote"), noneButton(bet, "vote")],
  };
}

export const disputeActions: Record<string, Action> = {
  review: {
    async run(context, [betId]) {
      const bet = await readBet(context, betId);
      if (!bet.viewer?.canAccept) return textMessage("There is nothing for you to accept on this bet now.");
      return {
        title: bet.question,
        lines: [
          [
            bet.viewer.outcome === "lost" ? "You lost. " : "Nobody won. ",
            "The ruling is that this won: ",
            { bold: bet.winningOption?.text ?? "" },
          ],
        ],
        buttons: [loserButtons(bet)],
      };
    },
  },
  accept: {
    async run(context, [betId, option]) {
      const body = { winningOptionIndex: Number(option) };
      const { bet } = await (await context.player()).api("POST /bets/{id}/accept", {
        ...betChange(context, betId),
        body,
      });
      return {
        title: bet.question,
        lines: [[bet.final ? "Accepted. The result is final." : "Accepted. The other players still have their say."]],
      };
    },
  },
  dispute: {
    async run(context, [betId]) {
      const bet = await readBet(context, betId);
      if (describeBet(bet).openVote) return ballotOf(bet);
      if (!bet.viewer?.canDispute)
        return textMessage(
          "Only a player who did not win, and has not accepted, can dispute a result while it is held.",
        );
      return {
        title: bet.question,
        lines: [
          ["Which option do you say won? Everyone in the bet will then vote, and the money stays held."],
          [verdictRule(bet)],
        ],
        buttons: [pickButtons(bet, "claim").filter((_, id) => id !== bet.winningOption?.id), noneButton(bet, "claim")],
      };
    },
  },
  claim: {
    mayOpenForm: () => true,
    run: async (_context, args) => ({
      action: actionId("object", ...args),
      title: "Dispute the result",
      submit: "Dispute",
      fields: [{ kind: "prose", name: "reason", label: "Why is the ruling wrong?" }],
    }),
  },
  object: {
    async run(context, [betId, option], { reason = "" }) {
      const body = { reason, optionIndex: optionOrNone(option) };
      const { bet } = await (await context.player()).api("POST /bets/{id}/dispute", {
        ...betChange(context, betId),
        body,
      });
      const next = describeBet(bet).openVote
        ? "Everyone in the bet is asked to vote, and yours is counted."
        : "Nobody else had a vote to cast, so the verdict is on the card.";
      return { title: bet.question, lines: [[`Disputed. ${next}`]] };
    },
  },
  ballot: { run: async (context, [betId]) => ballotOf(await readBet(context, betId)) },
  vote: {
    async run(context, [betId, option]) {
      const body = { optionIndex: optionOrNone(option) };
      const { bet } = await (await context.player()).api("POST /bets/{id}/vote", {
        ...betChange(context, betId),
        body,
      });
      return describeBet(bet).openVote
        ? ballotOf(bet)
        : textMessage("Yours was the last vote. The verdict is on the card.");
    },
  },
};
