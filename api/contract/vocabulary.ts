export const categories = ["Sports", "Entertainment", "Weather", "Finance", "Politics", "Work", "Other"] as const;
export type Category = (typeof categories)[number];

/** The kinds that ask one question. A pool asks many, each of one of these kinds. */
export const questionKinds = ["choice", "list", "number", "date", "score"] as const;
export type QuestionKind = (typeof questionKinds)[number];

export const kindNames = [...questionKinds, "pool"] as const;
export type KindName = (typeof kindNames)[number];

export const groupRoles = ["member", "organiser"] as const;
export type GroupRole = (typeof groupRoles)[number];

export const repeatIntervals = ["day", "weekday", "week", "month"] as const;
export type RepeatInterval = (typeof repeatIntervals)[number];

export const repeatStopCauses = ["asked", "not_allowed", "nobody_joined"] as const;
export type RepeatStopCause = (typeof repeatStopCauses)[number];

export const visibilities = ["link", "friends", "public"] as const;
export type Visibility = (typeof visibilities)[number];

export const betStatuses = ["active", "pending", "disputed", "resolved", "cancelled"] as const;
export type BetStatus = (typeof betStatuses)[number];

/**
 * The values that a field had in release 0.1.0, and later ones. A program written then may refuse a value that it does
 * not know, so that field reports each later value as the nearest first one, and another field has the exact value.
 */
export function withLaterValues<const First extends string, const Later extends string>(
  first: readonly First[],
  later: Record<Later, NoInfer<First>>,
): { first: readonly First[]; all: readonly (First | Later)[]; nearestFirst(value: First | Later): First } {
  return {
    first,
    all: [...first, ...(Object.keys(later) as Later[])],
    nearestFirst: (value) => later[value as Later] ?? value,
  };
}

export const cancelCauses = /* @__PURE__ */ withLaterValues(
  ["creator", "nobody_joined", "never_ruled", "no_verdict", "removed", "creator_left"],
  { judge: "creator", declined: "nobody_joined" },
);
export type CancelCause = (typeof cancelCauses.all)[number];

export const transactionTypes = ["deposit", "fee", "withdrawal", "bet", "win", "loss", "refund", "reversal"] as const;
export type TransactionType = (typeof transactionTypes)[number];

export const sessionKinds = ["web", "embed", "chat", "apiKey"] as const;
export type SessionKind = (typeof sessionKinds)[number];

export const quickEvidenceRequirement = "Screenshots or other proof as needed";

/** Built-in stand-ins for cards and bank accounts. The first of each is the default. No real number is ever asked for. */
export const playCards = ["Play card ending 4242", "Play card ending 4444", "Piggy bank"] as const;
export const playAccounts = ["Play account ending 9876", "Play savings ending 1234", "Under the mattress"] as const;

export const notificationKinds = /* @__PURE__ */ withLaterValues(
  [
    "invited",
    "friend_request",
    "friend_added",
    "needs_ruling",
    "result",
    "taken_back",
    "dispute",
    "vote_needed",
    "verdict",
    "refund",
  ],
  {
    webhook_off: "friend_added",
    reported: "friend_added",
    name_removed: "friend_added",
    challenged: "invited",
    challenge_accepted: "invited",
    named_judge: "invited",
    postponed: "invited",
    judge_left: "invited",
    reopened: "invited",
    group_bet: "invited",
    picks_due: "invited",
    questions_added: "invited",
    question_moved: "invited",
    repeat_stopped: "invited",
    closing_soon: "invited",
    joined: "invited",
    commented: "invited",
  },
);
export type NotificationKind = (typeof notificationKinds.all)[number];

/** What a person can switch mail, chat and push messages on or off for. */
export const notificationTopics = [
  "invited",
  "friendRequest",
  "needsRuling",
  "result",
  "dispute",
  "verdict",
  "refund",
  "groupBet",
  "closingSoon",
  "postponed",
  "activity",
] as const;
export type NotificationTopic = (typeof notificationTopics)[number];

export const webhookEvents = [
  "bet.created",
  "bet.joined",
  "bet.closed",
  "bet.ruled",
  "bet.disputed",
  "bet.final",
  "bet.cancelled",
  "pool.results",
] as const;
export type WebhookEvent = (typeof webhookEvents)[number];

export const reportKinds = ["bet", "comment", "name"] as const;
export type ReportKind = (typeof reportKinds)[number];

export const hostActions = [
  "claimed",
  "host_added",
  "host_removed",
  "role_lapsed",
  "suspended",
  "unsuspended",
  "sign_in_link",
  "bet_taken_down",
  "comment_taken_down",
  "name_taken_down",
  "report_dismissed",
  "backup",
] as const;
export type HostAction = (typeof hostActions)[number];

export const chatPlatforms = ["discord", "slack"] as const;
export type ChatPlatform = (typeof chatPlatforms)[number];

/** Stands in for the name of someone who deleted their account. */
export const formerPlayer = "Former player";
