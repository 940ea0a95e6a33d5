import { expect, test } from "vitest";
import { block, makeFriends } from "../../tests/support/friends.ts";
import { givenGroup, joinGroup, on } from "../../tests/support/groups.ts";
import { addPassword, inChat, link } from "../../tests/support/linking.ts";
import { deleteAccount } from "../../tests/support/own-account.ts";
import { DAY, expectRefusal, HOUR, worldForFile } from "../../tests/support/world.ts";

const world = worldForFile();

const table = (player, group, query?) => on(player, group, "GET /groups/{id}/table", { query });
const lines = ({ rows }) => rows.map(({ name, rank, netWinnings }) => [rank, name, netWinnings]);

test("a season's table counts bets that two members played, and stays when the next season starts", async () => {
  const { organiser, group, members } = await givenGroup(world, 2, { holdHours: 12 });
  const [one, two] = members;
  const outsider = await world.player();
  for (const rival of [two, two, outsider]) {
    const bet = await organiser.create({ groupId: group.id });
    await one.join(bet, 0);
    await rival.join(bet, 1);
    const ruled = await organiser.rule(bet, 0);
    expect(Date.parse(ruled.holdUntil) - Date.parse(ruled.resolvedAt)).toBe(12 * HOUR);
  }
  const standing = [
    [1, "Player 1", 20],
    [2, "Player 2", -20],
    [null, "Olga", 0],
  ];
  expect(lines(await table(two, group))).toEqual(standing);
  expect(await on(two, group, "GET /groups/{id}/highlights")).toMatchObject({
    streaks: [{ person: { id: one.id }, wins: 2 }],
    biggestWin: { person: { id: one.id }, netWinnings: 10 },
    race: { lines: [{ netWinnings: [10, 20] }, { netWinnings: [-10, -20] }] },
  });
  expect((await on(two, group, "GET /groups/{id}/bets")).total).toBe(3);
  await expectRefusal(table(outsider, group), 404);

  await on(organiser, group, "POST /groups/{id}/seasons", { body: { name: "Spring" } });
  await on(one, group, "DELETE /groups/{id}/members/{userId}", { params: { userId: "me" } });
  expect(lines(await table(two, group))).toEqual([
    [null, "Olga", 0],
    [null, "Player 2", 0],
  ]);
  expect(lines(await table(two, group, { season: group.season.id }))).toEqual(standing);
  const { seasons } = await on(two, group, "GET /groups/{id}/seasons");
  expect(seasons).toMatchObject([{ name: "Spring", champions: [] }, { champions: [{ id: one.id }] }]);
  expect((await on(two, group, "GET /groups/{id}/members", { query: { search: "olg" } })).members).toMatchObject([
    { role: "organiser" },
  ]);
});

const about = (player, group, name, person, body?) => on(player, group, name, { params: { userId: person.id }, body });
const remove = (player, group, person) => about(player, group, "DELETE /groups/{id}/members/{userId}", person);
const read = async (player, group) => (await on(player, group, "GET /groups/{id}")).group;
const edit = (player, group, body) => on(player, group, "PATCH /groups/{id}", { body });
const told = async (player) => (await player.api("GET /notifications")).notifications.map(({ exactKind }) => exactKind);

test("only organisers have the link, the code admits nobody, and a replaced link is dead", async () => {
  const { organiser, group, members } = await givenGroup(world, 1);
  expect(group.inviteUrl).toBe(`${world.deps.settings.publicUrl}/join/${group.inviteCode}`);
  expect(await read(members[0], group)).toMatchObject({
    role: "member",
    memberCount: 2,
    inviteCode: null,
    inviteUrl: null,
  });
  const late = await world.player();
  await expectRefusal(joinGroup(late, { inviteCode: group.code }), 404);
  const { group: replaced } = await on(organiser, group, "POST /groups/{id}/invitation");
  await expectRefusal(joinGroup(late, group), 404);
  expect((await joinGroup(late, replaced)).group.role).toBe("member");
});

test("members are told of a new bet and find it, unless they mute the group; its link admits an outsider to it alone", async () => {
  const { organiser, group, members } = await givenGroup(world, 2);
  await on(members[1], group, "PUT /groups/{id}/muted", { body: { muted: true } });
  const bet = await organiser.create({ groupId: group.code });
  expect(await Promise.all(members.map(told))).toEqual([["group_bet"], []]);
  expect((await members[0].api("GET /bets/suggested")).bets).toMatchObject([
    { id: bet.id, group: { name: group.name } },
  ]);

  const outsider = await world.player();
  await outsider.join(bet, 0);
  expect((await outsider.read(bet)).group).toBeNull();
  await expectRefusal(read(outsider, group), 404);
  await edit(organiser, group, { onlyOrganisersCreate: true });
  await expectRefusal(members[0].create({ groupId: group.id }), 403);
});

test("a public group shows anyone its table and open bets, and joining one makes a member of anyone not barred", async () => {
  const { organiser, group } = await givenGroup(world, 0, { isPublic: true });
  const [open, closed] = [await organiser.create({ groupId: group.id }), await organiser.create({ groupId: group.id })];
  await organiser.act(closed, "cancel", {});
  const [reader, broke, pest] = await world.players(3);
  await about(organiser, group, "PUT /groups/{id}/barred/{userId}", pest);
  await expectRefusal(pest.join(open, 0), 403, "barred_from_group");
  await expectRefusal(joinGroup(pest, group), 403, "barred_from_group");
  await broke.api("POST /wallet/withdraw", { body: { amount: 100 } });
  await expectRefusal(broke.join(open, 0), 409, "insufficient_funds");
  await reader.join(open, 0);
  await block(reader, await world.player());

  const byCode = { id: group.code };
  expect((await table(world.visitor, byCode)).rows.map(({ name }) => name)).toEqual(["Olga", "Player 1"]);
  expect((await on(world.visitor, byCode, "GET /groups/{id}/bets")).bets).toMatchObject([{ id: open.id }]);
  await about(organiser, group, "DELETE /groups/{id}/barred/{userId}", pest);
  await pest.join(open, 0);
});

test("a group is made public only while it has no other member, and never with members only", async () => {
  const { organiser, group, members } = await givenGroup(world, 1);
  await expectRefusal(edit(organiser, group, { isPublic: true }), 409, "has_members");
  await remove(organiser, group, members[0]);
  await edit(organiser, group, { isPublic: true });
  await expectRefusal(edit(organiser, group, { membersOnly: true }), 400);
});

test("removing everyone does not let a group go public with their names in an old season's table", async () => {
  const { organiser, group, members } = await givenGroup(world, 1);
  await on(organiser, group, "POST /groups/{id}/seasons", { body: { name: "Spring" } });
  await remove(organiser, group, members[0]);
  await expectRefusal(edit(organiser, group, { isPublic: true }), 409, "has_members");
});

test("a members-only bet is in no outsider's list, and stays so for good, while its players keep it", async () => {
  const { organiser, group, members } = await givenGroup(world, 1, { membersOnly: true });
  const friend = await world.player();
  await makeFriends(friend, organiser);
  const bet = await organiser.create({ groupId: group.id, visibility: "public", question: "Who tells the boss?" });
  await members[0].join(bet, 0);
  await expectRefusal(organiser.create({ groupId: group.id, judgeId: friend.id }), 400);
  const expectHidden = async () => {
    await world.runDueWork();
    for (const path of ["/bets/popular", "/bets/suggested", `/users/${organiser.id}/bets`, `/bets/${bet.shareCode}`]) {
      for (const token of [friend.token, undefined]) {
        expect((await world.request("GET", `/api${path}`, { token })).text, path).not.toContain(bet.question);
      }
    }
    expect((await members[0].read(bet)).viewer.stake).toBe(10);
  };
  await expectHidden();
  await remove(organiser, group, members[0]);
  await expectHidden();
  await on(organiser, group, "DELETE /groups/{id}");
  await expectHidden();
  await expectRefusal(read(organiser, group), 404);
  expect((await organiser.rule(bet, 0)).winners).toMatchObject([{ id: members[0].id }]);
});

test("when the last organiser leaves or deletes their account, the longest-standing member takes over", async () => {
  const { organiser, group, members } = await givenGroup(world, 3);
  const demotion = about(organiser, group, "PATCH /groups/{id}/members/{userId}", organiser, { role: "member" });
  await expectRefusal(demotion, 409, "last_organiser");
  await remove(organiser, group, organiser);
  expect((await read(members[0], group)).role).toBe("organiser");
  await deleteAccount(members[0]);
  expect(await read(members[1], group)).toMatchObject({ role: "organiser", memberCount: 2 });
  expect((await read(members[2], group)).role).toBe("member");
});

test("two accounts that are joined keep the higher role, and a bar on either", async () => {
  const [chat, web] = [await inChat(world), await world.player()];
  await addPassword(web);
  const { group: own } = await chat.api("POST /groups", { body: { name: "Mine" } });
  await joinGroup(web, own);
  const { organiser, group } = await givenGroup(world);
  await joinGroup(web, group);
  await about(organiser, group, "PUT /groups/{id}/barred/{userId}", chat);
  await link(chat, web);
  expect((await web.api("GET /groups")).groups).toMatchObject([{ id: own.id, role: "organiser", memberCount: 1 }]);
  await expectRefusal(joinGroup(web, group), 403);
});

test("an organiser with no stake stands in for a creator who is 48 hours late, and then answers the dispute", async () => {
  const { organiser, group, members } = await givenGroup(world, 3);
  const [creator, rival, judge] = members;
  const made = (fields?) => creator.create({ groupId: group.id, pick: 0, ...fields });
  const [bet, staked, judged] = [await made(), await made(), await made({ judgeId: judge.id })];
  await rival.join(bet, 1);
  await organiser.join(staked, 1);
  const rule = (each) => organiser.act(each, "resolve", { result: 1 });
  await world.skip(2 * DAY);
  await expectRefusal(rule(bet), 403);
  await world.skip(HOUR);
  for (const each of [staked, judged]) await expectRefusal(rule(each), 403);
  expect((await organiser.read(bet)).viewer.canStandIn).toBe(true);
  expect((await rule(bet)).bet).toMatchObject({
    standIn: { id: organiser.id },
    viewer: { isRuler: true, canTakeBack: true },
  });

  await expectRefusal(creator.act(bet, "unresolve"), 403);
  await creator.act(bet, "dispute", { reason: "It rained", result: 0 });
  await rival.act(bet, "vote", { result: 1 });
  expect((await organiser.act(bet, "vote", { result: 1 })).bet.dispute).toMatchObject({
    voterCount: 3,
    verdict: "upheld",
  });
});
