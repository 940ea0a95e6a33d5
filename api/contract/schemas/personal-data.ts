import { z } from "zod";
import {
  betStatuses,
  categories,
  chatPlatforms,
  groupRoles,
  hostActions,
  kindNames,
  sessionKinds,
  visibilities,
} from "../vocabulary.ts";
import { apiKey, deviceTimeZone, person, user } from "./accounts.ts";
import { dollars, oneOf, pickOrNull, pickValue, resultOrNull, time } from "./fields.ts";
import { guestMerge } from "./merges.ts";
import { notification, notificationPreferences } from "./notifications.ts";
import { terms } from "./terms.ts";
import { betEventKinds } from "./timeline.ts";
import { transaction, wallet } from "./wallet.ts";
import { webhook } from "./webhooks.ts";

export const exportQuery = z.object({
  format: oneOf("format", ["csv", "json"]).default("json"),
  timeZone: deviceTimeZone.meta({ description: "For the CSV's dates. The default is the account's, else UTC." }),
});
export type ExportQuery = z.output<typeof exportQuery>;

const text = z.string();
const optionalText = text.nullable();
const option = z.int().nullable();
/** A pick or a result: as it is, in words, and as an index. */
const answer = { answer: resultOrNull, text: optionalText, option };

const exportedBet = z.object({
  id: text,
  question: text,
  description: text,
  evidenceRequirement: text,
  kind: z.enum(kindNames),
  terms,
  options: z.array(text),
  stake: dollars,
  maxStake: dollars.nullable(),
  challengeStake: dollars.nullable(),
  isJudge: z.boolean(),
  isChallenged: z.boolean(),
  category: z.enum(categories),
  visibility: z.enum(visibilities),
  status: z.enum(betStatuses),
  final: z.boolean(),
  creator: person,
  participantCount: z.int(),
  createdAt: time,
  deadline: time,
  resolveBy: time,
  result: resultOrNull,
  winningOption: option,
  resolutionNote: optionalText,
  cancelReason: optionalText,
  ownRulingDisputed: z.object({ ...answer, note: optionalText }).nullable(),
  ownDispute: z.object({ ...answer, reason: text }).nullable(),
  ownPick: z
    .object({ ...answer, stake: dollars, joinedAt: time, outcome: optionalText, payout: dollars.nullable() })
    .nullable(),
  ownPoolPicks: z.array(z.object({ question: text, pick: pickValue, text, result: pickOrNull })),
  ownActions: z.array(
    z.object({ kind: z.enum(betEventKinds.first), exactKind: z.enum(betEventKinds.all), ...answer, at: time }),
  ),
});
export type ExportedBet = z.output<typeof exportedBet>;

const relations = z.array(z.object({ person, at: time }));
const invitations = z.array(z.object({ person, at: time, betId: text }));

export const ownData = z
  .object({
    exportedAt: time,
    profile: user.extend({ lastActiveAt: time }),
    wallet: wallet.omit({ transactions: true }),
    transactions: z.array(transaction).meta({ description: "All of them, newest first." }),
    bets: z.array(exportedBet),
    comments: z.array(
      z.object({
        id: text,
        betId: text,
        question: text,
        kind: text,
        text,
        links: z.array(text),
        pictures: z.array(text).meta({ description: "Paths on this site." }),
        createdAt: time,
      }),
    ),
    groups: z.array(z.object({ id: text, name: text, role: z.enum(groupRoles), muted: z.boolean(), joinedAt: time })),
    seasons: z
      .array(z.object({ group: text, name: text }))
      .meta({ description: "Ended seasons whose table lists the caller." }),
    merges: z.array(guestMerge).meta({ description: "Guest accounts that are not merged yet." }),
    friends: relations,
    requestsSent: relations,
    requestsReceived: relations,
    blocked: relations,
    invitationsSent: invitations,
    invitationsReceived: invitations,
    invitationLinksMade: z.array(z.object({ at: time, used: z.boolean() })),
    invitationLinksUsed: relations,
    notifications: z.array(notification),
    notificationPreferences,
    sessions: z.array(z.object({ kind: z.enum(sessionKinds), label: text, createdAt: time, lastUsedAt: time })),
    pushSubscriptions: z.array(z.object({ browser: text, endpoint: text, createdAt: time })),
    apiKeys: z.array(apiKey),
    webhooks: z.array(webhook),
    reports: z
      .array(z.object({ about: text, reason: text, at: time }))
      .meta({ description: "The caller's reports that wait for the host." }),
    hostLog: z
      .array(z.object({ action: z.enum(hostActions), byYou: z.boolean(), at: time }))
      .meta({ description: "What the caller did as a host, and what hosts did to the caller's account and posts." }),
    identities: z.array(z.object({ provider: text, subject: text, createdAt: time })),
    chatMemberships: z.array(
      z.object({ platform: z.enum(chatPlatforms), spaceId: text, name: text, timeZone: optionalText }),
    ),
  })
  .meta({ id: "OwnData" });
export type OwnData = z.output<typeof ownData>;

export const betFates = ["cancelled", "staked", "accepted", "held", "disputed"] as const;
export type BetFate = (typeof betFates)[number];

export const deletionPreview = z.object({
  bets: z.array(
    z.object({
      fate: z.enum(betFates),
      count: z.int(),
      questions: z.array(text).meta({ description: "Of the newest three." }),
    }),
  ),
});
export type DeletionPreview = z.output<typeof deletionPreview>;
