import { HOUR } from "./world.ts";

/** Calls a route of a group or a bet, such as `on(ana, group, "GET /groups/{id}/table")`. */
export const on = (player, { id }, name, { params, ...rest } = {}) =>
  (player.api ?? player)(name, { params: { id, ...params }, ...rest });

export const joinGroup = (player, { inviteCode }) => player.api("POST /groups/join", { body: { inviteCode } });

/** A group with an organiser and this many other members. */
export async function givenGroup(world, memberCount = 0, settings = {}) {
  const organiser = await world.player("Olga");
  const { group } = await organiser.api("POST /groups", { body: { name: "Sunday league", ...settings } });
  const members = await world.players(memberCount);
  for (const member of members) await joinGroup(member, group);
  return { organiser, group, members };
}

/** A question about a score, which closes in this many hours. */
export const game = (world, hours = 1, overrides = {}) => ({
  kind: "score",
  sides: ["Lions", "Bears"],
  deadline: world.inMs(hours * HOUR),
  ...overrides,
});

export const createPool = async (creator, questions, overrides = {}) =>
  (
    await creator.api("POST /bets", {
      body: { kind: "pool", question: "The season", wager_amount: 10, questions, ...overrides },
    })
  ).bet;

export const savePicks = (player, pool, picks) => on(player, pool, "PUT /bets/{id}/picks", { body: { picks } });

export async function playPool(player, pool, picks) {
  await player.act(pool, "join", {});
  await savePicks(player, pool, picks);
}

export const enterResults = async (player, pool, results) =>
  (await on(player, pool, "PUT /bets/{id}/results", { body: { results } })).bet;

export const questionsOf = async (player, pool, query?) =>
  (await on(player, pool, "GET /bets/{id}/questions", { query })).questions;
