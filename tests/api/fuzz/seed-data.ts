import { eq } from "drizzle-orm";
import { startSession } from "../../../api/accounts/sessions/sessions.ts";
import { users } from "../../../api/accounts/tables.ts";
import type { Dice } from "../../support/dice.ts";
import { createPool, enterResults, game, joinGroup, on, playPool } from "../../support/groups.ts";
import { inChat } from "../../support/linking.ts";
import type { World } from "../../support/world.ts";
import { oddTexts } from "./hostile.ts";

const objection = { reason: "Not so", optionIndex: 1 };

/** The steps that bring a bet to each of its states. `loser` picked option 1. */
const states = [
  () => {},
  (bet, creator) => creator.act(bet, "close"),
  (bet, creator) => creator.act(bet, "cancel", {}),
  (bet, creator) => creator.rule(bet, 0),
  (bet, creator, loser) => creator.rule(bet, 0).then(() => loser.act(bet, "accept")),
  (bet, creator, loser) => creator.rule(bet, 0).then(() => loser.act(bet, "dispute", objection)),
];

/** Which of the things seen a parameter or field may name. The first pattern that fits its path and name decides. */
const kindsByName: [RegExp, string][] = [
  [/commentId$/, "cmt"],
  [/groupId$|^\/groups\/\{id\}/, "grp"],
  [/^season$/, "ssn"],
  [/inviteCode$/, "inviteCode"],
  [/^\/bets\/\{id\}\/(?:questions|picks|results|table|export|draft)/, "pool"],
  [/^\{n\}|^picks$|^results$/, "question"],
  [/^round$/, "round"],
  [/pictures(\/\{id\}.*)?$/, "pic"],
  [/(?:userIds?|^\/(?:users|friends|friends\/\w+)\/\{id\}.*)$/, "usr"],
  [/(?:betId|^bets|^\/bets\/\{id\}.*)$/, "bet"],
  [/shareCode|code$/, "shareCode"],
  [/\{\w+\}|token|before|after|cursor/i, "any"],
];

/** A few people with odd names, their group, a pool, bets in every state, and every id that any answer has shown since. */
export async function seedData(world: World, dice: Dice) {
  const oddText = () => `${dice.pick(oddTexts.filter((text) => text.length < 20))} a`;
  const people = [await world.player(oddText()), await world.player(oddText()), await inChat(world, oddText())];
  const [creator, loser, winner] = people;
  const seen = new Map<string, string[]>();
  const tokens = new Map<string, string>();

  function notice(answer: string): void {
    for (const [, key, value, prefix] of answer.matchAll(/"(id|\w+Id|shareCode)":"((?:([a-z]+)_)?[\w.:-]+)"/g)) {
      for (const kind of [prefix ?? key, "any"]) {
        const values = seen.get(kind) ?? [];
        if (!values.includes(value)) seen.set(kind, [...values, value]);
      }
    }
  }

  notice(JSON.stringify(people.map(({ user }) => user)));
  const { group } = await creator.api("POST /groups", { body: { name: oddText(), isPublic: true } });
  for (const member of [loser, winner]) {
    await joinGroup(member, group);
    await on(creator, group, "PATCH /groups/{id}/members/{userId}", {
      params: { userId: member.id },
      body: { role: "organiser" },
    });
  }
  const round = oddText();
  const questions = [1, 2, 99].map((hours) => game(world, hours, { sides: [oddText(), "Bears"], round }));
  const pool = await createPool(creator, questions, { groupId: group.id, wager_amount: 1 });
  for (const player of [winner, loser]) await playPool(player, pool, { 0: [1, 0], 1: [1, 0] });
  await enterResults(creator, pool, { 0: [1, 0] });
  notice(JSON.stringify([group, pool]));
  seen
    .set("pool", [pool.id])
    .set("round", [round])
    .set("question", ["0", "1", "2"])
    .set("inviteCode", [group.inviteCode]);
  for (const reach of states) {
    const visibility = dice.pick(["public", "friends", "link"]);
    const bet = await creator.create({ question: oddText(), outcomes: [oddText(), "No"], wager_amount: 1, visibility });
    await Promise.all([winner.join(bet, 0), loser.join(bet, 1)]);
    await reach(bet, creator, loser);
    notice(JSON.stringify(bet));
  }

  return {
    notice,
    realValue(name: string): string | undefined {
      const kind = kindsByName.find(([names]) => names.test(name))?.[1];
      return kind && dice.pick(seen.get(dice.oneIn(10) ? "any" : kind) ?? seen.get("any"));
    },
    /** Someone's session of that kind. Nobody's, if they have deleted their account or joined it to another. */
    async token(kind): Promise<string | undefined> {
      const person = kind === "chat" ? winner : dice.pick(people);
      const key = `${person.id} ${kind}`;
      if (tokens.has(key)) return tokens.get(key);
      if (kind === "chat") return tokens.set(key, (await winner.again()).token).get(key);
      const [row] = await world.deps.db.select().from(users).where(eq(users.id, person.id));
      if (!row || row.deletedAt) return undefined;
      return tokens.set(key, await startSession(world.deps.db, person.id, kind, "test")).get(key);
    },
    forgetTokens: () => tokens.clear(),
  };
}
