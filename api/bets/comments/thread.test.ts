import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { block, makeFriends } from "../../../tests/support/friends.ts";
import { upload } from "../../../tests/support/pictures.ts";
import { expectRefusal, MINUTE, worldForFile } from "../../../tests/support/world.ts";
import { users } from "../../accounts/tables.ts";
import { bets } from "../tables.ts";
import { commentRateLimit } from "./store.ts";
import { comments } from "./tables.ts";

const world = worldForFile({ RATE_LIMIT: "on" });

const say = async (player, bet, text, key?) => (await player.act(bet, "comments", { text }, key)).comment;
const thread = (player, { id }, query = {}) => player.api("GET /bets/{id}/comments", { params: { id }, query });
const texts = async (...input) => (await thread(...input)).comments.map(({ text }) => text);
const remove = (player, { id }, comment) =>
  player.api("DELETE /bets/{id}/comments/{commentId}", { params: { id, commentId: comment.id } });

test("a comment keeps its text, its links in full and its pictures in order, until it is deleted", async () => {
  const { bet, creator, players } = await world.givenBet([0]);
  const [ana] = players;
  const shown = [await upload(world, ana), await upload(world, ana)].reverse();
  const { comment } = await ana.act(bet, "comments", {
    text: " <b>Look</b>\r\nhere ",
    links: ["example.com/x", "", "https://example.com/x"],
    pictures: shown.map(({ id }) => id),
  });
  expect(comment).toMatchObject({ text: "<b>Look</b>\nhere", links: ["https://example.com/x"], pictures: shown });
  expect(await thread(creator, { id: bet.shareCode })).toMatchObject({ comments: [comment], total: 1 });

  await remove(ana, bet, comment);
  expect(await texts(creator, bet)).toEqual([]);
  expect((await world.request("GET", shown[0].url, ana)).status).toBe(404);
  await expectRefusal(remove(ana, bet, comment), 404);
});

test("a comment that arrives twice is posted once", async () => {
  const { bet, creator } = await world.givenBet();
  const body = { text: "Once", pictures: [(await upload(world, creator)).id] };
  const [first, second] = await Promise.all([1, 2].map(() => creator.act(bet, "comments", body, "key")));
  expect(second).toEqual(first);
  expect(await texts(creator, bet)).toEqual(["Once"]);
  await expectRefusal(say(creator, bet, "Another", "key"), 422);
  await remove(creator, bet, first.comment);
  await expectRefusal(creator.act(bet, "comments", body, "key"), 409, "comment_deleted");
});

test.each([
  [{ text: " \u200b" }, "text", /some text, a link or a picture/],
  [{ text: "x".repeat(2001) }, "text", /2,000/],
  [{ links: ["javascript:alert(1)"] }, "links", /http or https/],
  [{ links: [..."abcde"].map((name) => `${name}.com`) }, "links", /At most 4/],
  [{ pictures: [..."abcde"].map((name) => `pic_${name}`) }, "pictures", /At most 4/],
  [{ text: "Look", pictures: ["pic_gone"] }, "pictures", /Picture 1 has expired/],
])("a refused comment names its field and stores nothing: %#", async (body, field, words) => {
  const { bet, creator } = await world.givenBet();
  const { status, json } = await world.request("POST", `/api/bets/${bet.id}/comments`, { ...creator, body });
  expect([status, json.field, json.error]).toEqual([400, field, expect.stringMatching(words)]);
  expect(await texts(creator, bet)).toEqual([]);
});

test("pages neither repeat nor skip a comment while people keep posting", async () => {
  const { bet, creator } = await world.givenBet();
  for (const text of "abcd") await say(creator, bet, text);
  const { earlier } = await thread(creator, bet, { limit: 2 });
  await say(creator, bet, "e");
  const next = await thread(creator, bet, { limit: 2, before: earlier });
  expect(next).toMatchObject({ comments: [{ text: "b" }, { text: "a" }], earlier: null, total: 5 });
});

test("a stranger reads a public bet's thread, and can comment once they are a friend or in the bet", async () => {
  const { bet, creator } = await world.givenBet([], { visibility: "public" });
  const [joiner, friend] = await world.players(2);
  const comment = await say(creator, bet, "Welcome");
  expect(await thread(joiner, bet)).toMatchObject({ comments: [{ canDelete: false }], canComment: false });
  await expectRefusal(remove(joiner, await joiner.create(), comment), 404);
  await joiner.join(bet, 0);
  await makeFriends(creator, friend);
  for (const player of [joiner, friend]) await say(player, bet, "Thanks");
  expect(await texts(creator, bet)).toEqual(["Thanks", "Thanks", "Welcome"]);
});

test("a block hides comments from the blocker, and the creator's from everyone, without telling", async () => {
  const { bet, creator, players } = await world.givenBet([0, 1]);
  const [ana, pest] = players;
  await say(ana, bet, "Hello");
  await say(pest, bet, "Boo");
  await block(ana, pest);
  expect(await thread(ana, bet)).toMatchObject({ comments: [{ text: "Hello" }], total: 1 });
  expect(await texts(creator, bet)).toEqual(["Boo", "Hello"]);
  await block(creator, pest);
  await say(pest, bet, "Boo again");
  expect(await texts(await world.player(), bet)).toEqual(["Hello"]);
  expect(await texts(pest, bet)).toEqual(["Boo again", "Boo", "Hello"]);
});

test("a suspended person's comments and pictures are hidden", async () => {
  const { bet, creator, players } = await world.givenBet([0]);
  const picture = await upload(world, players[0]);
  await players[0].act(bet, "comments", { pictures: [picture.id] });
  await world.deps.db.update(users).set({ suspendedAt: new Date() }).where(eq(users.id, players[0].id));
  expect(await thread(creator, bet)).toMatchObject({ comments: [], total: 0 });
  expect((await world.request("GET", picture.url, creator)).status).toBe(404);
});

test("a bet that was taken down takes no more comments", async () => {
  const { bet, creator } = await world.givenBet();
  await world.deps.db.update(bets).set({ removedAt: new Date() }).where(eq(bets.id, bet.id));
  await expectRefusal(say(creator, bet, "Still here"), 409, "bet_closed");
  expect(await thread(creator, bet)).toMatchObject({ canComment: false });
});

test("a flood of comments is told to wait", async () => {
  const { bet, creator } = await world.givenBet();
  const rows = (count, row) => Array.from({ length: count }, (_, index) => ({ ...row, id: `filler_${index}` }));
  const said = { betId: bet.id, authorId: creator.id, kind: "comment", text: "Hi", links: [] };
  await world.deps.db.insert(comments).values(rows(commentRateLimit.max - 1, said));
  await say(creator, bet, "The last");
  await expectRefusal(say(creator, bet, "One more"), 429);
  await world.skip(MINUTE);
  await say(creator, bet, "One more");
});
