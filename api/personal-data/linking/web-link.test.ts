import { expect, test } from "vitest";
import { addPassword, inChat, link, onTheWeb, spend, webLinkToken } from "../../../tests/support/linking.ts";
import { expectRefusal, MINUTE, worldForFile } from "../../../tests/support/world.ts";
import { chatSignInLinks, identities } from "../../accounts/tables.ts";

const world = worldForFile();

test("a link from chat signs in once, and is stored as a hash", async () => {
  const chat = await inChat(world);
  expect((await chat.api("POST /chat/me/web-link")).url).toMatch(/\/chat-sign-in#cht_[\w-]{43}$/);
  const token = await webLinkToken(chat);
  expect(JSON.stringify(await world.deps.db.select().from(chatSignInLinks))).not.toContain(token);

  const web = world.playerOf(await spend(world, token));
  expect(web.user).toMatchObject({ id: chat.id, isGuest: true, signsInFromChat: true });
  await expectRefusal(spend(world, token), 410, "link_expired");
  expect(await addPassword(web)).toMatchObject({ isGuest: false, signsInFromChat: false });
});

test("a link ends with the next one, with signing out everywhere, and after ten minutes", async () => {
  const chat = await inChat(world);
  const replaced = await webLinkToken(chat);
  const web = await onTheWeb(world, chat);
  await expectRefusal(spend(world, replaced), 410);

  const revoked = await webLinkToken(chat);
  await web.api("POST /auth/logout-everywhere");
  await expectRefusal(spend(world, revoked), 410);

  const late = await webLinkToken(await chat.again());
  await world.skip(10 * MINUTE);
  await expectRefusal(spend(world, late), 410);
});

test.each([
  ["a password", addPassword],
  [
    "a provider",
    ({ id }) => world.deps.db.insert(identities).values({ provider: "https://id.example", subject: id, userId: id }),
  ],
])("chat never yields a web session for an account with %s, even by an earlier link", async (_, secure) => {
  const chat = await inChat(world);
  const web = await onTheWeb(world, chat);
  const earlier = await webLinkToken(chat);
  await secure(web);
  await expectRefusal(spend(world, earlier), 409, "web_account");
  await expectRefusal(webLinkToken(chat), 409, "web_account");
  await expectRefusal(link(chat, await world.player()), 409, "web_account");
});

test("a guest from the web is still a guest once linked, and is not chat's to give away", async () => {
  const [guest, before] = [await world.player(), await inChat(world)];
  const earlier = await webLinkToken(before);
  await link(before, guest);
  const chat = await before.again();
  expect(chat.user).toMatchObject({ id: guest.id, isGuest: true, signsInFromChat: false });
  await expectRefusal(spend(world, earlier), 410);
  await expectRefusal(webLinkToken(chat), 409, "web_account");
  await expectRefusal(link(chat, await world.player()), 409, "web_account");
});

test("a chat user's id is no subject of hosted sign-in", async () => {
  const web = await onTheWeb(world, await inChat(world, "Ana", "discord", "U1"));
  await expectRefusal(web.api("POST /users/sync", { body: { clerkUserId: "U1" } }), 403, "wrong_subject");
});
