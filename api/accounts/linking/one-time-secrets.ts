import { randomInt } from "node:crypto";
import { and, eq, gt, sql } from "drizzle-orm";
import type { Answer } from "../../contract/endpoints.ts";
import { dbNow } from "../../platform/database/clock.ts";
import { type Db, onlyRow } from "../../platform/database/database.ts";
import type { Deps } from "../../platform/deps.ts";
import { deriveSecret } from "../../platform/secret-key.ts";
import { type chatSignInLinks, linkCodes } from "../tables.ts";

type SecretTable = typeof chatSignInLinks | typeof linkCodes;

/** Stores a sign-in link or link code in place of the user's earlier one, and returns when it expires. */
export async function saveSecret(db: Db, table: SecretTable, userId: string, secretHash: string): Promise<string> {
  const fresh = { secretHash, expiresAt: sql`${dbNow} + interval '10 minutes'` };
  const rows = await db
    .insert(table)
    .values({ userId, ...fresh })
    .onConflictDoUpdate({ target: table.userId, set: fresh })
    .returning({ expiresAt: table.expiresAt });
  return onlyRow(rows).expiresAt.toISOString();
}

export async function ownerOfSecret(db: Db, table: SecretTable, secretHash: string): Promise<string | undefined> {
  const [secret] = await db
    .select({ userId: table.userId })
    .from(table)
    .where(and(eq(table.secretHash, secretHash), gt(table.expiresAt, dbNow)));
  return secret?.userId;
}

/** Deletes the secret. Returns false if another request has already used it. */
export async function consumeSecret(tx: Db, table: SecretTable, secretHash: string): Promise<boolean> {
  const spent = await tx.delete(table).where(eq(table.secretHash, secretHash)).returning({ userId: table.userId });
  return spent.length > 0;
}

/** It leaves out 0, O, 1, I and L, which are easily confused. */
const ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

const fourCharacters = (): string => Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");

/** The hash is keyed, because a code has only 39 bits and a plain hash could be reversed by trying them all. */
export function hashLinkCode(secretKey: string, typed: string): string {
  const code = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "");
  return deriveSecret(secretKey, `link code ${code}`);
}

export async function newLinkCode(
  { db, secretKey }: Deps,
  userId: string,
): Promise<Answer<"POST /users/me/link-code">> {
  const code = `${fourCharacters()}-${fourCharacters()}`;
  return { code, expiresAt: await saveSecret(db, linkCodes, userId, hashLinkCode(secretKey, code)) };
}
