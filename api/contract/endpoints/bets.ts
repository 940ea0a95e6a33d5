import { z } from "zod";
import {
  acceptanceBody,
  betEdit,
  betListQuery,
  joinBody,
  myBetsQuery,
  newBet,
  rulingBody,
} from "../schemas/bet-input.ts";
import { bet, betList, betStats, joinReceipt } from "../schemas/bets.ts";
import { ballotBody, disputeBody } from "../schemas/disputes.ts";
import { flag, instant, pageQuery, pickOrResult, prose } from "../schemas/fields.ts";
import { timeline } from "../schemas/timeline.ts";
import { anySession, type EndpointTable, outsideEmbeds } from "./endpoint.ts";

const change = { idempotent: true, answer: z.object({ bet }) } as const;

export const betEndpoints = {
  "POST /bets": {
    summary: "Create a bet",
    admits: anySession,
    idempotent: true,
    body: newBet,
    isPoolBody: (json) => "kind" in json && json.kind === "pool",
    answer: z.object({ betId: z.string(), bet }),
    status: 201,
  },
  "GET /bets/my": {
    summary: "Bets that the caller made, joined, judges or is challenged to, newest first",
    admits: anySession,
    query: myBetsQuery,
    answer: betList,
  },
  "GET /users/me/stats": { summary: "The caller's results and counts of bets", admits: anySession, answer: betStats },
  "GET /users/{id}/bets": {
    summary: "A person's bets, as far as the caller may find them",
    admits: anySession,
    query: betListQuery,
    answer: betList,
  },
  "GET /bets/{id}": {
    summary: "Read a bet, by its id or its share code",
    session: "optional",
    admits: anySession,
    answer: bet,
  },
  "PATCH /bets/{id}": {
    ...change,
    summary: "Change a bet's category or visibility, move its dates later, or name a judge",
    admits: outsideEmbeds,
    body: betEdit,
  },
  "POST /bets/{id}/join": {
    summary: "Make a pick and put the stake in escrow",
    admits: anySession,
    idempotent: true,
    body: joinBody,
    answer: joinReceipt,
  },
  "POST /bets/{id}/leave": { ...change, summary: "Undo a pick, within 60 seconds", admits: anySession },
  "PUT /bets/{id}/pick": {
    ...change,
    summary: "Change your pick, while picks are hidden",
    admits: anySession,
    body: z.object({ pick: pickOrResult("pick") }),
  },
  "POST /bets/{id}/decline": { ...change, summary: "Decline a challenge, or step down as judge", admits: anySession },
  "POST /bets/{id}/reopen": {
    ...change,
    summary: "Reopen betting on a bet that is closed and unruled",
    admits: outsideEmbeds,
    body: z.object({ deadline: instant("Deadline") }),
  },
  "POST /bets/{id}/close": { ...change, summary: "End betting early", admits: outsideEmbeds },
  "POST /bets/{id}/resolve": {
    ...change,
    summary: "Rule what happened, and pay the winners",
    admits: outsideEmbeds,
    body: rulingBody,
  },
  "POST /bets/{id}/unresolve": { ...change, summary: "Take a held ruling back, once", admits: outsideEmbeds },
  "POST /bets/{id}/cancel": {
    ...change,
    summary: "Cancel a bet and return every stake",
    admits: outsideEmbeds,
    body: z.object({ reason: prose("Reason").nullish() }),
  },
  "POST /bets/{id}/accept": {
    ...change,
    summary: "Accept a result that you lost",
    admits: outsideEmbeds,
    body: acceptanceBody,
  },
  "POST /bets/{id}/dispute": {
    ...change,
    summary: "Dispute a held result that you lost, which opens a vote",
    admits: outsideEmbeds,
    body: disputeBody,
  },
  "POST /bets/{id}/vote": {
    ...change,
    summary: "Cast or change your vote on a disputed result",
    admits: outsideEmbeds,
    body: ballotBody,
  },
  "DELETE /bets/{id}/repeat": { ...change, summary: "Stop a bet from repeating", admits: outsideEmbeds },
  "PUT /bets/{id}/left-out": {
    ...change,
    summary: "As an organiser, leave a bet out of its group's table, or count it again",
    admits: outsideEmbeds,
    body: z.object({ isLeftOut: flag("isLeftOut") }),
  },
  "GET /bets/{id}/timeline": {
    summary: "What happened to a bet, newest first",
    admits: anySession,
    query: pageQuery,
    answer: timeline,
  },
  "POST /bets/{id}/share": {
    summary: "A bet's share code and link",
    admits: anySession,
    answer: z.object({ shareCode: z.string(), shareUrl: z.string() }),
  },
} as const satisfies EndpointTable;
