import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { actionId, type Message, textMessage } from "../messages/message.ts";
import { type Action, aboutBet, betChange, type CommandContext, readBet } from "./context.ts";
import { menuOf, myBets } from "./lists.ts";

const HOW_TO_NAME = "To name a judge for your own bet, mention them: /bet judge @Sam.";

async function judge(context: CommandContext, [text]: string[]): Promise<Message> {
  const bets = await myBets(context, "active,pending");
  const person = context.interaction.mentions?.[0]?.person;
  if (!person) {
    const judged = text ? [] : bets.filter(({ viewer }) => viewer.isJudge);
    if (judged.length === 0) return textMessage(HOW_TO_NAME);
    return {
      lines: [["Step down from which bet?"], [HOW_TO_NAME]],
      menu: menuOf("Choose a bet", judged, () => "stepdown"),
    };
  }
  const unjoined = bets.filter(
    ({ status, viewer, judge, participant_count: players }) =>
      status === "active" && viewer.isCreator && !judge && players === Number(viewer.pick !== null),
  );
  if (unjoined.length === 0) {
    return textMessage(
      "A judge is named before anyone else has joined, and you have no open bet that can still get one.",
    );
  }
  const { user } = await context.api.playerFor(person);
  return {
    ...textMessage(`Which bet will ${person.name} rule on, in your place? Only they can undo it, by stepping down.`),
    menu: menuOf("Choose a bet", unjoined, () => "appoint", user.id),
  };
}

const notJudge = ({ viewer }: Bet): string | undefined =>
  viewer?.isJudge ? undefined : "You are not this bet's judge.";

export const judgeActions: Record<string, Action> = {
  judge: { run: judge },
  appoint: {
    async run(context, [betId, judgeId]) {
      const { api } = await context.player();
      const { bet } = await api("PATCH /bets/{id}", { ...betChange(context, betId), body: { judgeId } });
      return { title: bet.question, lines: [[`${bet.judge?.name} is the judge.`]] };
    },
  },
  stepdown: aboutBet(notJudge, (bet) =>
    textMessage(`Step down as judge? ${bet.creator.name}, who made the bet, will rule instead.`, {
      label: "Step down",
      action: actionId("stepdownnow", bet.id),
      style: "danger",
    }),
  ),
  stepdownnow: {
    async run(context, [betId]) {
      // The same call would decline a challenge.
      const refusal = notJudge(await readBet(context, betId));
      if (refusal) return textMessage(refusal);
      const { bet } = await (await context.player()).api("POST /bets/{id}/decline", betChange(context, betId));
      return { title: bet.question, lines: [["You have stepped down."]] };
    },
  },
};
