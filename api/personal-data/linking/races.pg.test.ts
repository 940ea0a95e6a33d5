import { expect, test } from "vitest";
import { ask, friendIds } from "../../../tests/support/friends.ts";
import { addPassword, codeOf, inChat, link, onTheWeb, spend, webLinkToken } from "../../../tests/support/linking.ts";
import { after, race } from "../../../tests/support/races.ts";
import { worldForFile } from "../../../tests/support/world.ts";
import { retryOnLockTimeout } from "../lock-account.ts";

const world = worldForFile();
const ROUNDS = 8;

async function eachRound(play) {
  for (let round = 0; round < ROUNDS; round += 1) {
    const [web, chat] = [await world.player(), await inChat(world)];
    const code = await codeOf(web);
    const merge = () => chat.api("POST /chat/me/link", { body: { code } });
    await play({ web, chat, merge, meanwhile: (call) => after(world, round * 4, call) });
  }
}

test("what the chat account does during a merge is carried over or refused, never stranded", () =>
  eachRound(async ({ web, chat, merge, meanwhile }) => {
    const { bet, creator } = await world.givenBet([0]);
    await ask(creator, chat);
    const browser = await onTheWeb(world, chat);
    const [merged, joined, created, deposited, befriended] = await race(
      merge(),
      meanwhile(() => chat.join(bet, 1)),
      meanwhile(() => chat.create()),
      meanwhile(() => chat.api("POST /wallet/deposit", { body: { amount: 5 } })),
      meanwhile(() => ask(browser, creator)),
    );
    expect(merged).toBe(true);
    const wallet = await web.wallet();
    expect(wallet.activeBets).toBe(joined ? 10 : 0);
    expect(wallet.balance > 200).toBe(deposited);
    expect((await web.api("GET /users/me/stats")).counts.all).toBe(Number(joined) + Number(created));
    expect(await friendIds(web)).toEqual(befriended ? [creator.id] : []);
  }));

test("one person never ends with two stakes in a bet", () =>
  eachRound(async ({ web, chat, merge, meanwhile }) => {
    const { bet } = await world.givenBet();
    await chat.join(bet, 0);
    const [merged, joined] = await race(
      merge(),
      meanwhile(() => web.join(bet, 1)),
    );
    expect(merged).toBe(!joined);
  }));

test("settlements of both accounts' bets go through during a merge", () =>
  eachRound(async ({ web, chat, merge, meanwhile }) => {
    const [creator, loser] = await world.players(2);
    const bets = [];
    for (const winner of [chat, web, chat, web]) {
      bets.push(await creator.create());
      await Promise.all([winner.join(bets.at(-1), 0), loser.join(bets.at(-1), 1)]);
      await creator.rule(bets.at(-1), 0);
    }
    await Promise.all([
      merge(),
      ...bets.slice(0, 2).map((bet) => meanwhile(() => loser.act(bet, "accept"))),
      ...bets.slice(2).map((bet) => meanwhile(() => creator.act(bet, "unresolve"))),
    ]);
    expect(await web.money()).toEqual([200, 20, 0]);
  }));

test("a code, and a sign-in link, are each spent once", () =>
  eachRound(async ({ web, chat: one }) => {
    const body = { code: await codeOf(web) };
    const chats = [one, await inChat(world)];
    const token = await webLinkToken(await inChat(world));
    expect((await race(...chats.map((chat) => chat.api("POST /chat/me/link", { body })))).sort()).toEqual([
      false,
      true,
    ]);
    expect((await race(spend(world, token), spend(world, token))).sort()).toEqual([false, true]);
    expect(await web.money()).toEqual([200, 0, 0]);
  }));

test("two chat accounts that link to each other at once end as one", () =>
  eachRound(async ({ chat }) => {
    const other = await inChat(world);
    const codes = [await codeOf(await onTheWeb(world, other)), await codeOf(await onTheWeb(world, chat))];
    const calls = [chat, other].map((each, index) => each.api("POST /chat/me/link", { body: { code: codes[index] } }));
    expect((await race(...calls)).sort()).toEqual([false, true]);
    expect((await chat.again()).user).toMatchObject({ id: (await other.again()).id, balance: 200 });
  }));

test("two that give way at the same moment do not meet on every try", async () => {
  const atWork = new Set();
  const work = (name) =>
    retryOnLockTimeout({ transaction: (run) => run() }, async () => {
      atWork.add(name);
      await new Promise(setImmediate);
      const met = atWork.size > 1;
      await new Promise(setImmediate);
      atWork.delete(name);
      if (met) throw Object.assign(new Error("lock timeout"), { code: "55P03", severity: "ERROR" });
      return name;
    });
  expect(await Promise.all(["one", "other"].map(work))).toEqual(["one", "other"]);
});

test("an account that is given a password is not joined away at the same moment", () =>
  eachRound(async ({ chat, merge, meanwhile }) => {
    const [secured, merged] = await race(addPassword(await onTheWeb(world, chat)), meanwhile(merge));
    expect(secured).toBe(!merged);
  }));

test("two unlinks at once leave one sign-in method", () =>
  eachRound(async ({ chat }) => {
    const other = await inChat(world);
    await link(other, await onTheWeb(world, chat));
    const calls = [chat, await other.again()].map((each) => each.api("POST /chat/me/unlink"));
    expect((await race(...calls)).sort()).toEqual([false, true]);
  }));
