import { isApiError } from "../../../api/contract/api-error.ts";
import { withoutDiscordMarkup } from "../../../api/contract/chat-markup.ts";
import type { BetDraft, DraftRefusal } from "../../../api/contract/endpoints/draft.ts";
import { limits } from "../../../api/contract/limits.ts";
import { dollarsFromCents, readAmount } from "../../../api/contract/money.ts";
import { isBlank } from "../../../api/contract/text.ts";
import { quickEvidenceRequirement } from "../../../api/contract/vocabulary.ts";
import { isRefusal } from "../api.ts";
import type { Form, Message } from "../messages/message.ts";
import { actionId, textMessage } from "../messages/message.ts";
import { type Action, type CommandContext, interactionDigest } from "./context.ts";
import { blankDraft, type Draft, formOf, isInstant, loadDraft, previewOf, saveDraft, stakeText } from "./draft.ts";
import { NO_CHANNEL, postCard } from "./share.ts";
import { askTimeZone, saveTimeZone } from "./time-zone.ts";

const editPrompt = (id: string, cause: string): Message =>
  textMessage(cause, { label: "Edit", action: actionId("edit", id), style: "primary" });

export const draftFrom = (timeZone: string, parts: Partial<BetDraft>): Draft => ({
  question: parts.question ?? "",
  options: parts.outcomes ?? [],
  stake: stakeText(parts.wager_amount),
  deadline: parts.deadline ?? "",
  resolveBy: parts.resolveBy && parts.resolveBy !== parts.deadline ? parts.resolveBy : "",
  timeZone,
});

async function readLine(
  context: CommandContext,
  id: string,
  timeZone: string,
  line: NonNullable<Draft["line"]>,
): Promise<Message | Form> {
  if (line.text === "") {
    await saveDraft(context, id, blankDraft(timeZone));
    return formOf(id, blankDraft(timeZone));
  }
  try {
    const parts = await (await context.player()).api("POST /bets/draft", { body: { ...line, timeZone } });
    const draft = draftFrom(timeZone, parts);
    await saveDraft(context, id, draft);
    return parts.deadline ? previewOf(id, draft, parts.wager_amount) : formOf(id, draft);
  } catch (error) {
    if (!isApiError(error) || error.status !== 400) throw error;
    const refusal = error.body as DraftRefusal;
    const draft = draftFrom(timeZone, { question: line.text, ...refusal.draft });
    await saveDraft(context, id, draft);
    return refusal.lacksOnlyOptions ? formOf(id, draft) : editPrompt(id, error.message);
  }
}

async function begin(context: CommandContext, [text = ""]: string[]): Promise<Message | Form> {
  const id = interactionDigest(context);
  const { sentAt, mentions } = context.interaction;
  const line = {
    text: text.trim(),
    sentAt: sentAt.toISOString(),
    mentions: mentions?.filter((name) => !isBlank(name)).slice(0, limits.mentionsPerLine),
  };
  const { timeZone } = (await context.player()).user;
  if (timeZone) return readLine(context, id, timeZone, line);
  await saveDraft(context, id, { ...blankDraft(""), line });
  return askTimeZone(actionId("zonefor", id));
}

async function submit(context: CommandContext, [id = ""]: string[], values: Record<string, string>): Promise<Message> {
  const { api, user } = await context.player();
  const { stake = "", deadline = "", resolveBy = "" } = values;
  const timeZone = user.timeZone ?? "UTC";
  const question = withoutDiscordMarkup(values.question ?? "", timeZone);
  const lines = withoutDiscordMarkup(values.options ?? "", timeZone)
    .split(/\r?\n/)
    .map((option) => option.trim())
    .filter(Boolean);
  const draft: Draft = { question, options: lines, stake, deadline, resolveBy, timeZone };
  // A form can outlast its saved draft, and what was typed in it is still wanted.
  draft.carried = await loadDraft(context, id).then(
    (saved) => saved.carried,
    (error: unknown) => (isRefusal(error) ? undefined : Promise.reject(error)),
  );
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
  await saveDraft(context, id, draft);
  return amount.ok && !cause ? previewOf(id, draft, dollarsFromCents(amount.cents)) : editPrompt(id, cause ?? "");
}

async function post(context: CommandContext, [id = ""]: string[]): Promise<Message> {
  if (!context.interaction.channel) return textMessage(NO_CHANNEL);
  const [{ api }, draft] = await Promise.all([context.player(), loadDraft(context, id)]);
  const amount = readAmount(draft.stake);
  if (!amount.ok) return editPrompt(id, amount.error);
  const body = {
    question: draft.question,
    outcomes: draft.options,
    wager_amount: dollarsFromCents(amount.cents),
    deadline: draft.deadline,
    resolveBy: draft.resolveBy.trim() || undefined,
    evidence_requirement: quickEvidenceRequirement,
    ...draft.carried,
  };
  try {
    // Keyed by the preview, since a double press is two interactions.
    const { bet } = await api("POST /bets", { body, idempotencyKey: `draft:${id}` });
    return await postCard(context, bet, actionId("post", id));
  } catch (error) {
    if (isRefusal(error, "idempotency_mismatch"))
      return textMessage("This draft was already posted. Start a new bet to ask something else.");
    if (isRefusal(error)) return editPrompt(id, error.message);
    throw error;
  }
}

export const formOrZone = (id: string, draft: Draft): Form =>
  draft.timeZone ? formOf(id, draft) : askTimeZone(actionId("zonefor", id));

export const createActions: Record<string, Action> = {
  create: { run: begin, mayOpenForm: () => true },
  zonefor: {
    async run(context, [id = ""], values) {
      const outcome = await saveTimeZone(context, values.zone ?? "", actionId("askzone", id));
      if (typeof outcome !== "string") return outcome;
      const draft = { ...(await loadDraft(context, id)), timeZone: outcome };
      if (draft.line) return readLine(context, id, outcome, draft.line);
      await saveDraft(context, id, draft);
      return formOf(id, draft);
    },
  },
  askzone: { run: async (_context, [id = ""]) => askTimeZone(actionId("zonefor", id)), mayOpenForm: () => true },
  edit: {
    mayOpenForm: () => true,
    run: async (context, [id = ""]) => formOrZone(id, await loadDraft(context, id)),
  },
  draft: { run: submit },
  post: { run: post },
};
