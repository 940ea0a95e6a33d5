import { expect, test } from "vitest";
import { createPool, game, givenGroup } from "../../tests/support/groups.ts";
import { asHost } from "../../tests/support/host-command.ts";
import { givenHost, report } from "../../tests/support/hosts.ts";
import { addConfirmedEmail, confirmGuest, signInOver } from "../../tests/support/linking.ts";
import { upload } from "../../tests/support/pictures.ts";
import { expectRefusal, HOUR, worldForFile } from "../../tests/support/world.ts";
import { limits } from "../contract/limits.ts";

const world = worldForFile();

const toPerson = (host, verb, { id }) => host.api(`POST /host/people/{id}/${verb}`, { params: { id } });
const toReport = (host, verb, { id }) => host.api(`POST /host/reports/{id}/${verb}`, { params: { id } });
const found = async (host, search) => (await host.api("GET /host/people", { query: { search } })).people;
const lastLogged = async (host, limit = 1) => (await host.api("GET /host/log", { query: { limit } })).entries;
const inbox = async (player) => (await player.api("GET /notifications")).notifications.map((each) => each.exactKind);
const queued = async (host, { id }) =>
  (await host.api("GET /host/reports", { query: { limit: 100 } })).items.find((item) => item.id === id);

test("people are found by name, email or id, last seen first, on the page and by the command", async () => {
  const [host, early] = [await givenHost(world), await world.player("Zoë Quist")];
  await addConfirmedEmail(world, early, "zq@harbour.example");
  await world.skip(HOUR);
  const late = await world.player("Zoe Quill");
  expect(await found(host, "zoe qui")).toMatchObject([
    { id: late.id, isGuest: true, email: null },
    { id: early.id, isGuest: false, email: "zq@harbour.example" },
  ]);
  for (const search of ["@Harbour.", early.id]) expect(await found(host, search)).toMatchObject([{ id: early.id }]);
  expect(await found(host, "%")).toEqual([]);
  expect(await asHost(world, "people", "zoe")).toMatch(/^2 accounts.*\n.*Zoe Quill.*guest\n.*Zoë Quist.*zq@harbour/);
});

test("a host suspends a guest, lifts it and lets them back in, and each step is logged", async () => {
  const [host, { creator, players }] = [await givenHost(world), await world.givenBet([0])];
  await toPerson(host, "suspend", creator);
  await expectRefusal(creator.wallet(), 401);
  expect(await players[0].money()).toEqual([100, 0, 0]);
  await expectRefusal(toPerson(host, "sign-in-link", creator), 409, "person_suspended");
  await toPerson(host, "unsuspend", creator);
  const token = new URL((await toPerson(host, "sign-in-link", creator)).url).hash.slice(1);
  expect((await world.visitor("POST /auth/device-link", { body: { token } })).user.id).toBe(creator.id);
  expect(await lastLogged(host, 3)).toMatchObject(
    ["sign_in_link", "unsuspended", "suspended"].map((action) => ({
      action,
      host: { id: host.id },
      person: { id: creator.id },
    })),
  );
});

test("a host can neither suspend a host nor sign in as one", async () => {
  const [host, other] = [await givenHost(world), await givenHost(world)];
  for (const verb of ["suspend", "unsuspend", "sign-in-link"]) {
    for (const target of [host, other]) await expectRefusal(toPerson(host, verb, target), 403, "forbidden");
    await expectRefusal(toPerson(host, verb, { id: "usr_nobody" }), 404);
  }
});

test("reports about one bet are one item, of which the host hears once, and taking it down refunds it", async () => {
  const [host, { creator, bet, players }] = [await givenHost(world), await world.givenBet([0, 1])];
  await expectRefusal(report(creator, "bet", bet), 403);
  await report(players[0], "bet", bet, "Rude");
  await report(players[0], "bet", { id: bet.shareCode }, "Very rude");
  await report(players[1], "bet", bet);
  expect(await inbox(host)).toEqual(["reported"]);
  expect(await inbox(creator)).not.toContain("reported");
  expect(await queued(host, bet)).toMatchObject({
    kind: "bet",
    author: { id: creator.id },
    texts: ["Yes · No", "A photo of the street"],
    reports: [{ reason: "Very rude" }, { reason: "" }],
  });

  await toReport(host, "take-down", bet);
  expect((await players[0].read(bet)).question).toBe("A bet that the host took down");
  expect(await players[0].money()).toEqual([100, 0, 0]);
  expect(await queued(host, bet)).toBeUndefined();
  expect(await lastLogged(host)).toMatchObject([{ action: "bet_taken_down", betId: bet.id }]);
  await expectRefusal(toReport(host, "dismiss", bet), 404);
  await expectRefusal(report(players[0], "bet", bet), 409);
});

test("of a members-only group, a host sees and can take down only what a member reports", async () => {
  const host = await givenHost(world);
  const { organiser, group, members } = await givenGroup(world, 1, { membersOnly: true });
  const pool = await createPool(organiser, [game(world, 1, { sides: ["Owls", "Bears"] })], { groupId: group.id });
  const picture = await upload(world, organiser);
  const { comment } = await organiser.act(pool, "comments", { text: "Look", pictures: [picture.id] });
  const pictureStatus = async () => (await world.request("GET", `/api/host/pictures/${picture.id}`, host)).status;
  await expectRefusal(report(host, "bet", pool), 404);
  await expectRefusal(report(host, "comment", comment), 404);
  await expectRefusal(toReport(host, "take-down", comment), 404);

  await report(members[0], "bet", pool);
  expect((await queued(host, pool)).texts.join()).toContain("Owls · Bears");
  expect(await pictureStatus()).toBe(404);
  await report(members[0], "comment", comment);
  expect(await queued(host, comment)).toMatchObject({
    texts: ["Look"],
    bet: { canOpen: false },
    pictures: [{ id: picture.id }],
  });
  expect(await pictureStatus()).toBe(200);

  await toReport(host, "take-down", comment);
  expect((await organiser.api("GET /bets/{id}/comments", { params: { id: pool.id } })).comments).toEqual([]);
  expect(await pictureStatus()).toBe(404);
  expect(await asHost(world, "take-down", pool.shareUrl)).toMatch(/^Took down/);
  expect(await queued(host, pool)).toBeUndefined();
});

test("a dismissed name stays, and one that is taken down goes with its username", async () => {
  const [host, ana, rude] = [await givenHost(world), await world.player(), await world.player("Grotty Word")];
  await report(ana, "name", rude);
  await toReport(host, "dismiss", rude);
  expect(await found(host, "grotty")).toHaveLength(1);
  expect((await rude.api("GET /users/me/export")).hostLog).toEqual([]);

  await report(ana, "name", rude);
  await toReport(host, "take-down", rude);
  expect(await found(host, "grotty")).toEqual([]);
  expect(await rude.api("GET /users/me")).toMatchObject({ display_name: "Unnamed player" });
  expect(await inbox(rude)).toEqual(["name_removed"]);
});

test("a guest's report and their account's about the same thing become one when the two merge", async () => {
  const [host, guest, account, rude] = [await givenHost(world), ...(await world.players(3))];
  for (const player of [guest, account]) await report(player, "name", rude);
  await confirmGuest(await signInOver(world, guest, account), guest);
  expect(await queued(host, rude)).toMatchObject({ reportCount: 1, reports: [{ by: { id: account.id } }] });
});

test("one person cannot bury the host in reports", async () => {
  const [pest, last, ...others] = await world.players(limits.waitingReports + 2);
  for (const other of others) await report(pest, "name", other);
  await expectRefusal(report(pest, "name", last), 409, "too_many_reports");
  await expectRefusal(report(last, "name", pest, "x".repeat(limits.reportReasonLength + 1)), 400);
});
