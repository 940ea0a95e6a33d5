import type { Routes } from "../../platform/http/call.ts";
import { exportPool } from "./export.ts";
import { savePicks } from "./picks.ts";
import { listPicksOn, listQuestions } from "./read.ts";
import { enterResults } from "./results.ts";
import { addQuestions, moveQuestion } from "./schedule.ts";
import { readPoolTable } from "./table.ts";

export const poolRoutes = {
  "GET /bets/{id}/questions": async ({ deps, caller, params, query }) => ({
    questions: await listQuestions(deps.db, caller?.userId ?? null, params.id, query.round),
  }),
  "POST /bets/{id}/questions": async (call) => {
    await addQuestions(call, call.params.id, call.body.questions);
    return { questions: await listQuestions(call.deps.db, call.caller.userId, call.params.id) };
  },
  "PATCH /bets/{id}/questions/{n}": async (call) => {
    await moveQuestion(call, call.params.id, call.params.n, call.body.deadline);
    return { questions: await listQuestions(call.deps.db, call.caller.userId, call.params.id) };
  },
  "GET /bets/{id}/questions/{n}/picks": ({ deps, caller, params, query }) =>
    listPicksOn(deps.db, caller.userId, params.id, params.n, query),
  "PUT /bets/{id}/picks": async (call) => ({ bet: await savePicks(call, call.params.id, call.body.picks) }),
  "PUT /bets/{id}/results": async (call) => ({ bet: await enterResults(call, call.params.id, call.body.results) }),
  "GET /bets/{id}/table": ({ deps, caller, params, query }) =>
    readPoolTable(deps, caller?.userId ?? null, params.id, query),
  "GET /bets/{id}/export": async ({ deps, caller, params, query, http }) =>
    http.body(await exportPool(deps.db, caller.userId, params.id, query.part), 200, {
      "content-type": "text/csv; charset=utf-8",
      "content-disposition": `attachment; filename="pool-${query.part}.csv"`,
    }),
} satisfies Partial<Routes>;
