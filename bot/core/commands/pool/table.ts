import { wordPoolProgress } from "../../../../api/contract/describe-pool.ts";
import { isPoolAnswers } from "../../../../api/contract/kinds/pool.ts";
import type { Bet } from "../../../../api/contract/schemas/bets.ts";
import { shorten } from "../../messages/fit-text.ts";
import { actionId, type Button, type Line } from "../../messages/message.ts";
import { PAGE_SIZE, pageOf, pageTurns } from "../../messages/pick-input.ts";
import { briefly, wordAnswer } from "../../messages/sheet.ts";
import { pointsLine, tableLines } from "../../messages/tables.ts";
import { type Action, type CommandContext, readBet } from "../context.ts";
import { readQuestions } from "./open-sheet.ts";

/* What there is to read in a pool: its table, the picks on a question, and what a dispute would change. */

/** With "All rounds", they fill a menu. */
const ROUNDS_OFFERED = 24;

/** One page of the results that a dispute would change. */
export async function claimPage(
  context: CommandContext,
  bet: Bet,
  page?: string,
): Promise<{ shown: Line[]; turns: Button[] }> {
  const claim = bet.dispute?.claim;
  const changes = isPoolAnswers(claim) ? claim : {};
  const lines = (await readQuestions(context, bet)).flatMap((question): Line[] => {
    const [ruled, claimed] = [question.result, changes[question.id]];
    if (ruled === null || claimed === undefined) return [];
    return [
      [
        `${briefly(question)} · ruled ${wordAnswer(question, ruled)} · claimed `,
        { bold: wordAnswer(question, claimed) },
      ],
    ];
  });
  return pageOf(lines, actionId("ballot", bet.id), page);
}

export const tableActions: Record<string, Action> = {
  pooltable: {
    // A round's name may be too long for a button, so one of its questions stands for it.
    async run(context, [betId, questionId = "", page = "0"]) {
      const bet = await readBet(context, betId);
      const questions = await readQuestions(context, bet);
      const round = (questionId && questions[Number(questionId)]?.round) || undefined;
      const query = { round, page: Number(page) + 1, limit: PAGE_SIZE };
      const table = await (await context.player()).api("GET /bets/{id}/table", { params: { id: bet.id }, query });
      const scored = new Map(
        questions.flatMap(({ id, round, result }) => (round && result !== null ? [[round, id]] : [])),
      );
      const choices = [["All rounds", ""] as const, ...[...scored].slice(-ROUNDS_OFFERED)].map(([label, id]) => ({
        label,
        value: actionId("pooltable", bet.id, id),
      }));
      const own = bet.viewer?.stake ? [{ label: "Your picks", action: actionId("sheet", bet.id, "picks") }] : [];
      return {
        title: bet.question,
        lines: [
          [{ bold: round ?? "The table" }, bet.pool && !round ? ` · ${wordPoolProgress(bet.pool)}` : ""],
          ...(table.total > 0 ? tableLines(table, pointsLine) : [["Nobody has joined yet."]]),
        ],
        buttons: [[...pageTurns(table.total, actionId("pooltable", bet.id, questionId), page), ...own]],
        menu: scored.size > 0 ? { placeholder: "Choose a round", choices } : undefined,
      };
    },
  },
  whopicked: {
    async run(context, [betId, n = "", page = "0"]) {
      const bet = await readBet(context, betId);
      const query = { page: Number(page) + 1, limit: PAGE_SIZE };
      const [questions, { rows, total }] = await Promise.all([
        readQuestions(context, bet),
        (await context.player()).api("GET /bets/{id}/questions/{n}/picks", { params: { id: bet.id, n }, query }),
      ]);
      const question = questions[Number(n)];
      const back = { label: "Your picks", action: actionId("sheet", bet.id, "picks", n) };
      return {
        title: question?.question,
        lines: rows.map(({ name, hasPicked, pick }) => [
          { bold: shorten(name, 40) },
          ` · ${question && pick !== null ? wordAnswer(question, pick) : hasPicked ? "has picked" : "no pick"}`,
        ]),
        buttons: [[...pageTurns(total, actionId("whopicked", bet.id, n), page), back]],
      };
    },
  },
};
