import { expect, test } from "vitest";
import { block, friendIds, inboxKinds, makeFriends } from "../../tests/support/friends.ts";
import { expectRefusal, worldForFile } from "../../tests/support/world.ts";

const world = worldForFile();
const makeLink = (player, body = {}) => player.api("POST /friends/links", { body });
const named = ({ url }) => ({ params: { token: url.split("/").at(-1) } });
const accept = (player, link) => player.api("POST /friends/links/{token}/accept", named(link));
const statusFor = async (api, link) => (await api("GET /friends/links/{token}", named(link))).status;

test.each([
  ["(415) 555-0100", undefined, "14155550100"],
  ["555.123.4567", "US", "15551234567"],
  ["07911 123456", "gb", "447911123456"],
  ["+44 (0)7911 123456", "US", "447911123456"],
  ["0033 6 12 34 56 78", "US", "33612345678"],
  ["447911123456", "US", "447911123456"],
  ["\u202a+49 1512 3456789\u202c", "419", "4915123456789"],
  ["０９０−１２３４−５６７８", "JP", "819012345678"],
  ["٠١٠٠١٢٣٤٥٦٧", "EG", "201001234567"],
])("%s in %s is addressed to +%s", async (phone, region, digits) => {
  const link = await makeLink(await world.player("Ana & Co?"), { phone, region });
  expect(link.smsUrl).toMatch(`sms:+${digits}?&body=`);
  const whatsApp = new URL(link.whatsAppUrl);
  expect(whatsApp.pathname).toBe(`/${digits}`);
  expect(whatsApp.searchParams.get("text")).toMatch(new RegExp(`^Ana & Co\\? .* ${link.url}$`));
});

test.each(["", "12", "call me", "06 12 34 56 78"])("%j is refused as a US number", async (phone) => {
  await expect(makeLink(await world.player(), { phone })).rejects.toMatchObject({ status: 400, field: "phone" });
});

test("the holder of the number hears nothing, and the answer says nothing of them", async () => {
  const [ana, ben] = await world.players(2);
  await ben.api("PUT /users/me/profile", { body: { phone: "+14155550142" } });
  const link = await makeLink(ana, { phone: "+14155550142" });
  expect(Object.keys(link)).toEqual(["url", "sendTo", "smsUrl", "whatsAppUrl"]);
  expect(await inboxKinds(ben)).toEqual([]);
});

test("of several who accept one link at once, one becomes a friend", async () => {
  const [ana, ...others] = await world.players(4);
  const link = await makeLink(ana);
  expect(await statusFor(world.visitor, link)).toBe("open");
  const outcomes = await Promise.allSettled(others.map((other) => accept(other, link)));
  expect(outcomes.map(({ reason }) => reason?.code).sort()).toEqual(["invitation_used", "invitation_used", undefined]);
  const winner = others[outcomes.findIndex(({ status }) => status === "fulfilled")];
  expect(await accept(winner, link)).toMatchObject({ status: "friends" });
  expect([await friendIds(ana), await inboxKinds(ana)]).toEqual([[winner.id], ["friend_added"]]);
  expect(await statusFor(world.visitor, link)).toBe("used");
});

test("its owner, a friend and a blocked person do not use a link up", async () => {
  const [ana, friend, blocked] = await world.players(3);
  await makeFriends(ana, friend);
  await block(ana, blocked);
  const link = await makeLink(ana);
  await expectRefusal(accept(ana, link), 409, "own_invitation");
  await accept(friend, link);
  await expectRefusal(accept(blocked, link), 409, "invitation_used");
  const statuses = [ana.api, friend.api, blocked.api, world.visitor].map((api) => statusFor(api, link));
  expect(await Promise.all(statuses)).toEqual(["yours", "friends", "used", "open"]);
});
