import { readOwnUser } from "../accounts/own-user.ts";
import { sendPicture } from "../bets/comments/pictures/store.ts";
import type { EndpointName } from "../contract/endpoints.ts";
import type { Action, Routes } from "../platform/http/call.ts";
import { isClaimToken } from "./claim-link.ts";
import { readHealth, serverOf } from "./health.ts";
import { logAction, readLog } from "./log.ts";
import { listPeople, signInLinkFor, suspendPerson, unsuspendPerson } from "./people.ts";
import { isReportedPicture, listReported } from "./report-queue.ts";
import { dismissReports, fileReport, takeDownReported } from "./reports.ts";
import { claimSite, requireHost } from "./role.ts";

type HostOnlyRoutes = Pick<Routes, Extract<EndpointName, `${string} /host/${string}`>>;

/** Checks the role in one place, so that a new route under `/host` cannot forget to. */
function forHostsOnly(routes: HostOnlyRoutes): HostOnlyRoutes {
  const guarded = Object.entries(routes).map(([name, route]) => [
    name,
    async (call: Action) => {
      await requireHost(call);
      return (route as (call: Action) => Promise<unknown>)(call);
    },
  ]);
  return Object.fromEntries(guarded);
}

export const hostPageRoutes = {
  "POST /reports": async (call) => void (await fileReport(call, call.body)),
  "POST /claim/check": async ({ deps, body }) => ({ isUsable: await isClaimToken(deps, body.token) }),
  "POST /claim": async (call) => {
    await claimSite(call, call.body.token);
    return readOwnUser(call.deps, call.caller.userId);
  },
  ...forHostsOnly({
    "GET /host/people": ({ deps, query }) => listPeople(deps.db, query),
    "POST /host/people/{id}/suspend": async ({ deps, caller, params }) =>
      void (await suspendPerson(deps, caller.userId, params.id)),
    "POST /host/people/{id}/unsuspend": async ({ deps, caller, params }) =>
      void (await unsuspendPerson(deps, caller.userId, params.id)),
    "POST /host/people/{id}/sign-in-link": ({ deps, caller, params, idempotency }) =>
      signInLinkFor(deps, caller.userId, params.id, idempotency),
    "GET /host/reports": (call) => listReported(call, call.query),
    "POST /host/reports/{id}/take-down": async (call) => void (await takeDownReported(call, call.params.id)),
    "POST /host/reports/{id}/dismiss": async (call) => void (await dismissReports(call, call.params.id)),
    "GET /host/pictures/{id}": (call) => sendPicture(call, "image", isReportedPicture),
    "GET /host/pictures/{id}/thumbnail": (call) => sendPicture(call, "thumbnail", isReportedPicture),
    "GET /host/health": ({ deps }) => readHealth(deps),
    "GET /host/checks": async ({ deps }) => ({ checks: await serverOf(deps).runChecks() }),
    "POST /host/backups": async ({ deps, caller }) => {
      const { backups } = serverOf(deps);
      await logAction(deps.db, caller.userId, "backup");
      backups.start();
      return undefined;
    },
    "GET /host/log": ({ deps, query }) => readLog(deps.db, query),
  }),
} satisfies Partial<Routes>;
