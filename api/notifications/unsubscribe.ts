import { and, eq, isNotNull } from "drizzle-orm";
import type { Context } from "hono";
import { type UserRow, users } from "../accounts/tables.ts";
import { notificationTopics } from "../contract/vocabulary.ts";
import type { Deps } from "../platform/deps.ts";
import { invalid } from "../platform/errors.ts";
import { deliveries } from "../platform/outbox/tables.ts";
import { deriveSecret, sameSecret } from "../platform/secret-key.ts";
import { changePreferences } from "./preferences.ts";

type Recipient = Pick<UserRow, "id" | "email">;

/** It is signed and not stored, so it works for as long as the account has that address, and can do nothing else. */
const tokenFor = (secretKey: string, { id, email }: Recipient): string =>
  `uns_${id}.${deriveSecret(secretKey, `unsubscribe ${id} ${email}`)}`;

/** The address of the page that asks first, and the headers by which a mail program unsubscribes (RFC 8058). */
export function unsubscribeLinks(
  { settings, secretKey }: Deps,
  recipient: Recipient,
): { pageUrl: string; headers: Record<string, string> } {
  const token = tokenFor(secretKey, recipient);
  return {
    pageUrl: `${settings.publicUrl}/unsubscribe#${token}`,
    headers: {
      "List-Unsubscribe": `<${settings.publicUrl}/api/notifications/unsubscribe?token=${token}>`,
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    },
  };
}

/** Scanners and older mail programs fetch the header's address, so a GET only leads to the page that asks. */
export const openUnsubscribePage = (http: Context): Response =>
  http.redirect(`/unsubscribe#${/^[\w.-]+$/.exec(http.req.query("token") ?? "")?.[0] ?? ""}`);

/** Switches mail off for every topic, and drops what was waiting. Mail about the account itself still goes out. */
export async function unsubscribe({ db, secretKey }: Deps, token: string): Promise<void> {
  const id = /^uns_(\w+)\./.exec(token)?.[1] ?? "";
  await db.transaction(async (tx) => {
    const [person] = await tx.select().from(users).where(eq(users.id, id)).for("key share");
    if (!person || !sameSecret(token, tokenFor(secretKey, person))) {
      const why = "This link is incomplete, or was sent to an address that the account no longer has.";
      throw invalid("token", `${why} Log in to choose which mail you get.`);
    }
    await changePreferences(tx, id, Object.fromEntries(notificationTopics.map((topic) => [topic, { mail: false }])));
    const { userId, channel, kind, dueAt } = deliveries;
    await tx
      .delete(deliveries)
      .where(and(eq(userId, id), eq(channel, "mail"), eq(kind, "notification"), isNotNull(dueAt)));
  });
}
