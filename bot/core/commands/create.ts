import { isApiError } from "../../../api/contract/api-error.ts";
import type { BetDraft, DraftRefusal } from "../../../api/contract/endpoints/draft.ts";
import { dollarsFromCents, readAmount } from "../../../api/contract/money.ts";
import { quickEvidenceRequirement } from "../../../api/contract/vocabulary.ts";
import { isRefusal } from "../api.ts";
import type { Form, Message } from "../messages/message.ts";
import { type Action, actionId, digestOf, readBet, say, type Turn } from "../turn.ts";
import { blankDraft, type Draft, formOf, isInstant, loadDraft, previewOf, saveDraft, stakeText } from "./draft.ts";
import { NO_CHANNEL, postCard } from "./share.ts";
import { askTimeZone, saveTimeZone } from "./time-zone.ts";

const mend = (id: string, cause: string): Message =>
  say(cause, { label: "Edit", action: actionId("edit", id), style: "primary" });

const understood = (timeZone: string, parts: Partial<BetDraft>): Draft => ({
  question: parts.question ?? "",
  options: parts.outcomes ?? blankDraft(timeZone).options,
  stake: stakeText(parts.wager_amount),
  deadline: parts.deadline ?? "",
  resolveBy: parts.resolveBy && parts.resolveBy !== parts.deadline ? parts.resolveBy : "",
  timeZone,
});

async function readLine(
  turn: Turn,
  id: string,
  timeZone: string,
  line: NonNullable<Draft["line"]>,
): Promise<Message | Form> {
  if (line.text === "") {
    await saveDraft(turn, id, blankDraft(timeZone));
    return formOf(id, blankDraft(timeZone));
  }
  try {
    const parts = await (await turn.player()).api("POST /bets/draft", { body: { ...line, timeZone } });
    const draft = understood(timeZone, parts);
    await saveDraft(turn, id, draft);
    return parts.deadline ? previewOf(id, draft, parts.wager_amount) : formOf(id, draft);
  } catch (error) {
    if (!isApiError(error) || error.status !== 400) throw error;
    await saveDraft(turn, id, understood(timeZone, { question: line.text, ...(error.body as DraftRefusal).draft }));
    return mend(id, error.message);
  }
}

async function begin(turn: Turn, [text = ""]: string[]): Promise<Message | Form> {
  const id = digestOf(turn);
  const line = { text: text.trim(), sentAt: turn.interaction.sentAt.toISOString() };
  const { timeZone } = (await turn.player()).user;
  if (timeZone) return readLine(turn, id, timeZone, line);
  await saveDraft(turn, id, { ...blankDraft(""), line });
  return askTimeZone(actionId("zonefor", id));
}

async function submit(turn: Turn, [id = ""]: string[], values: Record<string, string>): Promise<Message> {
  const { api, user } = await turn.player();
  const { question = "", options = "", stake = "", deadline = "", resolveBy = "" } = values;
  const lines = options
    .split(/\r?\n/)
    .map((option) => option.trim())
    .filter(Boolean);
  const draft: Draft = { question, options: lines, stake, deadline, resolveBy, timeZone: user.timeZone ?? "UTC" };
  const amount = readAmount(stake);
  let cause = amount.ok ? undefined : amount.error;
  for (const field of ["deadline", "resolveBy"] as const) {
    if (isInstant(draft[field]) || (field === "resolveBy" && resolveBy.trim() === "")) continue;
    try {
      draft[field] = (
        await api("POST /bets/draft/time", { body: { text: draft[field], timeZone: draft.timeZone } })
      ).time;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      cause ??= error.message;
    }
  }
  await saveDraft(turn, id, draft);
  return amount.ok && !cause ? previewOf(id, draft, dollarsFromCents(amount.cents)) : mend(id, cause ?? "");
}

async function post(turn: Turn, [id = ""]: string[]): Promise<Message> {
  if (!turn.interaction.channel) return say(NO_CHANNEL);
  const [{ api }, draft] = await Promise.all([turn.player(), loadDraft(turn, id)]);
  const amount = readAmount(draft.stake);
  if (!amount.ok) return mend(id, amount.error);
  const body = {
    question: draft.question,
    outcomes: draft.options,
    wager_amount: dollarsFromCents(amount.cents),
    deadline: draft.deadline,
    resolveBy: draft.resolveBy.trim() || undefined,
    evidence_requirement: quickEvidenceRequirement,
  };
  try {
    // Keyed by the preview, since a double press is two interactions.
    const { bet } = await api("POST /bets", { body, idempotencyKey: `draft:${id}` });
    return await postCard(turn, bet, actionId("post", id));
  } catch (error) {
    if (isRefusal(error, "idempotency_mismatch"))
      return say("This draft was already posted. Start a new bet to ask something else.");
    if (isRefusal(error)) return mend(id, error.message);
    throw error;
  }
}

const formOrZone = (id: string, draft: Draft): Form =>
  draft.timeZone ? formOf(id, draft) : askTimeZone(actionId("zonefor", id));

export const createActions: Record<string, Action> = {
  create: { run: begin, mayOpenForm: () => true },
  zonefor: {
    async run(turn, [id = ""], values) {
      const outcome = await saveTimeZone(turn, values.zone ?? "", actionId("askzone", id));
      if (typeof outcome !== "string") return outcome;
      const draft = { ...(await loadDraft(turn, id)), timeZone: outcome };
      if (draft.line) return readLine(turn, id, outcome, draft.line);
      await saveDraft(turn, id, draft);
      return formOf(id, draft);
    },
  },
  askzone: { run: async (_turn, [id = ""]) => askTimeZone(actionId("zonefor", id)), mayOpenForm: () => true },
  edit: {
    mayOpenForm: () => true,
    run: async (turn, [id = ""]) => formOrZone(id, await loadDraft(turn, id)),
  },
  draft: { run: submit },
  post: { run: post },
  rematch: {
    mayOpenForm: () => true,
    async run(turn, [betId]) {
      const [{ user }, bet] = await Promise.all([turn.player(), readBet(turn, betId)]);
      const terms = { question: bet.question, outcomes: bet.options.map(({ text }) => text), wager_amount: bet.stake };
      const draft = understood(user.timeZone ?? "", terms);
      await saveDraft(turn, digestOf(turn), draft);
      return formOrZone(digestOf(turn), draft);
    },
  },
};
