import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { loserButtons, optionButtons } from "../messages/card.ts";
import type { Button, Message } from "../messages/message.ts";
import { type Action, about, actionId, readBet, say } from "../turn.ts";

const NONE = "none";
const optionOrNone = (text: string | undefined): number | null => (text === NONE ? null : Number(text));
const noneButton = (bet: Bet, verb: string): Button[] => [
  { label: "No option won", action: actionId(verb, bet.id, NONE) },
];

function ballotOf(bet: Bet): Message {
  const { dispute, viewer } = bet;
  if (!dispute || bet.status !== "disputed")
    return say(dispute ? "The vote on this bet has ended." : "This bet is not disputed.");
  if (!viewer?.canVote) return say("Only this bet's players and its creator can vote.");
  const nameOf = (option: number | null): string => bet.options[option ?? -1]?.text ?? "No option won";
  return {
    title: bet.question,
    lines: [
      viewer.vote ? ["Your vote: ", { bold: nameOf(viewer.vote.option) }] : ["What really happened?"],
      ...dispute.tally.filter(({ votes }) => votes > 0).map(({ option, votes }) => [`${votes} for ${nameOf(option)}`]),
      ["You can change your vote until all have voted, or until ", { time: dispute.endsAt }, "."],
    ],
    buttons: [optionButtons(bet, "vote"), noneButton(bet, "vote")],
  };
}

export const disputeActions: Record<string, Action> = {
  review: {
    async run(turn, [betId]) {
      const bet = await readBet(turn, betId);
      if (!bet.viewer?.canAccept) return say("There is nothing for you to accept on this bet now.");
      return {
        title: bet.question,
        lines: [["You lost. The ruling is that this won: ", { bold: bet.winningOption?.text ?? "" }]],
        buttons: [loserButtons(bet)],
      };
    },
  },
  accept: {
    async run(turn, [betId, option]) {
      const body = { winningOptionIndex: Number(option) };
      const { bet } = await (await turn.player()).api("POST /bets/{id}/accept", { ...about(turn, betId), body });
      return {
        title: bet.question,
        lines: [[bet.final ? "Accepted. The result is final." : "Accepted. The other losers still have their say."]],
      };
    },
  },
  dispute: {
    async run(turn, [betId]) {
      const bet = await readBet(turn, betId);
      if (bet.status === "disputed") return ballotOf(bet);
      if (!bet.viewer?.canDispute)
        return say("Only someone who lost, and has not accepted, can dispute a result while it is held.");
      return {
        title: bet.question,
        lines: [["Which option do you say won? Everyone in the bet will then vote, and the winnings stay held."]],
        buttons: [
          optionButtons(bet, "claim").filter((_, id) => id !== bet.winningOption?.id),
          noneButton(bet, "claim"),
        ],
      };
    },
  },
  claim: {
    mayOpenForm: () => true,
    run: async (_turn, args) => ({
      action: actionId("object", ...args),
      title: "Dispute the result",
      submit: "Dispute",
      fields: [{ kind: "prose", name: "reason", label: "Why is the ruling wrong?" }],
    }),
  },
  object: {
    async run(turn, [betId, option], { reason = "" }) {
      const body = { reason, optionIndex: optionOrNone(option) };
      const { bet } = await (await turn.player()).api("POST /bets/{id}/dispute", { ...about(turn, betId), body });
      return {
        title: bet.question,
        lines: [["Disputed. Everyone in the bet is asked to vote, and yours is counted."]],
      };
    },
  },
  ballot: { run: async (turn, [betId]) => ballotOf(await readBet(turn, betId)) },
  vote: {
    async run(turn, [betId, option]) {
      const body = { optionIndex: optionOrNone(option) };
      const { bet } = await (await turn.player()).api("POST /bets/{id}/vote", { ...about(turn, betId), body });
      return bet.status === "disputed" ? ballotOf(bet) : say("Yours was the last vote. The verdict is on the card.");
    },
  },
};
