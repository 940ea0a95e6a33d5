import { z } from "zod";
import { bet } from "../schemas/bets.ts";
import { byQuestion, instant, oneOf } from "../schemas/fields.ts";
import {
  newQuestions,
  poolTable,
  poolTableQuery,
  questionList,
  questionPicks,
  questionPicksQuery,
  roundQuery,
} from "../schemas/pools.ts";
import { anySession, type EndpointTable, outsideEmbeds } from "./endpoint.ts";

const change = { idempotent: true, isPoolBody: () => true } as const;

export const poolEndpoints = {
  "GET /bets/{id}/questions": {
    summary: "A pool's questions, with the caller's picks",
    session: "optional",
    admits: anySession,
    query: roundQuery,
    answer: questionList,
  },
  "POST /bets/{id}/questions": {
    ...change,
    summary: "Add questions to an unruled pool, which reopens it if need be",
    admits: outsideEmbeds,
    body: z.object({ questions: newQuestions }),
    answer: questionList,
  },
  "PATCH /bets/{id}/questions/{n}": {
    ...change,
    summary: "Move an open question's deadline later",
    admits: outsideEmbeds,
    body: z.object({ deadline: instant("Deadline") }),
    answer: questionList,
  },
  "GET /bets/{id}/questions/{n}/picks": {
    summary: "Who has picked on a question and, once it is locked, what",
    admits: anySession,
    query: questionPicksQuery,
    answer: questionPicks,
  },
  "PUT /bets/{id}/picks": {
    ...change,
    summary: "Make or change picks in a pool that you have joined, all or none",
    admits: anySession,
    body: z.object({ picks: byQuestion("picks") }),
    answer: z.object({ bet }),
  },
  "PUT /bets/{id}/results": {
    ...change,
    summary: 'Enter or correct results of a pool\'s questions. A result may be "void".',
    admits: outsideEmbeds,
    body: z.object({ results: byQuestion("results") }),
    answer: z.object({ bet }),
  },
  "GET /bets/{id}/table": {
    summary: "A pool's players by points. Signed out, only in a public group.",
    session: "optional",
    admits: anySession,
    query: poolTableQuery,
    answer: poolTable,
  },
  "GET /bets/{id}/export": {
    summary: "A pool's table, or all of its picks that are shown, as CSV",
    admits: outsideEmbeds,
    query: z.object({ part: oneOf("part", ["table", "picks"]).default("table") }),
    answerTypes: ["text/csv"],
  },
} as const satisfies EndpointTable;
