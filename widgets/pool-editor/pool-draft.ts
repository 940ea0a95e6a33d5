import { askGamesAs, sidesOf } from "../../api/contract/games.ts";
import type { BetTerms } from "../../api/contract/kinds/kind.ts";
import { kindOf } from "../../api/contract/kinds/kinds.ts";
import { limits } from "../../api/contract/limits.ts";
import type { NewQuestionBody, PoolQuestion } from "../../api/contract/schemas/pools.ts";
import { counted, isBlank } from "../../api/contract/text.ts";
import type { QuestionKind } from "../../api/contract/vocabulary.ts";
import { filledOptions, type PoolDraft, type QuestionDraft, termsOf } from "../bet-draft/draft.ts";
import { toLocalField } from "../bet-draft/local-time.ts";
import { deadlineError, termsErrors, tooLong } from "../bet-draft/validate-draft.ts";
import { formatTime } from "../ui/time-text.ts";

/* A pool's questions between the API's shape and the editor's, and what is wrong with them. */

export type GameRules = Pick<PoolDraft, "asksScores" | "allowsDraws">;

export type QuestionErrors = Partial<Record<keyof QuestionDraft, string>>;

interface Asked extends BetTerms {
  question: string;
  kind: QuestionKind;
  deadline: string | null;
  round?: string | null;
  points?: number;
}

/** What the API calls a question that has no text of its own. */
function defaultName(row: QuestionDraft): string {
  if (row.kind === "score") return row.sides.some(Boolean) ? row.sides.join(" v ") : "";
  return row.kind === "choice" ? filledOptions(row).join(" / ") : "";
}

export const nameOf = (row: QuestionDraft): string => row.question.trim() || defaultName(row) || "New question";

export function draftOfQuestion(asked: Asked): QuestionDraft {
  const row: QuestionDraft = {
    question: asked.question,
    kind: asked.kind === "list" ? "choice" : asked.kind,
    options: asked.outcomes ?? [],
    unit: asked.unit ?? "",
    withoutGoingOver: asked.withoutGoingOver ?? false,
    sides: asked.sides ?? ["", ""],
    deadline: asked.deadline ? toLocalField(Date.parse(asked.deadline)) : "",
    round: asked.round ?? "",
    points: String(asked.points ?? 1),
  };
  // A text that only repeats the sides or options is left out, so that it follows them when they are corrected.
  return row.question === defaultName(row) ? { ...row, question: "" } : row;
}

/** A question that is added by hand starts with the kind, deadline and round of the one before it. */
export const blankQuestion = (previous?: QuestionDraft): QuestionDraft => ({
  ...draftOfQuestion({ question: "", kind: previous?.kind ?? "choice", deadline: null, round: previous?.round }),
  deadline: previous?.deadline ?? "",
});

/** How a pool's latest game is asked. Empty if it has none. */
export function gameRulesOf(questions: PoolQuestion[]): Partial<GameRules> {
  const game = questions.findLast(
    ({ kind, question, terms }) => kind === "score" || question === sidesOf(terms)?.join(" v "),
  );
  if (!game) return {};
  return game.kind === "score" ? { asksScores: true } : { allowsDraws: game.terms.outcomes?.length === 3 };
}

/** A pool's questions exactly as they are. A game that asks for the winner comes back as its options. */
export const draftOfPool = (questions: PoolQuestion[]): Partial<PoolDraft> => ({
  questions: questions.map((each) => draftOfQuestion({ ...each, ...each.terms })),
  asksScores: true,
});

const kindToSend = (row: QuestionDraft): QuestionKind =>
  row.kind === "choice" && filledOptions(row).length > limits.maxOptions ? "list" : row.kind;

function asSent(row: QuestionDraft, { asksScores, allowsDraws }: GameRules): Asked {
  const kind = kindToSend(row);
  const asked = { ...termsOf({ ...row, kind }), kind, question: row.question.trim(), deadline: null };
  return askGamesAs(asksScores ? "scores" : allowsDraws ? "winnersOrDraws" : "winners", [asked])[0] ?? asked;
}

export const questionsToSend = (draft: PoolDraft): NewQuestionBody[] =>
  draft.questions.map((row) => ({
    ...asSent(row, draft),
    deadline: new Date(row.deadline).toISOString(),
    round: row.round.trim() || undefined,
    points: Number(row.points),
  }));

export const isPast = ({ deadline }: QuestionDraft, now: number): boolean => Date.parse(deadline) <= now;

export function questionErrors(row: QuestionDraft, rules: GameRules, now: number): QuestionErrors {
  const points = Number(row.points);
  const { options, unit, sides } = termsErrors({ ...row, kind: kindToSend(row) });
  const needsText = row.kind === "number" || row.kind === "date" || defaultName(row).length > limits.questionLength;
  // A side that is called "Draw" would be there twice.
  const sent = asSent(row, rules);
  return {
    question:
      needsText && isBlank(row.question)
        ? "Please enter a question"
        : tooLong("Question", row.question, limits.questionLength),
    options,
    unit,
    sides: sides ?? (row.kind === "score" ? kindOf(sent).termsProblem?.(sent) : undefined),
    deadline: deadlineError(row.deadline, now, 0),
    round: tooLong("A round", row.round, limits.roundLength),
    points:
      Number.isInteger(points) && points >= 1 && points <= limits.questionPoints
        ? undefined
        : `Points must be a whole number from 1 to ${limits.questionPoints}`,
  };
}

export const firstProblem = (row: QuestionDraft, rules: GameRules, now: number): string | undefined =>
  Object.values(questionErrors(row, rules, now)).find(Boolean);

export const wordRound = (round: string): string => (/^\d+$/.test(round) ? `Round ${round}` : round);

/** The round, if there is just one, and else how many questions there are and when. */
export function suggestTitle(questions: QuestionDraft[]): string {
  const [round, ...otherRounds] = new Set(questions.map((row) => row.round.trim()));
  if (round && otherRounds.length === 0) return wordRound(round);
  const what = counted(questions.length, questions.every(({ kind }) => kind === "score") ? "game" : "question");
  const times = questions.map(({ deadline }) => Date.parse(deadline)).filter(Number.isFinite);
  if (times.length === 0) return what;
  const days = new Set([Math.min(...times), Math.max(...times)].map((at) => formatTime(at, { dateOnly: true })));
  return `${what}, ${[...days].join(" to ")}`;
}
