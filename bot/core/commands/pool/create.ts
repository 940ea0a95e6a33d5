import { withoutDiscordMarkup } from "../../../../api/contract/chat-markup.ts";
import { askGamesAs, type GameStyle } from "../../../../api/contract/games.ts";
import { limits } from "../../../../api/contract/limits.ts";
import { dollarsFromCents, formatCents, formatDollars, readAmount } from "../../../../api/contract/money.ts";
import type { Bet } from "../../../../api/contract/schemas/bets.ts";
import { counted } from "../../../../api/contract/text.ts";
import { isRefusal } from "../../api.ts";
import { PLAY_MONEY } from "../../messages/card.ts";
import { shorten } from "../../messages/fit-text.ts";
import { actionId, type Form, type Line, type Message, textMessage } from "../../messages/message.ts";
import { pageOf, typedInputs } from "../../messages/pick-input.ts";
import {
  type Action,
  type CommandContext,
  groupHere,
  interactionDigest,
  keep,
  loadKept,
  nothingIfRefused,
} from "../context.ts";
import { ALREADY_POSTED, NO_CHANNEL, postCard } from "../share.ts";
import { readTime, saveTimeZone, timeField, zoneField } from "../time-zone.ts";

/** A pool that is not posted yet, as it was typed. Its questions are read again from `fixtures` whenever they are needed. */
type PoolDraft = {
  name: string;
  fixtures: string;
  stake: string;
  /** For rows that have no date. */
  deadline: string;
  style: GameStyle;
  sentAt?: string;
  rematchOf?: string;
};

const blankPool: PoolDraft = {
  name: "",
  fixtures: "",
  stake: formatCents(limits.defaultStakeCents),
  deadline: "",
  style: "winners",
};

const styleLabels: Record<GameStyle, string> = {
  winners: "Pick winners",
  winnersOrDraws: "Pick winners, with draws",
  scores: "Predict scores",
};

async function formOf(context: CommandContext, id: string, draft: PoolDraft): Promise<Form> {
  const { timeZone } = (await context.player()).user;
  return {
    action: actionId("pooldraft", id),
    opener: actionId("pooledit", id),
    title: "New pool",
    submit: "Preview",
    fields: [
      { kind: "line", name: "name", label: "Name", value: draft.name, placeholder: "This weekend's games" },
      {
        kind: "prose",
        name: "fixtures",
        label: "Games or questions, one on each line",
        hint: "Or paste cells from a spreadsheet, with their headings.",
        placeholder: "Lions v Bears, sun 1pm\nBest film? A / B / C",
        value: draft.fixtures,
      },
      { kind: "line", name: "stake", label: "Stake in play dollars (1 to 50)", value: draft.stake },
      {
        ...timeField(draft.deadline, timeZone ?? "your own"),
        name: "deadline",
        label: "Picks close, for lines with no time",
        optional: true,
      },
      ...(timeZone ? [] : [zoneField]),
    ],
  };
}

async function startPool(context: CommandContext, begun: Partial<PoolDraft>): Promise<Form> {
  const [id, draft] = [interactionDigest(context), { ...blankPool, ...begun }];
  await keep(context, id, draft);
  return formOf(context, id, draft);
}

export const sameAgain = (context: CommandContext, bet: Bet): Promise<Form> =>
  startPool(context, { name: bet.question, stake: formatDollars(bet.stake), rematchOf: bet.id });

const editPrompt = (id: string, cause: string): Message =>
  textMessage(cause, { label: "Edit", action: actionId("pooledit", id), style: "primary" });

/** The draft's stake and questions, or the first thing that is wrong with them. */
async function readPool(context: CommandContext, { fixtures: text, sentAt, deadline, stake, style }: PoolDraft) {
  const amount = readAmount(stake);
  if (!amount.ok) return amount.error;
  if (amount.cents < limits.minStakeCents || amount.cents > limits.maxStakeCents)
    return "Every stake is from $1 to $50.";
  try {
    const { questions } = await (await context.player()).api("POST /bets/draft/pool", { body: { text, sentAt } });
    const undated = questions.findIndex((question) => question.deadline === null);
    if (undated >= 0 && !deadline)
      return `Question ${undated + 1} has no time. Add one to its line, or say when picks close.`;
    return {
      stake: dollarsFromCents(amount.cents),
      hasGames: questions.some(({ kind }) => kind === "score"),
      questions: askGamesAs(style, questions).map((question) => ({
        ...question,
        deadline: question.deadline ?? deadline,
      })),
    };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return error.message;
  }
}

async function preview(context: CommandContext, id: string, draft: PoolDraft, page?: string): Promise<Message> {
  const pool = await readPool(context, draft);
  if (typeof pool === "string") return editPrompt(id, pool);
  const lines = pool.questions.map(({ question, kind, round, deadline, ...terms }, at): Line => {
    const asks = terms.outcomes?.join(" / ") ?? typedInputs[kind]?.asks({ unit: terms.unit }) ?? "";
    const words = [round && shorten(round, 20), shorten(question, 50), shorten(asks, 50)].filter(Boolean);
    return [`${at + 1}. ${words.join(" · ")} · `, { time: deadline }];
  });
  const { shown, turns } = pageOf(lines, actionId("poolpreview", id, ""), page);
  const choices = Object.entries(styleLabels).map(([style, label]) => ({
    label,
    value: actionId("poolpreview", id, style),
  }));
  const summary = [
    counted(lines.length, "question"),
    `Stake ${formatDollars(pool.stake)}`,
    pool.hasGames && styleLabels[draft.style],
  ];
  return {
    title: draft.name,
    lines: [[{ bold: summary.filter(Boolean).join(" · ") }], ...shown],
    footer: `Only you can see this preview. ${PLAY_MONEY}`,
    buttons: [
      [
        { label: "Post", action: actionId("poolpost", id), style: "primary" },
        { label: "Edit", action: actionId("pooledit", id) },
        ...turns,
      ],
    ],
    menu: pool.hasGames ? { placeholder: "What do players pick?", choices } : undefined,
  };
}

async function submit(
  context: CommandContext,
  [id = ""]: string[],
  { zone, ...typed }: Record<string, string>,
): Promise<Message> {
  // A form can outlast its saved draft, and what was typed in it is still wanted.
  const saved = (await loadKept<PoolDraft>(context, id).catch(nothingIfRefused)) ?? blankPool;
  const draft = { ...saved, ...typed, sentAt: context.interaction.sentAt.toISOString() };
  await keep(context, id, draft);
  const timeZone = zone
    ? await saveTimeZone(context, zone, actionId("pooledit", id))
    : ((await context.player()).user.timeZone ?? "UTC");
  if (typeof timeZone !== "string") return timeZone;
  const closes = draft.deadline.trim() === "" ? undefined : await readTime(context, draft.deadline, timeZone);
  if (closes && !closes.ok) return editPrompt(id, closes.error);
  const read = {
    ...draft,
    name: withoutDiscordMarkup(draft.name, timeZone),
    fixtures: withoutDiscordMarkup(draft.fixtures, timeZone),
    deadline: closes?.time ?? "",
  };
  await keep(context, id, read);
  return preview(context, id, read);
}

async function post(context: CommandContext, [id = ""]: string[]): Promise<Message> {
  if (!context.interaction.channel) return textMessage(NO_CHANNEL);
  const [draft, group] = await Promise.all([loadKept<PoolDraft>(context, id), groupHere(context)]);
  const pool = await readPool(context, draft);
  if (typeof pool === "string") return editPrompt(id, pool);
  const { name: question, rematchOf } = draft;
  try {
    const { bet } = await (await context.player()).api("POST /bets", {
      body: {
        kind: "pool",
        question,
        wager_amount: pool.stake,
        questions: pool.questions,
        groupId: group?.id,
        rematchOf,
      },
      // Keyed by the preview, since a double press is two interactions.
      idempotencyKey: `draft:${id}`,
    });
    return await postCard(context, bet, actionId("poolpost", id));
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const { message } = error;
    return isRefusal(error, "idempotency_mismatch") ? textMessage(ALREADY_POSTED) : editPrompt(id, message);
  }
}

export const createPoolActions: Record<string, Action> = {
  pool: {
    mayOpenForm: () => true,
    run: (context, [text = ""]) => startPool(context, text.includes("\n") ? { fixtures: text } : { name: text }),
  },
  pooledit: {
    mayOpenForm: () => true,
    run: async (context, [id = ""]) => formOf(context, id, await loadKept(context, id)),
  },
  pooldraft: { run: submit },
  poolpreview: {
    async run(context, [id = "", style, page]) {
      const saved = await loadKept<PoolDraft>(context, id);
      const draft = style ? { ...saved, style: style as GameStyle } : saved;
      if (style) await keep(context, id, draft);
      return preview(context, id, draft, page);
    },
  },
  poolpost: { run: post },
};
