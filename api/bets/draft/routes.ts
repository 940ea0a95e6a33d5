import { readPerson } from "../../accounts/people.ts";
import { readClock } from "../../platform/database/clock.ts";
import { invalid } from "../../platform/errors.ts";
import type { Call, Routes } from "../../platform/http/call.ts";
import { canonicalZone } from "../../platform/time-zone.ts";
import { listQuestions } from "../pools/read.ts";
import type { ParseContext } from "./date-time.ts";
import { readPastedQuestions } from "./pool/read-questions.ts";
import { readPastedResults } from "./pool/read-results.ts";
import { readDeadline, readOneLineBet } from "./read-one-line-bet.ts";

async function contextOf({
  deps,
  caller,
  body,
}: Pick<Call<"POST /bets/draft">, "deps" | "caller" | "body">): Promise<ParseContext> {
  const now = body.sentAt ?? (await readClock(deps.db));
  if (now.getUTCFullYear() < 2000 || now.getUTCFullYear() > 9000)
    throw invalid("sentAt", "sentAt must be a recent time");
  const timeZone = body.timeZone ?? (await readPerson(deps.db, caller.userId)).timeZone ?? "UTC";
  return { timeZone: canonicalZone(timeZone), now };
}

export const draftRoutes = {
  "POST /bets/draft": async (call) => readOneLineBet(call.body.text, await contextOf(call), call.body.mentions),
  "POST /bets/draft/time": async (call) => ({ time: readDeadline(call.body.text, await contextOf(call)) }),
  "POST /bets/draft/pool": async (call) => ({
    questions: await readPastedQuestions(call.body.text, await contextOf(call), call.body.keepPast),
  }),
  "POST /bets/{id}/draft/results": async (call) => {
    const questions = await listQuestions(call.deps.db, call.caller.userId, call.params.id);
    return readPastedResults(call.body.text, questions, await contextOf(call));
  },
} satisfies Partial<Routes>;
