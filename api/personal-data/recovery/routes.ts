import { and, eq } from "drizzle-orm";
import { setEmail } from "../../accounts/addresses/confirm-and-change.ts";
import { accountOfLink, readEmailLink } from "../../accounts/addresses/links.ts";
import { countAttemptByAddress } from "../../accounts/attempts.ts";
import { hasProvider } from "../../accounts/identities.ts";
import { linkExpired } from "../../accounts/linking/sign-in-links.ts";
import { hashPassword } from "../../accounts/passwords/hashing.ts";
import { readResetLink, setPassword } from "../../accounts/passwords/reset-and-change.ts";
import { lockPerson } from "../../accounts/people.ts";
import { signIn } from "../../accounts/sessions/sign-in.ts";
import { emailLinks, users } from "../../accounts/tables.ts";
import type { Call, Routes } from "../../platform/http/call.ts";
import { previewTakeBack, takeBack } from "./take-back.ts";

async function resetPassword({ deps, http, body }: Call<"POST /auth/reset-password">): ReturnType<typeof signIn> {
  await countAttemptByAddress(deps, http, "anySignIn");
  const link = await readResetLink(deps.db, body.token);
  if (!link) throw linkExpired();
  const passwordHash = await hashPassword(body.password);
  return deps.db.transaction(async (tx) => {
    // The user is locked first, so that two of their links used at once run in order and do not deadlock.
    const person = await lockPerson(tx, link.owner.id);
    if (!(await readResetLink(tx, body.token))) throw linkExpired();
    // A link that the host passed on says nothing about the mailbox.
    if (link.mailedTo) await setEmail(tx, person, link.mailedTo, "confirmed");
    await setPassword(tx, person.id, passwordHash);
    if (person.emailStatus !== "confirmed") await takeBack(tx, person, body.keep);
    return signIn({ ...deps, db: tx }, http, person.id);
  });
}

async function spendEmailLink({ deps, http, body }: Call<"POST /auth/email-link">): ReturnType<typeof signIn> {
  await countAttemptByAddress(deps, http, "anySignIn");
  const link = await readEmailLink(deps.db, "sign_in", body.token);
  if (!link) throw linkExpired();
  return deps.db.transaction(async (tx) => {
    const person = await lockPerson(tx, link.owner.id);
    if (!(await readEmailLink(tx, "sign_in", body.token)) || (await hasProvider(tx, person.id))) throw linkExpired();
    await tx.delete(emailLinks).where(and(eq(emailLinks.userId, person.id), eq(emailLinks.purpose, "sign_in")));
    if (person.emailStatus !== "confirmed") {
      await setEmail(tx, person, link.email, "confirmed");
      // Whoever typed the address also chose the password.
      await tx.update(users).set({ passwordHash: null }).where(eq(users.id, person.id));
      await takeBack(tx, person, body.keep ?? []);
    }
    return signIn({ ...deps, db: tx }, http, person.id);
  });
}

/** The links by which the owner of an address gets into its account. */
export const recoveryRoutes = {
  "POST /auth/reset-password/check": async ({ deps: { db }, body }) => {
    const link = await readResetLink(db, body.token);
    return { isUsable: link !== undefined, takeBack: await previewTakeBack(db, link?.owner) };
  },
  "POST /auth/reset-password": resetPassword,
  "POST /auth/email-link/check": async ({ deps: { db }, body }) => {
    const link = await readEmailLink(db, "sign_in", body.token);
    return { account: accountOfLink(link), takeBack: await previewTakeBack(db, link?.owner) };
  },
  "POST /auth/email-link": spendEmailLink,
} satisfies Partial<Routes>;
