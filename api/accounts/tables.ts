import { sql } from "drizzle-orm";
import { boolean, index, integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import type { EmailStatus } from "../contract/schemas/accounts.ts";
import type { SessionKind } from "../contract/vocabulary.ts";
import { createdAt, moment } from "../platform/database/columns.ts";

export const users = pgTable(
  "users",
  {
    id: text("id").primaryKey(),
    name: text("name").notNull(),
    username: text("username").notNull().unique(),
    /** Whatever writes `name` or `username` must write this too, with `searchKeysOf`. */
    searchKeys: text("search_keys").array().notNull().default([]),
    /** Always stored in lower case. */
    email: text("email").unique(),
    emailStatus: text("email_status").$type<EmailStatus>().notNull().default("unconfirmed"),
    /** Becomes `email` once it is confirmed. It reserves nothing, so several users may have typed the same one. */
    pendingEmail: text("pending_email"),
    passwordHash: text("password_hash"),
    phone: text("phone"),
    timeZone: text("time_zone"),
    tutorialCompleted: boolean("tutorial_completed").notNull().default(false),
    /** Only an account that began in chat can be signed in to from chat, or merged from there into another. */
    beganInChat: boolean("began_in_chat").notNull().default(false),
    /** May use the host's page. A merge never passes it on. */
    isHost: boolean("is_host").notNull().default(false),
    /** Accurate to within a minute. */
    lastActiveAt: moment("last_active_at").notNull().default(sql`potluck_now()`),
    /** Set when the host suspends the user, who then cannot sign in. */
    suspendedAt: moment("suspended_at"),
    /** A deleted user's row stays, blanked, so that other people's history is still complete. */
    deletedAt: moment("deleted_at"),
    createdAt: createdAt(),
  },
  (table) => [
    // `fastupdate` is off, because every search would have to scan the index's pending list.
    index("users_search").using("gin", table.searchKeys).with({ fastupdate: "off" }),
    index("users_hosts").on(table.id).where(sql`${table.isHost}`),
    index("users_pending_email").on(table.pendingEmail).where(sql`${table.pendingEmail} is not null`),
  ],
);
export type UserRow = typeof users.$inferSelect;

export const sessions = pgTable(
  "sessions",
  {
    id: text("id").primaryKey(),
    tokenHash: text("token_hash").notNull().unique(),
    userId: text("user_id")
      .notNull()
      .references(() => users.id),
    kind: text("kind").$type<SessionKind>().notNull(),
    /** Tells a person's sessions apart: the browser, the host site, the platform or the key's name. */
    label: text("label").notNull(),
    /** The session began at the identity provider, so logging out should end the provider's session too. */
    hosted: boolean("hosted").notNull().default(false),
    /** For a site's session, the web session that was made only for its popup. It may have expired since. */
    loginId: text("login_id"),
    /** The session is an account's, and is acting for a guest who waits to be merged into that account. */
    switched: boolean("switched").notNull().default(false),
    createdAt: createdAt(),
    lastUsedAt: moment("last_used_at").notNull(),
    expiresAt: moment("expires_at").notNull(),
  },
  (table) => [index("sessions_user").on(table.userId), index("sessions_expiry").on(table.expiresAt)],
);

/** Attempts are stored in the database, so that they are counted across replicas. */
export const signInAttempts = pgTable(
  "sign_in_attempts",
  {
    /** A hash of the kind of attempt and of whoever is counted: an email, an address, or both. */
    emailHash: text("email_hash").primaryKey(),
    attempts: integer("attempts").notNull(),
    resetsAt: moment("resets_at").notNull(),
  },
  (table) => [index("sign_in_attempts_expiry").on(table.resetsAt)],
);

/** The IP addresses that users have signed in from, each stored as one hash of the user and the address. */
export const knownAddresses = pgTable(
  "known_addresses",
  { hash: text("hash").primaryKey(), expiresAt: moment("expires_at").notNull() },
  (table) => [index("known_addresses_expiry").on(table.expiresAt)],
);

/** Ties a user to their account on a chat platform or at an OpenID Connect provider. */
export const identities = pgTable(
  "identities",
  {
    /** The chat platform's name or the OpenID Connect issuer. A subject is unique within its provider. */
    provider: text("provider").notNull(),
    subject: text("subject").notNull(),
    userId: text("user_id")
      .notNull()
      .references(() => users.id),
    createdAt: createdAt(),
  },
  (table) => [primaryKey({ columns: [table.provider, table.subject] }), index("identities_user").on(table.userId)],
);

export const passwordResets = pgTable(
  "password_resets",
  {
    tokenHash: text("token_hash").primaryKey(),
    userId: text("user_id")
      .notNull()
      .references(() => users.id),
    /** Null for a link that the host made. */
    mailedTo: text("mailed_to"),
    expiresAt: moment("expires_at").notNull(),
  },
  (table) => [index("password_resets_user").on(table.userId)],
);

export type EmailLinkPurpose = "confirm" | "sign_in";

/** Mailed links that confirm an address or sign its owner in. Asking again leaves the earlier ones working. */
export const emailLinks = pgTable(
  "email_links",
  {
    tokenHash: text("token_hash").primaryKey(),
    userId: text("user_id")
      .notNull()
      .references(() => users.id),
    purpose: text("purpose").$type<EmailLinkPurpose>().notNull(),
    email: text("email").notNull(),
    expiresAt: moment("expires_at").notNull(),
  },
  (table) => [index("email_links_user").on(table.userId)],
);

/** A user has at most one secret in each such table, and asking again replaces it. */
const oneTimeSecret = () => ({
  userId: text("user_id")
    .primaryKey()
    .references(() => users.id),
  secretHash: text("secret_hash").notNull().unique(),
  expiresAt: moment("expires_at").notNull(),
});

/** One-time links that sign a chat user in on the web. */
export const chatSignInLinks = pgTable("chat_sign_in_links", oneTimeSecret());

/** One-time codes that are shown on the web and typed in chat, to merge the two accounts. */
export const linkCodes = pgTable("link_codes", oneTimeSecret());

export type LinkPurpose = "device" | "host";

/** Single-use links that sign someone in. A user has at most one for each purpose, and asking again replaces it. */
export const signInLinks = pgTable(
  "sign_in_links",
  {
    userId: text("user_id")
      .notNull()
      .references(() => users.id),
    purpose: text("purpose").$type<LinkPurpose>().notNull(),
    tokenHash: text("token_hash").notNull().unique(),
    expiresAt: moment("expires_at").notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.purpose] })],
);

/** A guest whose browser signed in to another account, until the two are merged or the account declines. */
export const guestMerges = pgTable(
  "guest_merges",
  {
    guestId: text("guest_id")
      .notNull()
      .references(() => users.id),
    userId: text("user_id")
      .notNull()
      .references(() => users.id),
    /** The account has said yes, and the merge waits for the unfinished bets that the two share. */
    confirmed: boolean("confirmed").notNull().default(false),
    createdAt: createdAt(),
  },
  (table) => [primaryKey({ columns: [table.guestId, table.userId] }), index("guest_merges_user").on(table.userId)],
);

/**
 * A browser's address for Web Push. It belongs to a session, so it serves whoever is signed in there and ends with that
 * session: `endAllSessions` ends all of an account's.
 */
export const pushSubscriptions = pgTable(
  "push_subscriptions",
  {
    id: text("id").primaryKey(),
    sessionId: text("session_id")
      .notNull()
      .references(() => sessions.id, { onDelete: "cascade" }),
    endpoint: text("endpoint").notNull().unique(),
    /** The browser's public key and secret, with which its messages are encrypted. */
    p256dh: text("p256dh").notNull(),
    auth: text("auth").notNull(),
    createdAt: createdAt(),
  },
  (table) => [index("push_subscriptions_session").on(table.sessionId)],
);
