import { Hono } from "hono";
import { accountRoutes } from "./accounts/routes.ts";
import { authenticate } from "./accounts/sessions/authenticate.ts";
import { liveHeartbeat, sessionUseWriter } from "./accounts/sessions/renewal.ts";
import { withRepeatableSessions } from "./accounts/sessions/repeats.ts";
import { sessionRoutes } from "./accounts/sessions/routes.ts";
import { sweepSessions } from "./accounts/sweep.ts";
import { sweepEvidenceOfDeletedAccounts } from "./bets/comments/personal-data.ts";
import { sweepPictures } from "./bets/comments/pictures/store.ts";
import { sweepAbandonedUploads } from "./bets/comments/pictures/upload.ts";
import { commentRoutes } from "./bets/comments/routes.ts";
import { draftRoutes } from "./bets/draft/routes.ts";
import { invitationRoutes } from "./bets/invitations/routes.ts";
import { betClocks } from "./bets/lifecycle/clocks.ts";
import { lastCalls } from "./bets/lifecycle/last-call.ts";
import { repeatingBets } from "./bets/lifecycle/repeat.ts";
import { poolLastCalls } from "./bets/pools/last-call.ts";
import { poolRoutes } from "./bets/pools/routes.ts";
import { popularRanking } from "./bets/popular/ranking.ts";
import { popularRoutes } from "./bets/popular/routes.ts";
import { liveUpdateRoutes } from "./bets/queries/live-updates.ts";
import { betRoutes } from "./bets/routes.ts";
import { sweepDrafts } from "./chat/drafts.ts";
import { oweCards } from "./chat/owed-posts.ts";
import { chatRoutes } from "./chat/routes.ts";
import { eraseRemovedSpaces } from "./chat/spaces.ts";
import { friendRoutes } from "./friends/routes.ts";
import { groupRoutes } from "./groups/routes.ts";
import { hostPageRoutes } from "./host/routes.ts";
import { expireChatMessages } from "./notifications/chat.ts";
import { joinNotifications } from "./notifications/joins.ts";
import { mailDelivery } from "./notifications/mail.ts";
import { notify } from "./notifications/notify.ts";
import { pushDelivery } from "./notifications/push/delivery.ts";
import { pushRoutes } from "./notifications/push/routes.ts";
import { notificationRoutes } from "./notifications/routes.ts";
import { openUnsubscribePage } from "./notifications/unsubscribe.ts";
import { createPages } from "./pages/pages.ts";
import { remoteFiles } from "./pages/remote-files.ts";
import { waitingMerges } from "./personal-data/linking/guests.ts";
import { linkingRoutes } from "./personal-data/linking/routes.ts";
import { personalDataRoutes } from "./personal-data/routes.ts";
import type { Database } from "./platform/database/database.ts";
import type { Deps } from "./platform/deps.ts";
import type { DueJob } from "./platform/due-work.ts";
import { notFound } from "./platform/errors.ts";
import { apiDocs } from "./platform/http/api-docs.ts";
import type { Routes } from "./platform/http/call.ts";
import { federationCors } from "./platform/http/cors.ts";
import { answerError } from "./platform/http/error-answer.ts";
import { healthProbes } from "./platform/http/health.ts";
import { mountEndpoints } from "./platform/http/mount.ts";
import { requireKnownAddress } from "./platform/http/own-pages.ts";
import { requestLog } from "./platform/http/request-log.ts";
import { siteRoutes } from "./platform/http/site.ts";
import { sweepKeys } from "./platform/idempotency.ts";
import { createLiveHub } from "./platform/live/hub.ts";
import { createOpenStreams } from "./platform/live/open-streams.ts";
import { createLog, type Log } from "./platform/log.ts";
import { createMailer } from "./platform/mail.ts";
import { sweepDeliveries } from "./platform/outbox/outbox.ts";
import { loadSecretKey } from "./platform/secret-key.ts";
import type { Settings } from "./platform/settings.ts";
import { signupRoutes } from "./signup/routes.ts";
import { standingsRoutes } from "./standings/routes.ts";
import { balancesOf } from "./wallet/balances.ts";
import { walletRoutes } from "./wallet/routes.ts";
import { topUpLimitOf } from "./wallet/top-ups.ts";
import { switchOffFailingWebhooks, webhookDelivery } from "./webhooks/deliver.ts";
import { webhookRoutes } from "./webhooks/routes.ts";

/** The compiler refuses this while any endpoint of the contract lacks a route. */
const routes: Routes = {
  ...accountRoutes,
  ...signupRoutes,
  ...betRoutes,
  ...poolRoutes,
  ...groupRoutes,
  ...walletRoutes,
  ...draftRoutes,
  ...linkingRoutes,
  ...chatRoutes,
  ...sessionRoutes,
  ...friendRoutes,
  ...invitationRoutes,
  ...popularRoutes,
  ...liveUpdateRoutes,
  ...notificationRoutes,
  ...pushRoutes,
  ...commentRoutes,
  ...standingsRoutes,
  ...personalDataRoutes,
  ...webhookRoutes,
  ...hostPageRoutes,
  ...siteRoutes,
};

export const dueJobs: DueJob[] = [
  betClocks,
  repeatingBets,
  lastCalls,
  poolLastCalls,
  joinNotifications,
  waitingMerges,
  popularRanking,
  mailDelivery,
  switchOffFailingWebhooks,
  webhookDelivery,
  pushDelivery,
  liveHeartbeat,
  sessionUseWriter,
  sweepSessions,
  sweepKeys,
  sweepDeliveries,
  sweepDrafts,
  eraseRemovedSpaces,
  sweepEvidenceOfDeletedAccounts,
  sweepPictures,
  sweepAbandonedUploads,
  expireChatMessages,
];

export function createDeps(settings: Settings, database: Database, log: Log = createLog(settings)): Deps {
  const live = createLiveHub(database, log);
  return {
    db: database.db,
    settings,
    secretKey: loadSecretKey(settings),
    log,
    live,
    streams: createOpenStreams(live, settings),
    sendMail: createMailer(settings, log),
    notify: (tx, notice) => notify(settings, tx, notice),
    oweCards,
    balancesOf,
    topUpLimitOf: (db, userId) => topUpLimitOf(db, settings, userId),
  };
}

/** `extraRoutes` are those that only a running server has: the host's commands, and Slack's requests. */
export function createApp(deps: Deps, ...extraRoutes: Hono[]): Hono {
  const app = new Hono();
  app.onError((error, http) => answerError(deps.log, error, http));
  app.use(requestLog(deps.log));
  for (const path of ["/api/*", "/remote/*"]) app.use(path, federationCors(deps.settings));
  app.on(["POST", "PUT", "PATCH", "DELETE"], "/api/*", requireKnownAddress(deps));

  app.route("/", healthProbes(deps));
  app.route("/api", healthProbes(deps));
  app.route("/api", apiDocs(deps));
  mountEndpoints(app, deps, withRepeatableSessions(routes), authenticate);
  app.get("/api/notifications/unsubscribe", openUnsubscribePage);
  for (const extra of extraRoutes) app.route("/", extra);
  app.all("/api/*", (http) => {
    throw notFound(`The API has no ${http.req.method} at this address. Its calls are listed at /api/docs.`);
  });

  app.route("/", remoteFiles());
  app.route("/", createPages(deps));
  return app;
}
