import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { expect, test } from "vitest";
import { makeFriends } from "../support/friends.ts";
import { enterResults, game, joinGroup, on, savePicks } from "../support/groups.ts";
import { DAY, HOUR, worldForFile } from "../support/world.ts";

const world = worldForFile();
const released = JSON.parse(readFileSync(new URL("0.1.0/openapi.json", import.meta.url), "utf8"));
// That release sent null for a suggestion that nobody was invited to, although its description did not say so.
const suggestions = released.paths["/bets/suggested"].get.responses[200].content["application/json"].schema;
const { properties } = suggestions.properties.bets.items;
properties.invitedBy = { anyOf: [properties.invitedBy, { type: "null" }] };
const ajv = addFormats(new Ajv({ strict: false })).addSchema(released, "released");
const checked = new Set();

/** Calls as a program would that was generated from the release's description, and so refuses unknown enum values. */
async function call(player, method, path, { id = "", body = undefined, query = "" } = {}) {
  const url = `/api${path.replace("{id}", id)}${query}`;
  const { status, json } = await world.request(method.toUpperCase(), url, { token: player?.token, body });
  const pointer = ["paths", path, method, "responses", `${status}`, "content", "application/json", "schema"];
  expect(status, `${url}: ${json.error}`).toBeLessThan(300);
  const isValid = ajv.getSchema(
    `released#/${pointer.map((part) => encodeURIComponent(part.replaceAll("/", "~1"))).join("/")}`,
  );
  expect(isValid(json) || isValid.errors, url).toBe(true);
  checked.add(`${method} ${path}`);
  return json;
}

const noOptions = { outcomes: undefined };
/** The fields of each bet, the two players' picks, and a result that the second loses by or must answer. */
const games = [
  [{ kind: "list", outcomes: [..."abcdefghij"] }, 9, 7, 9],
  [{ kind: "number", unit: "kg", ...noOptions }, 3.25, -1.5, 3.3],
  [{ kind: "date", ...noOptions }, "2027-03-04", "2027-04-04", "2027-03-05"],
  [{ kind: "score", sides: ["Lions", "Bears"], ...noOptions }, [2, 1], [0, 0], [2, 1]],
  [{ hidden: true }, 0, 1, [0, 1]],
  [{ maxStake: 20, stake: 12.34 }, 0, 1, 0],
  [{ challenge: { stake: 3 } }, 0, 1, 0],
];

test("a program written for release 0.1.0 parses every answer that holds bets of the later kinds", async () => {
  const [ana, ben, judge] = await world.players(3);
  await makeFriends(ana, ben, judge);
  const bets = [];
  async function readEverything(ids) {
    await call(undefined, "get", "/bets/popular");
    for (const id of ids) await call(undefined, "get", "/bets/{id}", { id });
    for (const player of [ana, ben, judge]) {
      for (const path of ["/bets/my", "/bets/popular", "/bets/suggested", "/notifications"]) {
        await call(player, "get", path, { query: "?limit=100" });
      }
      for (const path of ["/wallet", "/users/me/stats", "/users/me/export", "/users/me/deletion"])
        await call(player, "get", path);
      for (const path of ["/users/{id}/bets", "/users/{id}/profile", "/users/{id}/head-to-head"]) {
        await call(player, "get", path, { id: ana.id });
      }
      for (const id of ids) {
        for (const part of ["", "/timeline", "/evidence"]) await call(player, "get", `/bets/{id}${part}`, { id });
      }
    }
  }
  const forEachGame = async (step) => {
    for (const [place, game] of games.entries()) await step(bets[place], game);
    await readEverything(bets);
  };
  const post = (player, verb, id, body?) => call(player, "post", `/bets/{id}/${verb}`, { id, body });

  await forEachGame(async (_id, [fields, pick]) => {
    const body = world.betBody({ ...fields, wager_amount: 5, visibility: "public", pick });
    const { bet } = await call(ana, "post", "/bets", { body });
    bets.push(bet.id);
  });
  await forEachGame((id, [, , pick]) => post(ben, "join", id, { pick }));
  await ben.api("PUT /bets/{id}/pick", { params: { id: bets[1] }, body: { pick: -2.5 } });
  await forEachGame(async (id, [fields, , , result]) => {
    if (!fields.challenge) await post(ana, "close", id);
    await post(ana, "resolve", id, { result, note: "I saw it" });
  });
  await forEachGame((id, [, , result]) => post(ben, "dispute", id, { result, reason: "I saw otherwise" }));
  await forEachGame((id, [, , , result]) => post(ana, "vote", id, { result }));

  const declined = await ana.create({ pick: 0, challenge: { stake: 5, opponentId: ben.id } });
  await ben.act(declined, "decline");
  const [left, calledOff] = [await ana.create(), await ana.create({ judgeId: judge.id, pick: 0 })];
  await ana.edit(left, { judgeId: judge.id });
  await judge.edit(calledOff, { resolveBy: world.inMs(2 * DAY) });
  await judge.act(left, "decline");
  await judge.act(calledOff, "close");
  await judge.act(calledOff, "reopen", { deadline: world.inMs(DAY) });
  await post(judge, "cancel", calledOff.id);
  await readEverything([declined.id, left.id, calledOff.id]);

  const { group } = await judge.api("POST /groups", { body: { name: "Sunday league" } });
  for (const member of [ana, ben]) await joinGroup(member, group);
  const inGroup = { groupId: group.id, wager_amount: 5, visibility: "public" };
  const weekly = await judge.create({ ...inGroup, repeat: { every: "week" } });
  const body = world.betBody({ ...inGroup, ...noOptions, kind: "pool", questions: [game(world, 8), game(world, 9)] });
  const { bet: pool } = await call(judge, "post", "/bets", { body });
  await readEverything([pool.id, weekly.id]);
  for (const [place, player] of [ana, ben].entries()) {
    await post(player, "join", pool.id, {});
    await savePicks(player, pool, { 0: [place, 0] });
  }
  await on(judge, pool, "POST /bets/{id}/questions", { body: { questions: [game(world, 24)] } });
  await on(judge, pool, "PATCH /bets/{id}/questions/{n}", { params: { n: "1" }, body: { deadline: world.inMs(DAY) } });
  await on(judge, pool, "PUT /bets/{id}/left-out", { body: { isLeftOut: true } });
  await on(judge, weekly, "DELETE /bets/{id}/repeat");
  await world.skip(6 * HOUR);
  await world.runDueWork();
  await readEverything([pool.id, weekly.id]);
  await enterResults(judge, pool, { 0: [0, 0], 1: "void", 2: "void" });
  await post(judge, "resolve", pool.id, {});
  await readEverything([pool.id]);
  await post(ben, "dispute", pool.id, { result: { 0: [1, 0] }, reason: "I saw otherwise" });
  await readEverything([pool.id]);
  for (const voter of [ana, judge]) await post(voter, "vote", pool.id, { result: { 0: [1, 0] } });
  await readEverything([pool.id]);

  const talkedOf = await judge.create({ groupId: group.id });
  await post(ana, "join", talkedOf.id, { optionIndex: 0 });
  await post(ana, "comments", talkedOf.id, { text: "Easy" });
  await world.skip(HOUR / 2);
  await world.runDueWork();
  const inboxes = [await call(judge, "get", "/notifications"), await call(ben, "get", "/notifications")];
  const kinds = inboxes.flatMap(({ notifications }) => notifications.map(({ exactKind }) => exactKind));
  expect(kinds).toEqual(expect.arrayContaining(["joined", "commented", "closing_soon"]));
  await call(ana, "get", "/notifications/preferences");
  await call(ana, "patch", "/notifications/preferences", { body: { result: { mail: false, chat: true } } });
  expect(checked.size).toBeGreaterThan(18);
});
