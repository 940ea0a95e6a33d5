import { randomUUID } from "node:crypto";
import { newEmailLink } from "../../api/accounts/addresses/links.ts";
import { addCredentials } from "../../api/accounts/passwords/credentials.ts";
import { readPerson } from "../../api/accounts/people.ts";

/** Someone's first press in chat. `again()` is their next one, with a new session for whatever account they have by then. */
export async function inChat(world, name = "Ana in chat", platform = "discord", userId = randomUUID()) {
  const session = await world.service("POST /chat/sessions", { body: { platform, spaceId: "S1", userId, name } });
  return { ...world.playerOf(session), again: () => inChat(world, name, platform, userId) };
}

export const codeOf = async (web) => (await web.api("POST /users/me/link-code")).code;

export const link = async (chat, web) => chat.api("POST /chat/me/link", { body: { code: await codeOf(web) } });

export const webLinkToken = async (chat) => new URL((await chat.api("POST /chat/me/web-link")).url).hash.slice(1);

export const spend = (world, token) => world.visitor("POST /auth/chat-link", { body: { token } });

export const onTheWeb = async (world, chat) => world.playerOf(await spend(world, await webLinkToken(chat)));

export const addPassword = (web) =>
  web.api("POST /users/me/credentials", { body: { email: `${randomUUID()}@example.com`, password: "correct horse" } });

/** The token of a link as it would be mailed to the player's newest address. */
export async function emailToken({ deps }, player, purpose) {
  const { email, pendingEmail } = await readPerson(deps.db, player.id);
  return (await newEmailLink(deps, { userId: player.id, purpose, email: pendingEmail ?? email })).split("#")[1];
}

/** Gives the player a password and a confirmed address, before any confirmation mail goes out. */
export async function addConfirmedEmail(world, player, email = `${randomUUID()}@example.com`) {
  await addCredentials(world.deps, player.id, { email, password: "correct horse" });
  await world.visitor("POST /auth/confirm-email", { body: { token: await emailToken(world, player, "confirm") } });
  return email;
}

export const deviceToken = async (web) => new URL((await web.api("POST /users/me/device-link")).url).hash.slice(1);

/** The guest's browser signs in to the account, which is then asked about the guest. Returns the new session. */
export const signInOver = async (world, guest, account) =>
  world.playerOf(await guest.api("POST /auth/device-link", { body: { token: await deviceToken(account) } }));

export const confirmGuest = (account, guest) =>
  account.api("POST /users/me/merges/{guestId}/confirm", { params: { guestId: guest.id } });
