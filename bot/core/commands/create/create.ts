import { isApiError } from "../../../../api/contract/api-error.ts";
import type { BetDraft, DraftRefusal } from "../../../../api/contract/endpoints/draft.ts";
import { limits } from "../../../../api/contract/limits.ts";
import { toCents } from "../../../../api/contract/money.ts";
import type { NewBetBody } from "../../../../api/contract/schemas/bet-input.ts";
import { isBlank } from "../../../../api/contract/text.ts";
import { kindNames, quickEvidenceRequirement } from "../../../../api/contract/vocabulary.ts";
import { isRefusal } from "../../api.ts";
import { actionId, type Form, type Message, textMessage } from "../../messages/message.ts";
import {
  type Action,
  type CommandContext,
  groupHere,
  interactionDigest,
  keep,
  loadKept,
  nothingIfRefused,
} from "../context.ts";
import { offerId, topUp, topUpRefusal } from "../join.ts";
import { ALREADY_POSTED, NO_CHANNEL, postCard } from "../share.ts";
import { askTimeZone, readTime, saveTimeZone } from "../time-zone.ts";
import {
  askedBy,
  blankDraft,
  type Draft,
  draftFrom,
  draftProblem,
  type NamedPerson,
  type Stakes,
  stakesOf,
} from "./draft.ts";
import { formOf, optionsForm, withFormValues } from "./draft-form.ts";
import { takeNamedPeople } from "./named-people.ts";
import { editPrompt, previewOf, switchesFor } from "./preview.ts";

const loadDraft = loadKept<Draft>;

const zoneForm = (id: string): Form => askTimeZone(actionId("zonefor", id), actionId("edit", id));

export const formOrZone = (id: string, draft: Draft): Form => (draft.timeZone ? formOf(id, draft) : zoneForm(id));

/** Reads the draft's times, keeps it, and answers with its preview or with the first thing that is wrong. */
async function review(context: CommandContext, id: string, typed: Draft): Promise<Message> {
  const draft = { ...typed };
  const stakes = stakesOf(draft);
  let cause = typeof stakes === "string" ? stakes : draftProblem(draft, stakes);
  for (const field of ["deadline", "resolveBy"] as const) {
    if (field === "resolveBy" && draft.resolveBy.trim() === "") continue;
    const reading = await readTime(context, draft[field]);
    if (reading.ok) draft[field] = reading.time;
    else cause ??= reading.error;
  }
  await keep(context, id, draft);
  return cause || typeof stakes === "string" ? editPrompt(id, draft, cause ?? "") : previewOf(id, draft, stakes);
}

async function readLine(context: CommandContext, id: string, { line, ...begun }: Draft): Promise<Message | Form> {
  const { timeZone, opponent, judge } = begun;
  const ask = async (draft: Draft, cause?: string): Promise<Message | Form> => {
    await keep(context, id, draft);
    return cause ? editPrompt(id, draft, cause) : formOf(id, draft);
  };
  if (!line?.text) return ask(begun);
  const withPeople = (parts: Partial<BetDraft>): Draft => ({ ...draftFrom(timeZone, parts), opponent, judge });
  let draft: Draft;
  try {
    draft = withPeople(await (await context.player()).api("POST /bets/draft", { body: { ...line, timeZone } }));
  } catch (error) {
    if (!isApiError(error) || error.status !== 400) throw error;
    const { draft: understood, lacksOnlyOptions } = error.body as DraftRefusal;
    draft = withPeople({ question: line.text, ...understood });
    if (!lacksOnlyOptions || !opponent) return ask(draft, lacksOnlyOptions ? undefined : error.message);
    // What follows "I bet you" is a claim, which comes true or does not.
    draft.options = begun.options;
  }
  return draft.deadline ? review(context, id, draft) : ask(draft);
}

async function begin(context: CommandContext, [typed = ""]: string[]): Promise<Message | Form> {
  const id = interactionDigest(context);
  const { sentAt, mentions } = context.interaction;
  const { text, ...people } = takeNamedPeople(typed, mentions);
  const names = mentions?.map(({ name }) => name).filter((name) => !isBlank(name));
  const line = { text, sentAt: sentAt.toISOString(), mentions: names?.slice(0, limits.mentionsPerLine) };
  const { timeZone } = (await context.player()).user;
  const draft = { ...blankDraft(timeZone ?? ""), ...people, line };
  if (timeZone) return readLine(context, id, draft);
  await keep(context, id, draft);
  return zoneForm(id);
}

async function submit(
  context: CommandContext,
  [id = "", kindName]: string[],
  values: Record<string, string>,
): Promise<Message> {
  const timeZone = (await context.player()).user.timeZone ?? "UTC";
  // A form can outlast its saved draft, and what was typed in it is still wanted.
  const saved = (await loadDraft(context, id).catch(nothingIfRefused)) ?? {
    ...blankDraft(timeZone),
    kind: kindNames.find((name) => name === kindName),
  };
  return review(context, id, withFormValues({ ...saved, timeZone }, values));
}

async function bodyOf(context: CommandContext, draft: Draft, stakes: Stakes, side?: string): Promise<NewBetBody> {
  const idOf = async (person?: NamedPerson): Promise<string | undefined> =>
    person && ("id" in person ? person.id : (await context.api.playerFor(person)).user.id);
  const { kind, terms } = askedBy(draft);
  return {
    question: draft.question,
    // A plain bet names no kind, so that its idempotency key matches however old the preview is.
    kind: kind === "choice" ? undefined : kind,
    ...terms,
    wager_amount: stakes.stake,
    maxStake: stakes.maxStake ?? undefined,
    ...(stakes.challenge && {
      challenge: { ...stakes.challenge, opponentId: await idOf(draft.opponent) },
      pick: side ? Number(side) : undefined,
    }),
    hidden: draft.hidden,
    judgeId: await idOf(draft.judge),
    deadline: draft.deadline,
    resolveBy: draft.resolveBy.trim() || undefined,
    evidence_requirement: quickEvidenceRequirement,
    groupId: (await groupHere(context))?.id,
    repeat: draft.repeat && { every: draft.repeat, timeZone: draft.timeZone },
    ...draft.carried,
  };
}

/** `side` is the creator's pick in a challenge. With `offer`, their balance is first topped up to its stake. */
async function post(context: CommandContext, [id = "", side = "", offer]: string[]): Promise<Message> {
  if (!context.interaction.channel) return textMessage(NO_CHANNEL);
  const [{ api, user }, draft] = await Promise.all([context.player(), loadDraft(context, id)]);
  const stakes = stakesOf(draft);
  if (typeof stakes === "string") return editPrompt(id, draft, stakes);
  // Keyed by the preview, since a double press is two interactions.
  const call = { body: await bodyOf(context, draft, stakes, side), idempotencyKey: `draft:${id}` };
  try {
    const { bet } = await api("POST /bets", call).catch(async (error: unknown) => {
      if (!offer || !isRefusal(error, "insufficient_funds")) throw error;
      await topUp(context, toCents(stakes.stake), offer);
      return api("POST /bets", call);
    });
    return await postCard(context, bet, actionId("post", id, side));
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const { message } = error;
    if (isRefusal(error, "idempotency_mismatch")) return textMessage(ALREADY_POSTED);
    if (!isRefusal(error, "insufficient_funds")) return editPrompt(id, draft, message);
    const refusal = topUpRefusal(user, toCents(stakes.stake));
    if (refusal) return { ...editPrompt(id, draft, message), lines: [[message], refusal] };
    const topUpAndPost = { label: "Top up play money and post", action: actionId("post", id, side, offerId(context)) };
    return editPrompt(id, draft, message, topUpAndPost);
  }
}

export const createActions: Record<string, Action> = {
  create: { run: begin, mayOpenForm: () => true },
  zonefor: {
    async run(context, [id = ""], values) {
      const outcome = await saveTimeZone(context, values.zone ?? "", actionId("askzone", id));
      if (typeof outcome !== "string") return outcome;
      return readLine(context, id, { ...(await loadDraft(context, id)), timeZone: outcome });
    },
  },
  askzone: { run: async (_context, [id = ""]) => zoneForm(id), mayOpenForm: () => true },
  edit: {
    mayOpenForm: () => true,
    run: async (context, [id = ""]) => formOrZone(id, await loadDraft(context, id)),
  },
  options: {
    mayOpenForm: () => true,
    run: async (context, [id = ""]) => optionsForm(id, await loadDraft(context, id)),
  },
  switch: {
    async run(context, [id = "", name = ""]) {
      const draft = await loadDraft(context, id);
      return review(context, id, { ...draft, ...switchesFor(draft)[name]?.change });
    },
  },
  draft: { run: submit },
  post: { run: post },
};
