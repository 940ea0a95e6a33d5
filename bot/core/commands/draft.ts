import { limits } from "../../../api/contract/limits.ts";
import { formatCents, formatDollars } from "../../../api/contract/money.ts";
import type { NewBetBody } from "../../../api/contract/schemas/bet-input.ts";
import { PLAY_MONEY } from "../messages/card.ts";
import type { Form, Message } from "../messages/message.ts";
import { actionId } from "../messages/message.ts";
import type { CommandContext } from "./context.ts";

/** A bet that is not posted yet, kept as typed, so that nothing is lost between a refusal and the next try. */
export type Draft = {
  question: string;
  options: string[];
  stake: string;
  /** ISO 8601 once understood, and until then the words that were typed. */
  deadline: string;
  resolveBy: string;
  timeZone: string;
  /** What a rematch or a repost takes from the earlier bet, and the form does not show. */
  carried?: Partial<NewBetBody>;
  /** The line to read, while it waits for a time zone. */
  line?: { text: string; sentAt: string; mentions?: string[] };
};

export const isInstant = (text: string): boolean => /^\d{4}-\d\d-\d\dT.*Z$/.test(text);

export const blankDraft = (timeZone: string): Draft => ({
  question: "",
  options: ["Yes", "No"],
  stake: formatCents(limits.defaultStakeCents),
  deadline: "",
  resolveBy: "",
  timeZone,
});

/** Kept by the API, because a button holds too little and a bot may restart. */
export async function saveDraft({ api, interaction }: CommandContext, id: string, draft: Draft): Promise<void> {
  const { platform, spaceId } = await interaction.person();
  await api.service("PUT /chat/drafts/{id}", { params: { id }, body: { platform, spaceId, draft } });
}

export async function loadDraft({ api }: CommandContext, id = ""): Promise<Draft> {
  return (await api.service("GET /chat/drafts/{id}", { params: { id } })).draft as Draft;
}

export function formOf(id: string, draft: Draft): Form {
  const timeOf = (text: string) =>
    ({ kind: "time", timeZone: draft.timeZone, [isInstant(text) ? "value" : "typed"]: text || undefined }) as const;
  return {
    action: actionId("draft", id),
    title: "New bet",
    submit: "Preview",
    fields: [
      { kind: "line", name: "question", label: "Question", value: draft.question, placeholder: "Will Sam be late?" },
      { kind: "prose", name: "options", label: "Options, one on each line (2 to 5)", value: draft.options.join("\n") },
      { kind: "line", name: "stake", label: "Stake in play dollars (1 to 50)", value: draft.stake },
      { ...timeOf(draft.deadline), name: "deadline", label: "Betting closes" },
      { ...timeOf(draft.resolveBy), name: "resolveBy", label: "Result expected, if later", optional: true },
    ],
  };
}

export function previewOf(id: string, draft: Draft, stakeDollars: number): Message {
  return {
    title: draft.question,
    lines: [
      ...draft.options.map((option) => ["• ", { bold: option }]),
      [`Stake ${formatDollars(stakeDollars)}. Betting closes `, { time: draft.deadline }, "."],
      ...(draft.resolveBy && draft.resolveBy !== draft.deadline
        ? [["Result expected ", { time: draft.resolveBy }, "."]]
        : []),
      ...(draft.carried?.repostOf
        ? [["Posting cancels the old bet and returns its stakes. Everyone picks again."]]
        : []),
    ],
    footer: `Only you can see this preview. ${PLAY_MONEY}`,
    buttons: [
      [
        { label: "Post", action: actionId("post", id), style: "primary" },
        { label: "Edit", action: actionId("edit", id) },
      ],
    ],
  };
}

export const stakeText = (dollars: number | undefined): string => (dollars === undefined ? "" : formatDollars(dollars));
