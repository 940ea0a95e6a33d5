import type { Context } from "hono";
import type { Answer } from "../../contract/endpoints.ts";
import type { Deps } from "../../platform/deps.ts";
import { conflict, Refusal } from "../../platform/errors.ts";
import { digest, newToken } from "../../platform/ids.ts";
import { signInMethodsOf } from "../identities.ts";
import { lockPerson, readPerson } from "../people.ts";
import { signIn } from "../sessions/sign-in.ts";
import { chatSignInLinks, type UserRow } from "../tables.ts";
import { consumeSecret, ownerOfSecret, saveSecret } from "./one-time-secrets.ts";

async function requireChatOnly({ db, settings }: Deps, person: UserRow): Promise<void> {
  const { isGuest, signsInFromChat } = await signInMethodsOf(db, person);
  if (signsInFromChat) return;
  const message = isGuest
    ? `This account began on the web, so chat cannot sign you in. Open ${settings.publicUrl} in the browser you played in.`
    : `This account has its own login, so chat cannot sign you in. Log in at ${settings.publicUrl}/login`;
  throw conflict("web_account", message);
}

/** The token is in the URL's fragment, so a link preview or a scanner that fetches the page never sends it. */
export async function newSignInLink(deps: Deps, userId: string): Promise<Answer<"POST /chat/me/web-link">> {
  await requireChatOnly(deps, await readPerson(deps.db, userId));
  const token = newToken("cht");
  const expiresAt = await saveSecret(deps.db, chatSignInLinks, userId, digest(token));
  return { url: `${deps.settings.publicUrl}/chat-sign-in#${token}`, expiresAt };
}

export async function signInWithLink(
  deps: Deps,
  http: Context,
  token: string,
): Promise<Answer<"POST /auth/chat-link">> {
  const linkExpired = new Refusal(
    410,
    "link_expired",
    "This link has expired or was already used. Send /bet web for a new one.",
  );
  const userId = await ownerOfSecret(deps.db, chatSignInLinks, digest(token));
  if (!userId) throw linkExpired;
  return deps.db.transaction(async (tx) => {
    // The lock lasts until the session exists, so a password cannot be added between the check and the sign-in.
    const person = await lockPerson(tx, userId);
    if (!(await consumeSecret(tx, chatSignInLinks, digest(token)))) throw linkExpired;
    const inside = { ...deps, db: tx };
    await requireChatOnly(inside, person);
    return signIn(inside, http, userId);
  });
}
