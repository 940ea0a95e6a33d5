import { expect, onTestFinished, test } from "vitest";
import { asHost } from "../../tests/support/host-command.ts";
import { givenHost, givenMember } from "../../tests/support/hosts.ts";
import { confirmGuest, deviceToken, inChat, link, signInOver } from "../../tests/support/linking.ts";
import { mailWorldForFile, newAddress, password } from "../../tests/support/mail-world.ts";
import { deleteAccount } from "../../tests/support/own-account.ts";
import { expectRefusal, openWorld } from "../../tests/support/world.ts";
import { claimLink } from "./claim-link.ts";

const { world, register, resetToken, confirm } = await mailWorldForFile();

const tokenOf = (text) => /#(\S+)/.exec(text)[1];
const isHost = async (player) => (await player.api("GET /users/me")).isHost;

test("the claim link makes one host, is not spent by checking it, and stays spent when that host leaves", async () => {
  const site = await openWorld();
  onTestFinished(() => site.close());
  const token = tokenOf(await claimLink(site.deps));
  const claim = (player, given = token) => player.api("POST /claim", { body: { token: given } });
  const isUsable = async () => (await site.visitor("POST /claim/check", { body: { token } })).isUsable;
  expect(await asHost(site, "host", "list")).toContain(`/claim#${token}`);

  const rivals = [await givenMember(site), await givenMember(site)];
  await expectRefusal(claim(await site.player()), 409, "guest_account");
  await expectRefusal(claim(rivals[0], `${token}x`), 410);
  expect([await isUsable(), await isUsable()]).toEqual([true, true]);

  const presses = await Promise.allSettled(rivals.map((rival) => claim(rival)));
  expect(presses.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  const [host, loser] = (await isHost(rivals[0])) ? rivals : rivals.toReversed();
  expect([await isUsable(), await claimLink(site.deps), await isHost(loser)]).toEqual([false, undefined, false]);

  await deleteAccount(host, password);
  await expectRefusal(claim(loser), 410);
  expect(await claim(loser, tokenOf(await claimLink(site.deps)))).toMatchObject({ isHost: true });
});

test("the command adds, lists and removes hosts, at once, and names the cause when it cannot", async () => {
  const [hana, guest] = [await givenMember(world, "Hana Hill"), await world.player()];
  expect(await asHost(world, "host", "add", guest.id)).toMatch(/guest cannot be a host/);
  expect(await asHost(world, "host", "add", "nobody")).toMatch(/No account matches/);
  expect(await asHost(world, "host", "crown", hana.id)).toMatch(/^Usage/);
  expect(await asHost(world, "host", "add", "@hanahill")).toMatch(/is now a host/);
  expect(await asHost(world, "host", "add", hana.id)).toMatch(/was already a host/);
  expect(await asHost(world, "host", "list")).toContain("Hana Hill (@hanahill");
  expect((await hana.api("GET /host/log")).entries).toMatchObject([{ action: "host_added", host: null }]);
  expect(await asHost(world, "host", "remove", hana.id)).toMatch(/no longer a host/);
  await expectRefusal(hana.api("GET /host/log"), 403, "not_host");
});

test("a sign-in link from before someone became a host does not open the host's account", async () => {
  const hana = await givenMember(world);
  const tokens = [await deviceToken(hana), tokenOf(await asHost(world, "sign-in-link", hana.id))];
  await asHost(world, "host", "add", hana.id);
  for (const token of tokens) await expectRefusal(world.visitor("POST /auth/device-link", { body: { token } }), 410);
});

test("no guest or chat account that joins a host's account gets to the host's page", async () => {
  const [host, guest, chat] = [await givenHost(world), await world.player(), await inChat(world)];
  const { bet } = await world.givenBet();
  for (const [pick, player] of [host, guest].entries()) await player.join(bet, pick);
  await confirmGuest(await signInOver(world, guest, host), guest);
  await expectRefusal(guest.api("GET /host/people"), 403, "not_host");
  await expectRefusal(guest.api("POST /users/me/switch", { body: { userId: host.id } }), 404);

  await link(chat, host);
  const linked = await chat.again();
  await expectRefusal(linked.api("GET /host/people"), 403, "session_not_admitted");
  await expectRefusal(linked.api("POST /chat/me/web-link"), 409, "web_account");
});

test("a host is not offered to the account that signs in next on their browser", async () => {
  const next = await signInOver(world, await givenHost(world), await givenMember(world));
  expect(next.user).toMatchObject({ isHost: false, pendingMerge: null });
});

test("the owner of an address that a host mistyped gets the account, but not the role", async () => {
  const isHostAfterReset = async (tokenFor, isConfirmed = false) => {
    const email = newAddress();
    await register(email);
    if (isConfirmed) await confirm(email);
    await asHost(world, "host", "add", email);
    const body = { token: await tokenFor(email), password: `new ${password}`, keep: [] };
    return (await world.visitor("POST /auth/reset-password", { body })).user.isHost;
  };
  expect(await isHostAfterReset(resetToken)).toBe(false);
  expect(await isHostAfterReset(resetToken, true)).toBe(true);
  expect(await isHostAfterReset(async (email) => tokenOf(await asHost(world, "reset-password", email)))).toBe(true);
});
