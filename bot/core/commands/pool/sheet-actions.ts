import type { PoolAnswers } from "../../../../api/contract/kinds/kind.ts";
import { VOID } from "../../../../api/contract/kinds/pool.ts";
import type { Bet } from "../../../../api/contract/schemas/bets.ts";
import { counted } from "../../../../api/contract/text.ts";
import { isRefusal } from "../../api.ts";
import { shorten } from "../../messages/fit-text.ts";
import {
  actionId,
  type Button,
  type Field,
  type Form,
  type Line,
  type Message,
  textMessage,
} from "../../messages/message.ts";
import { typedInputs } from "../../messages/pick-input.ts";
import {
  briefly,
  roundsMessage,
  type Sheet,
  sectionsOf,
  sheetAction,
  sheetMessage,
  wordAnswer,
} from "../../messages/sheet.ts";
import {
  type Action,
  type CommandContext,
  interactionDigest,
  keep,
  loadKept,
  nothingIfRefused,
  readBet,
} from "../context.ts";
import { formStep, todayFor } from "../form-step.ts";
import { loadSheet, openSheet, purposes, readQuestions } from "./open-sheet.ts";

const FORM_FIELDS = 5;
const PASTED_SHOWN = 20;
const UNMATCHED_SHOWN = 5;

interface Request {
  context: CommandContext;
  bet: Bet;
  purpose: Sheet["purpose"];
  /** The action's arguments after the bet and the purpose. */
  args: string[];
  values: Record<string, string>;
}

const onSheet = (answer: (request: Request) => Promise<Message | Form>): Action => ({
  async run(context, [betId, named, ...args], values) {
    const purpose = named === "results" || named === "claim" ? named : "picks";
    const bet = await readBet(context, betId);
    const refusal = purposes[purpose].refusalFor(bet);
    return refusal ? textMessage(refusal) : answer({ context, bet, purpose, args, values });
  },
});

function rowOf({ rows }: Sheet, id?: string) {
  const row = rows[Number(id)];
  if (!row) throw new Error("A sheet's buttons name only its own questions.");
  return row;
}

/** Saves answers, and moves on to the round's next missing one. A refusal is said on the sheet, which then shows why. */
async function saveAndMoveOn({ context, bet, purpose, args: [id] }: Request, answers: PoolAnswers) {
  const notes: Line[] = [];
  const after = await purposes[purpose].save(context, bet, answers).catch((error: unknown) => {
    if (!isRefusal(error)) throw error;
    notes.push([`⚠️ ${error.message}`]);
    return bet;
  });
  const isSaved = notes.length === 0;
  const sheet = await loadSheet(context, after, purpose);
  const row = rowOf(sheet, id);
  const missing = sheet.rows.filter(({ round, isMissing }) => isMissing && round === row.round);
  const next = missing.find((each) => each.id >= row.id) ?? missing[0];
  if (isSaved && !next && purpose !== "claim") notes.push(["Saved. Nothing in this round is waiting for you."]);
  return { sheet, isSaved, view: { row: next ?? row, isAsked: next !== undefined, notes } };
}

/** The question that was asked, and the next few that are typed too and still lack an answer. */
async function formFor({ context, bet, purpose, args: [id = "", keptId] }: Request): Promise<Form> {
  const [sheet, kept] = await Promise.all([
    loadSheet(context, bet, purpose),
    keptId ? loadKept<Record<string, string>>(context, keptId).catch(nothingIfRefused) : undefined,
  ]);
  const asked = rowOf(sheet, id);
  const section = sectionsOf(sheet.rows).find((rows) => rows.includes(asked)) ?? [];
  const rows = section.filter((row) =>
    kept ? `q${row.id}` in kept : row === asked || (row.id > asked.id && row.isMissing),
  );
  const fields = rows.flatMap((row): Field[] => {
    const input = typedInputs[row.kind];
    if (!input) return [];
    const hint = row.answer === null ? `Enter ${input.asks(row.terms)}` : `Now ${wordAnswer(row, row.answer)}`;
    const name = `q${row.id}`;
    return [
      {
        kind: "line",
        name,
        label: briefly(row),
        hint,
        placeholder: input.placeholder,
        value: kept?.[name],
        optional: true,
      },
    ];
  });
  const title = purpose === "picks" ? "Your picks" : "The results";
  return { action: sheetAction(sheet, "type", id), title, submit: "Save", fields: fields.slice(0, FORM_FIELDS) };
}

/** Saves what can be read. The rest is kept as it was typed, behind a button. */
async function saveTyped(request: Request): Promise<Message> {
  const { context, bet, purpose, args, values } = request;
  const [questions, today] = await Promise.all([readQuestions(context, bet), todayFor(context)]);
  const typed = Object.entries(values).filter(([, text]) => text.trim() !== "");
  const answers: PoolAnswers = {};
  const problems: Line[] = [];
  for (const [name, text] of typed) {
    const question = questions[Number(name.slice(1))];
    const expect = purpose === "picks" ? "ahead" : "behind";
    const reading = question && typedInputs[question.kind]?.read(question.terms, text, { today, expect });
    if (!reading) continue;
    if (reading.ok) answers[question.id] = reading.pick;
    else problems.push([`⚠️ Question ${question.id + 1} is not saved. ${reading.error}`]);
  }
  const { sheet, view, isSaved } = await saveAndMoveOn(request, answers);
  const unsaved = typed.filter(([name]) => !isSaved || !(name.slice(1) in answers));
  if (unsaved.length === 0) return sheetMessage(sheet, view);
  const keptId = interactionDigest(context);
  await keep(context, keptId, Object.fromEntries(unsaved));
  const again: Button = {
    label: "Try again",
    action: sheetAction(sheet, "type", args[0] ?? "", keptId),
    style: "primary",
  };
  return sheetMessage(
    { ...sheet, buttons: [again, ...sheet.buttons] },
    { ...view, notes: [...(isSaved ? [] : view.notes), ...problems] },
  );
}

const paste = formStep("paste", {
  title: "Paste results",
  refusalFor: purposes.results.refusalFor,
  field: ({ typed }) => ({
    kind: "prose",
    name: "results",
    label: "One result on each line",
    placeholder: "Lions 2-1 Bears",
    value: typed,
  }),
  async showBack({ context, bet, typed }) {
    const { api } = await context.player();
    const read = await api("POST /bets/{id}/draft/results", { params: { id: bet.id }, body: { text: typed } }).catch(
      (error: unknown) => (isRefusal(error) ? error.message : Promise.reject(error)),
    );
    if (typeof read === "string") return read;
    const { results, unmatched } = read;
    const found = (await readQuestions(context, bet)).flatMap((question): Line[] => {
      const result = results[question.id];
      return result === undefined ? [] : [[`${briefly(question)} · `, { bold: wordAnswer(question, result) }]];
    });
    const problems = unmatched
      .slice(0, UNMATCHED_SHOWN)
      .map(({ row, reason }) => `Row ${row}: ${shorten(reason, 200)}`);
    if (found.length === 0) return problems.join(" ") || "There is no result in that.";
    const keptId = interactionDigest(context);
    await keep(context, keptId, { typed, results });
    return {
      lines: [
        ...found.slice(0, PASTED_SHOWN),
        ...(found.length > PASTED_SHOWN ? [[`…and ${found.length - PASTED_SHOWN} more.`]] : []),
        ...(unmatched.length > 0 ? [[], [`⚠️ ${counted(unmatched.length, "row")} cannot be used.`]] : []),
        ...problems.map((problem) => [problem]),
      ],
      buttons: [
        [
          {
            label: `Save ${counted(found.length, "result")}`,
            action: actionId("pasted", bet.id, "results", keptId),
            style: "primary",
          },
          { label: "Edit", action: actionId("paste", bet.id, "", keptId) },
        ],
      ],
    };
  },
});

export const sheetActions: Record<string, Action> = {
  sheet: onSheet(async ({ context, bet, purpose, args: [id, page] }) => {
    if (id === undefined) return openSheet(context, bet, purpose);
    const sheet = await loadSheet(context, bet, purpose);
    return sheetMessage(sheet, { row: rowOf(sheet, id), isAsked: true, page });
  }),
  rounds: onSheet(async ({ context, bet, purpose, args: [page] }) =>
    roundsMessage(await loadSheet(context, bet, purpose), page),
  ),
  answer: onSheet(async (request) => {
    const [id = "", option] = request.args;
    const { sheet, view } = await saveAndMoveOn(request, { [id]: option === VOID ? VOID : Number(option) });
    return sheetMessage(sheet, view);
  }),
  type: {
    mayOpenForm: () => true,
    ...onSheet((request) => (Object.keys(request.values).length > 0 ? saveTyped(request) : formFor(request))),
  },
  paste,
  pasted: onSheet(async ({ context, bet, args: [keptId = ""] }) => {
    const { results } = await loadKept<{ results: PoolAnswers }>(context, keptId);
    try {
      const after = await purposes.results.save(context, bet, results);
      return await openSheet(context, after, "results", {
        notes: [[`Saved ${counted(Object.keys(results).length, "result")}.`]],
      });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return textMessage(error.message, { label: "Edit", action: actionId("paste", bet.id, "", keptId) });
    }
  }),
};
