import { expect, test } from "vitest";
import { columnsHolding } from "../../../tests/support/everything.ts";
import { ask, invite, makeFriends } from "../../../tests/support/friends.ts";
import { codeOf, inChat } from "../../../tests/support/linking.ts";
import { deleteAccount, makeKey } from "../../../tests/support/own-account.ts";
import { after, race } from "../../../tests/support/races.ts";
import { worldForFile } from "../../../tests/support/world.ts";

const world = worldForFile();
const ROUNDS = 6;
/** This also allows the idempotency key of an earlier link, which belongs to the chat account until it is swept. */
const HISTORY = /^(bet_events|bets|ledger_accounts|participants|users)\.|^notifications\.actor_id$|\.effect_id$/;

/** The first rounds hold the deletion back, and the later ones its rivals. */
async function eachRound(play) {
  for (let round = 0; round < ROUNDS; round += 1) {
    const gone = await world.player(`Leaver${round}`);
    const lead = (round - 2) * 6;
    const leave = () => after(world, -lead, () => deleteAccount(gone));
    await play({ gone, leave, meanwhile: (call) => after(world, lead, call) });
    expect((await columnsHolding(world, gone.id)).filter((name) => !HISTORY.test(name))).toEqual([]);
    expect(await columnsHolding(world, "Leaver")).toEqual([]);
  }
}

test("what a person does during their deletion is undone by it or refused", () =>
  eachRound(async ({ gone, leave, meanwhile }) => {
    const { bet, creator } = await world.givenBet([0]);
    const made = [];
    const [left, joined] = await race(
      leave(),
      meanwhile(() => gone.join(bet, 1)),
      meanwhile(async () => made.push(await gone.create({ optionIndex: 0 }))),
      meanwhile(() => gone.api("POST /wallet/deposit", { body: { amount: 5 } })),
      meanwhile(() => gone.api("POST /wallet/withdraw", { body: { amount: 5, notes: "For Leaver" } })),
      meanwhile(() => gone.api("PUT /users/me/profile", { body: { name: "Leaver again" } })),
      meanwhile(() => gone.api("PATCH /notifications/preferences", { body: { result: { mail: false } } })),
      meanwhile(() => ask(gone, creator)),
      meanwhile(() => makeKey(gone, "Leaver's key")),
    );
    expect(left).toBe(true);
    expect((await creator.read(bet)).totalPot).toBe(joined ? 20 : 10);
    for (const own of made) expect((await creator.read(own)).status).toBe("cancelled");
  }));

test("nobody's stake is stranded in a bet whose creator is leaving", () =>
  eachRound(async ({ gone, leave, meanwhile }) => {
    const [bet, others] = [await gone.create(), await world.players(3)];
    await makeFriends(gone, others[0]);
    await invite(gone, bet, others[0]);
    const theirs = await others[0].create();
    const [left] = await race(
      leave(),
      ...others.map((other) => meanwhile(() => other.join(bet, 0))),
      meanwhile(() => invite(others[0], theirs, gone)),
      meanwhile(() => ask(others[1], gone)),
    );
    expect(left).toBe(true);
    for (const other of others) expect(await other.money()).toEqual([100, 0, 0]);
  }));

test("rulings that meet a loser's deletion go through, and wait for nobody", () =>
  eachRound(async ({ gone, leave, meanwhile }) => {
    const [creator, winner] = await world.players(2);
    await winner.join(await gone.create(), 0);
    const bets = [await creator.create(), await creator.create()];
    for (const bet of bets) await Promise.all([winner.join(bet, 0), gone.join(bet, 1)]);
    await Promise.all([leave(), ...bets.map((bet) => meanwhile(() => creator.rule(bet, 0)))]);
    expect(await winner.money()).toEqual([120, 0, 0]);
  }));

test("two people in each other's bets can leave at once", () =>
  eachRound(async ({ gone, leave, meanwhile }) => {
    const [other, third] = await world.players(2);
    await makeFriends(gone, other);
    for (const bet of [await gone.create(), await other.create()]) {
      await Promise.all([gone, other, third].map((player) => player.join(bet, 0)));
    }
    await Promise.all([leave(), meanwhile(() => deleteAccount(other))]);
    expect(await third.money()).toEqual([100, 0, 0]);
  }));

test("a chat account that is being linked goes with it, or is left as it was", () =>
  eachRound(async ({ gone, leave, meanwhile }) => {
    const [chat, code] = [await inChat(world), await codeOf(gone)];
    const [left, linked] = await race(
      leave(),
      meanwhile(() => chat.api("POST /chat/me/link", { body: { code } })),
    );
    expect(left).toBe(true);
    expect((await chat.again()).id === chat.id).toBe(!linked);
  }));
