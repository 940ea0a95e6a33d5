import { groupReader } from "../groups/access.ts";
import type { Routes } from "../platform/http/call.ts";
import { castVote, disputeResult } from "./disputes/vote.ts";
import { createBet } from "./lifecycle/create.ts";
import { cancelBet, closeBet, editBet, reopenBet } from "./lifecycle/edit-close-cancel.ts";
import { leaveOut } from "./lifecycle/in-group.ts";
import { joinBet } from "./lifecycle/join.ts";
import { decline } from "./lifecycle/judge-and-opponent.ts";
import { stopRepeating } from "./lifecycle/repeat.ts";
import { acceptResult, resolveBet, takeRulingBack } from "./lifecycle/ruling.ts";
import { changePick, leaveBet } from "./lifecycle/undo-and-change-pick.ts";
import { listBets, listGroupBets, readStats } from "./queries/lists.ts";
import { readBet } from "./queries/read.ts";
import { readTimeline } from "./queries/timeline.ts";

export const betRoutes = {
  "POST /bets": async (call) => {
    const bet = await createBet(call, call.body);
    return { betId: bet.id, bet };
  },
  "GET /bets/my": ({ deps, caller, query }) => listBets(deps.db, caller.userId, caller.userId, query),
  "GET /users/{id}/bets": ({ deps, caller, params, query }) =>
    listBets(deps.db, caller.userId, params.id === "me" ? caller.userId : params.id, query),
  "GET /users/me/stats": ({ deps, caller }) => readStats(deps.db, caller.userId),
  "GET /bets/{id}": ({ deps, caller, params }) => readBet(deps, params.id, caller?.userId ?? null),
  "PATCH /bets/{id}": async (call) => ({ bet: await editBet(call, call.params.id, call.body) }),
  "POST /bets/{id}/join": (call) => joinBet(call, call.params.id, call.body),
  "POST /bets/{id}/leave": async (call) => ({ bet: await leaveBet(call, call.params.id) }),
  "PUT /bets/{id}/pick": async (call) => ({ bet: await changePick(call, call.params.id, call.body) }),
  "POST /bets/{id}/decline": async (call) => ({ bet: await decline(call, call.params.id) }),
  "POST /bets/{id}/reopen": async (call) => ({ bet: await reopenBet(call, call.params.id, call.body.deadline) }),
  "POST /bets/{id}/close": async (call) => ({ bet: await closeBet(call, call.params.id) }),
  "POST /bets/{id}/resolve": async (call) => ({ bet: await resolveBet(call, call.params.id, call.body) }),
  "POST /bets/{id}/unresolve": async (call) => ({ bet: await takeRulingBack(call, call.params.id) }),
  "POST /bets/{id}/cancel": async (call) => ({ bet: await cancelBet(call, call.params.id, call.body.reason) }),
  "POST /bets/{id}/accept": async (call) => ({
    bet: await acceptResult(call, call.params.id, call.body),
  }),
  "POST /bets/{id}/dispute": async (call) => ({ bet: await disputeResult(call, call.params.id, call.body) }),
  "POST /bets/{id}/vote": async (call) => ({ bet: await castVote(call, call.params.id, call.body) }),
  "DELETE /bets/{id}/repeat": async (call) => ({ bet: await stopRepeating(call, call.params.id) }),
  "PUT /bets/{id}/left-out": async (call) => ({ bet: await leaveOut(call, call.params.id, call.body.isLeftOut) }),
  "GET /groups/{id}/bets": ({ deps, caller, params, query }) =>
    listGroupBets(deps.db, groupReader(deps.settings, caller), params.id, query),
  "GET /bets/{id}/timeline": ({ deps, caller, params, query }) =>
    readTimeline(deps.db, caller.userId, params.id, query),
  "POST /bets/{id}/share": async ({ deps, caller, params }) => {
    const { shareCode, shareUrl } = await readBet(deps, params.id, caller?.userId ?? null);
    return { shareCode, shareUrl };
  },
} satisfies Partial<Routes>;
