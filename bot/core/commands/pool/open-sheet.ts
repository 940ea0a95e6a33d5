import { describeBet, describeRefusals } from "../../../../api/contract/describe-bet.ts";
import type { PoolAnswers } from "../../../../api/contract/kinds/kind.ts";
import { isSameResult } from "../../../../api/contract/kinds/kinds.ts";
import type { Bet } from "../../../../api/contract/schemas/bets.ts";
import type { PoolQuestion } from "../../../../api/contract/schemas/pools.ts";
import { counted } from "../../../../api/contract/text.ts";
import { actionId, type Button, type Line, type Message, textMessage } from "../../messages/message.ts";
import { firstMissing, type Sheet, sheetMessage } from "../../messages/sheet.ts";
import { tableButton } from "../../messages/tables.ts";
import { betChange, type CommandContext, keep, loadKept, nothingIfRefused, shortDigest } from "../context.ts";

/* The three things that a pool's sheet is for: picks, results, and the claim of someone who disputes the results. */

interface Purpose {
  refusalFor(bet: Bet): string | undefined;
  fill(context: CommandContext, bet: Bet, questions: PoolQuestion[]): Promise<Omit<Sheet, "purpose" | "bet">>;
  /** Returns the bet as it is afterwards. */
  save(context: CommandContext, bet: Bet, answers: PoolAnswers): Promise<Bet>;
}

export async function readQuestions(context: CommandContext, { id }: Bet): Promise<PoolQuestion[]> {
  return (await (await context.player()).api("GET /bets/{id}/questions", { params: { id } })).questions;
}

export function disputeRefusal({ viewer, winnersAnswer }: Bet): string | undefined {
  const who = winnersAnswer ? "has not accepted" : "did not win, and has not accepted,";
  return viewer?.canDispute ? undefined : `Only a player who ${who} can dispute a result while it is held.`;
}

/** A pool's claim can be too long for a button, so buttons call it by this word. */
export const POOL_CLAIM = "claim";

const claimId = async (context: CommandContext, bet: Bet): Promise<string> =>
  shortDigest(actionId("claim", (await context.player()).user.id, bet.id, bet.resolvedAt ?? ""));

/** The results that this person would change. They are kept as a draft until the dispute is sent. */
export const loadClaim = async (context: CommandContext, bet: Bet): Promise<PoolAnswers> =>
  (await loadKept<PoolAnswers>(context, await claimId(context, bet)).catch(nothingIfRefused)) ?? {};

const picks: Purpose = {
  refusalFor: ({ viewer }) =>
    viewer?.stake ? undefined : "You are not in this pool. Join it with Make picks, on its card.",
  fill: async (_context, bet, questions) => ({
    rows: questions.map((each) => ({
      ...each,
      answer: each.pick,
      canAnswer: each.canPick,
      isMissing: each.canPick && each.pick === null,
    })),
    lines: bet.hidden ? [] : [["Everyone can see the picks in this pool, so each one is final."]],
    buttons: [tableButton(bet.id)],
  }),
  save: async (context, { id }, picks) =>
    (await (await context.player()).api("PUT /bets/{id}/picks", { ...betChange(context, id), body: { picks } })).bet,
};

const results: Purpose = {
  refusalFor(bet) {
    const { can, isOpen } = describeBet(bet);
    if (can.enterResults) return undefined;
    return isOpen && bet.viewer?.isRuler
      ? "You have a stake, so results must wait until a question locks."
      : describeRefusals(bet).rule;
  },
  async fill(_context, bet, questions) {
    const resolve: Button = { label: "Resolve", action: actionId("resolve", bet.id), style: "primary" };
    return {
      rows: questions.map((each) => ({
        ...each,
        answer: each.result,
        canAnswer: each.canEnterResult,
        isMissing: each.canEnterResult && each.locked && each.result === null,
      })),
      lines: [],
      buttons: [
        ...(describeBet(bet).can.rule ? [resolve] : []),
        { label: "Paste results", action: actionId("paste", bet.id) },
        tableButton(bet.id),
      ],
    };
  },
  save: async (context, { id }, results) =>
    (await (await context.player()).api("PUT /bets/{id}/results", { ...betChange(context, id), body: { results } }))
      .bet,
};

const claim: Purpose = {
  refusalFor: disputeRefusal,
  async fill(context, bet, questions) {
    const changes = await loadClaim(context, bet);
    const count = Object.keys(changes).length;
    const lines: Line[] = [
      count > 0
        ? [`You would change ${counted(count, "result")}. Nothing is sent until you give your reason.`]
        : ["Go to each question whose result is wrong, and give the right one."],
      ["Everyone in the pool will then vote, and the money stays held."],
    ];
    const send: Button = { label: "Give your reason", action: actionId("claim", bet.id, POOL_CLAIM), style: "danger" };
    return {
      rows: questions.map((each) => ({
        ...each,
        answer: changes[each.id] ?? each.result,
        canAnswer: true,
        isMissing: false,
      })),
      lines,
      buttons: [...(count > 0 ? [send] : []), { label: "Nobody won", action: actionId("claim", bet.id, "none") }],
    };
  },
  async save(context, bet, answers) {
    const [earlier, questions] = await Promise.all([loadClaim(context, bet), readQuestions(context, bet)]);
    const changes = Object.entries({ ...earlier, ...answers }).filter(
      ([id, answer]) => !isSameResult(answer, questions[Number(id)]?.result),
    );
    await keep(context, await claimId(context, bet), Object.fromEntries(changes));
    return bet;
  },
};

export const purposes: Record<Sheet["purpose"], Purpose> = { picks, results, claim };

export async function loadSheet(context: CommandContext, bet: Bet, purpose: Sheet["purpose"]): Promise<Sheet> {
  return { purpose, bet, ...(await purposes[purpose].fill(context, bet, await readQuestions(context, bet))) };
}

/** Opens at the first answer that is missing. With none, it lists the round that is being played. */
export async function openSheet(
  context: CommandContext,
  bet: Bet,
  purpose: Sheet["purpose"],
  receipt: { notes?: Line[]; buttons?: Button[] } = {},
): Promise<Message> {
  const refusal = purposes[purpose].refusalFor(bet);
  if (refusal) return textMessage(refusal);
  const sheet = await loadSheet(context, bet, purpose);
  const { rows } = sheet;
  const missing = firstMissing(rows);
  const [nextOpen, lastLocked] = [rows.find(({ locked }) => !locked), rows.findLast(({ locked }) => locked)];
  const row = missing ?? (purpose === "picks" ? (nextOpen ?? lastLocked) : (lastLocked ?? nextOpen));
  if (!row) throw new Error("A pool has at least one question.");
  return sheetMessage(
    { ...sheet, buttons: [...sheet.buttons, ...(receipt.buttons ?? [])] },
    { row, isAsked: missing !== undefined, notes: receipt.notes },
  );
}
