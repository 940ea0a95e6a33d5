import { expect, test } from "vitest";
import { worldForFile } from "../../../tests/support/world.ts";

const world = worldForFile();

test("joins that arrive together each get their own receipt, place and event", async () => {
  const [one, other] = [await world.givenBet([1]), await world.givenBet([], { wager_amount: 7 })];
  const people = await world.players(6);
  const betOf = (place) => (place % 2 === 0 ? one.bet : other.bet);
  const pickOf = (place) => (place < 2 ? 1 : 0);
  const receipts = await Promise.all(
    people.map((person, place) =>
      person.join({ id: place < 3 ? betOf(place).id : betOf(place).shareCode }, pickOf(place), `key ${place}`),
    ),
  );

  expect(receipts).toMatchObject(
    people.map((_, place) => ({
      betId: betOf(place).id,
      optionIndex: pickOf(place),
      availableBalance: place % 2 === 0 ? 90 : 93,
    })),
  );
  expect(await one.creator.read(one.bet)).toMatchObject({
    version: 5,
    totalPot: 40,
    options: [{ voteCount: 2 }, { voteCount: 2 }],
  });
  expect(await other.creator.read(other.bet)).toMatchObject({
    version: 4,
    totalPot: 21,
    options: [{ voteCount: 2 }, { voteCount: 1 }],
  });
});

test("a join that is refused, or repeated, takes none of those beside it along", async () => {
  const { bet, creator } = await world.givenBet();
  const closed = await creator.create();
  await creator.act(closed, "close");
  const [ana, repeating, twice, poor, late, lost, astray, ben] = await world.players(8);
  await repeating.join(bet, 0, "key");
  await twice.join(bet, 0);
  await poor.api("POST /wallet/withdraw", { body: { amount: 95, method: "bank_transfer" } });

  const outcomes = await Promise.allSettled([
    ana.join(bet, 1, "key"),
    repeating.join(bet, 0, "key"),
    twice.join(bet, 1),
    poor.join(bet, 0),
    late.join(closed, 0),
    lost.join({ id: "nowhere" }, 0),
    astray.join(bet, 4),
    ben.join(bet, 1),
  ]);
  expect(outcomes.map(({ value, reason }) => value?.availableBalance ?? reason.code)).toEqual([
    90,
    90,
    "already_joined",
    "insufficient_funds",
    "bet_closed",
    "not_found",
    "invalid",
    90,
  ]);
  expect((await creator.read(bet)).participantCount).toBe(4);
});
