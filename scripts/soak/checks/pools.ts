import type { PoolAnswers } from "../../../api/contract/kinds/kind.ts";
import type { Call } from "../journal.ts";
import { poolQuestions } from "../pool.ts";
import type { StoredData } from "../stored-data.ts";
import { differences, fact } from "./differences.ts";

/** What a person was told that they had saved in a pool. */
export type SheetOf = (betId: string, personId: string) => PoolAnswers;

const acknowledged = (calls: Call[], kind: Call["kind"]): Call[] =>
  calls.filter((call) => call.acknowledged && call.kind === kind);

export function savedSheets(calls: Call[]): SheetOf {
  const sheets = new Map<string, PoolAnswers>();
  const sheetOf: SheetOf = (betId, personId) => sheets.get(fact(betId, personId)) ?? {};
  for (const { betId = "", personId, answer } of acknowledged(calls, "picks")) {
    sheets.set(fact(betId, personId), { ...sheetOf(betId, personId), ...(answer as PoolAnswers) });
  }
  return sheetOf;
}

const questionsIn = ({ answer }: Call): string[] => Object.keys(answer ?? {});

/** The calls that were first sent once one of their questions had, for certain, a result or passed its deadline. */
export function latePicks(calls: Call[]): Call[] {
  const lockedBy = new Map<string, number>();
  const lock = (question: string, at: number) => lockedBy.set(question, Math.min(at, lockedBy.get(question) ?? at));
  for (const { effectId, sentAt, openMs = 0, setup } of acknowledged(calls, "create")) {
    if (setup?.game !== "pool") continue;
    for (const [id, { share }] of poolQuestions.entries()) lock(fact(effectId, id), sentAt + openMs * share);
  }
  for (const call of acknowledged(calls, "results")) {
    for (const id of questionsIn(call)) lock(fact(call.betId, id), call.answeredAt);
  }
  const isLate = (call: Call, id: string): boolean => call.sentAt >= (lockedBy.get(fact(call.betId, id)) ?? Infinity);
  return calls.filter((call) => call.kind === "picks" && questionsIn(call).some((id) => isLate(call, id)));
}

/** `points` are the facts that the replays call for. */
export function checkPools(calls: Call[], points: string[], stored: StoredData): string[] {
  const saved = acknowledged(calls, "picks").flatMap(({ betId, personId, answer }) =>
    Object.entries(answer ?? {}).map(([id, pick]) => fact(betId, personId, id, JSON.stringify(pick))),
  );
  return [
    ...acknowledged(latePicks(calls), "picks").map(({ key }) => `${key} saved a pick on a locked question`),
    ...differences(
      [...new Set(saved)],
      stored.poolPicks.map(({ betId, personId, questionId, pick }) => fact(betId, personId, questionId, pick)),
    ),
    ...differences(
      points,
      stored.poolPoints.map((row) => fact(row.betId, row.personId, row.points)),
    ),
  ];
}
