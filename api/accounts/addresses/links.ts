import { and, eq, gt, isNull, or, sql } from "drizzle-orm";
import { dbNow } from "../../platform/database/clock.ts";
import type { Db } from "../../platform/database/database.ts";
import type { Deps } from "../../platform/deps.ts";
import { digest, newToken } from "../../platform/ids.ts";
import { type EmailLinkPurpose, emailLinks, type UserRow, users } from "../tables.ts";

interface EmailLink {
  owner: UserRow;
  email: string;
}

const purposes = {
  confirm: { path: "/confirm-email", prefix: "cnf", lasts: "7 days" },
  sign_in: { path: "/email-link", prefix: "eml", lasts: "1 hour" },
} as const;

/** Carries the page that someone was going to through a mailed link. */
export const nextQuery = (next: unknown): string =>
  typeof next === "string" && next.startsWith("/") ? `?${new URLSearchParams({ next })}` : "";

/** The token is in the URL's fragment, so a scanner that fetches the page never sends it. */
export async function newEmailLink(
  { db, settings }: Deps,
  link: { userId: string; purpose: EmailLinkPurpose; email: string },
  next?: unknown,
): Promise<string> {
  const { path, prefix, lasts } = purposes[link.purpose];
  const token = newToken(prefix);
  const expiresAt = sql`${dbNow} + ${lasts}::text::interval`;
  await db.insert(emailLinks).values({ ...link, tokenHash: digest(token), expiresAt });
  return `${settings.publicUrl}${path}${nextQuery(next)}#${token}`;
}

/**
 * A link works only while the account still has the address that it was mailed to. A pending address signs in only to
 * an account that has no other, so a mistyped change opens nothing to whoever gets the mail.
 */
export async function readEmailLink(db: Db, purpose: EmailLinkPurpose, token: string): Promise<EmailLink | undefined> {
  const isPending = and(
    eq(users.pendingEmail, emailLinks.email),
    purpose === "sign_in" ? isNull(users.email) : undefined,
  );
  const [link] = await db
    .select({ owner: users, email: emailLinks.email })
    .from(emailLinks)
    .innerJoin(users, and(eq(users.id, emailLinks.userId), or(eq(users.email, emailLinks.email), isPending)))
    .where(
      and(eq(emailLinks.tokenHash, digest(token)), eq(emailLinks.purpose, purpose), gt(emailLinks.expiresAt, dbNow)),
    );
  return link;
}

export const accountOfLink = (link?: EmailLink): { name: string; username: string; email: string } | null =>
  link ? { name: link.owner.name, username: link.owner.username, email: link.email } : null;
