import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { block } from "../../../tests/support/friends.ts";
import { upload } from "../../../tests/support/pictures.ts";
import { DAY, expectRefusal, worldForFile } from "../../../tests/support/world.ts";
import { users } from "../../accounts/tables.ts";
import { eraseCommentsBy, eraseCommentsOn, exportComments } from "./personal-data.ts";
import { pictures } from "./tables.ts";

const world = worldForFile();

const evidenceOf = async (player, { id }) => (await player.api("GET /bets/{id}/evidence", { params: { id } })).evidence;
const picturesOf = ({ id }) => world.deps.db.$count(pictures, eq(pictures.ownerId, id));

async function givenClosed() {
  const { bet, creator, players } = await world.givenBet([0, 1]);
  await creator.act(bet, "close");
  return { bet, creator, winner: players[0], loser: players[1] };
}

async function givenDisputed() {
  const scene = await givenClosed();
  const { bet, creator, loser } = scene;
  await creator.act(bet, "resolve", { winningOptionIndex: 0, links: ["example.com/rain"] });
  const photo = await upload(world, loser);
  await loser.act(bet, "dispute", { reason: "Dry", optionIndex: null, pictures: [photo.id] });
  return { ...scene, photo };
}

test("both sides' evidence is there for every voter, and nobody can delete it", async () => {
  const { bet, creator, winner, loser, photo } = await givenDisputed();
  await block(winner, loser);
  const evidence = await evidenceOf(winner, bet);
  expect(evidence).toMatchObject([
    { kind: "ruling", author: { id: creator.id }, option: 0, links: ["https://example.com/rain"], takenBack: false },
    { kind: "dispute", author: { id: loser.id }, option: null, text: "Dry", pictures: [photo] },
  ]);
  for (const player of [creator, loser]) {
    const params = { id: bet.id, commentId: evidence[1].id };
    await expectRefusal(player.api("DELETE /bets/{id}/comments/{commentId}", { params }), 403);
  }
});

test("a ruling that was taken back keeps its evidence, marked as such", async () => {
  const { bet, creator, loser } = await givenClosed();
  const photo = await upload(world, creator);
  const ruling = { winningOptionIndex: 0, note: "Wet", pictures: [photo.id] };
  for (const _try of [1, 2]) await creator.act(bet, "resolve", ruling, "key");
  await creator.act(bet, "unresolve");
  await creator.act(bet, "resolve", { winningOptionIndex: 1, note: "That was the sprinkler" });
  expect(await evidenceOf(loser, bet)).toMatchObject([
    { option: 0, text: "Wet", pictures: [photo], takenBack: true },
    { option: 1, pictures: [], takenBack: false },
  ]);
});

test("evidence that cannot be stored stops its ruling or dispute, and spends no picture", async () => {
  const { bet, creator, winner, loser } = await givenClosed();
  const [own, theirs] = [await upload(world, creator), await upload(world, loser)];
  const rule = (attached) => creator.act(bet, "resolve", { winningOptionIndex: 0, ...attached });
  await expectRefusal(rule({ pictures: [own.id, theirs.id] }), 400);
  await expectRefusal(rule({ links: ["ftp://example.com"] }), 400);
  expect([(await winner.read(bet)).status, await evidenceOf(winner, bet)]).toEqual(["pending", []]);
  await rule({ pictures: [own.id] });
  await expectRefusal(loser.act(bet, "dispute", { reason: "Dry", optionIndex: 1, pictures: [own.id] }), 400);
  expect((await winner.read(bet)).status).toBe("resolved");
});

test("a person's comments are exported, and erased with them; their evidence lasts until the vote is over", async () => {
  const { bet, winner, loser, photo } = await givenDisputed();
  await loser.act(bet, "comments", { text: "Vote for me", pictures: [(await upload(world, loser)).id] });
  await upload(world, loser);
  expect(await exportComments(world.deps.db, loser.id)).toMatchObject([
    { kind: "dispute", question: bet.question, pictures: [photo.url] },
    { kind: "comment", text: "Vote for me" },
  ]);

  await world.deps.db.transaction(async (tx) => {
    await eraseCommentsBy(tx, loser.id);
    await tx.update(users).set({ deletedAt: new Date() }).where(eq(users.id, loser.id));
  });
  await world.runDueWork();
  expect(await exportComments(world.deps.db, loser.id)).toMatchObject([{ kind: "dispute" }]);
  expect(await picturesOf(loser)).toBe(1);

  await world.skip(4 * DAY);
  await world.runDueWork();
  expect(await evidenceOf(winner, bet)).toMatchObject([{ kind: "ruling" }]);
  expect(await picturesOf(loser)).toBe(0);
});

test("erasing a bet's comments takes its evidence and pictures too", async () => {
  const { bet, winner, loser } = await givenDisputed();
  await eraseCommentsOn(world.deps.db, bet.id);
  expect([await evidenceOf(winner, bet), await picturesOf(loser)]).toEqual([[], 0]);
});

test("during a vote only its author can delete a comment, a marker stays, and the creator's block hides nothing", async () => {
  const { bet, creator, winner, loser } = await givenDisputed();
  const photo = await upload(world, loser);
  const { comment } = await loser.act(bet, "comments", { text: "Look", pictures: [photo.id] });
  const params = { id: bet.id, commentId: comment.id };
  const seenBy = async (player) => (await player.api("GET /bets/{id}/comments", { params })).comments;

  expect(await seenBy(creator)).toMatchObject([{ canDelete: false }]);
  await expectRefusal(creator.api("DELETE /bets/{id}/comments/{commentId}", { params }), 403);
  await block(creator, loser);
  expect(await seenBy(winner)).toMatchObject([{ text: "Look", deleted: false }]);

  await loser.api("DELETE /bets/{id}/comments/{commentId}", { params });
  const marker = { author: { id: loser.id }, text: "", pictures: [], deleted: true, canDelete: false };
  expect(await seenBy(winner)).toMatchObject([marker]);
  expect(await picturesOf(loser)).toBe(1);
  await world.skip(3 * DAY);
  await world.runDueWork();
  await expectRefusal(creator.api("DELETE /bets/{id}/comments/{commentId}", { params }), 404);
  expect(await seenBy(winner)).toMatchObject([marker]);
});
