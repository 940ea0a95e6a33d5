import { expect, test } from "vitest";
import { confirmGuest, deviceToken, signInOver } from "../../../tests/support/linking.ts";
import { after, race } from "../../../tests/support/races.ts";
import { worldForFile } from "../../../tests/support/world.ts";
import { waitingMerges } from "./guests.ts";

const world = worldForFile({ TOP_UPS: "off" });

const headStarts = [0, 4, 10, 25];
const whoIs = async (player) => (await player.api("GET /auth/session")).user;

test("a link pressed on five devices at once signs one in", async () => {
  const body = { token: await deviceToken(await world.player()) };
  const presses = Array.from({ length: 5 }, () => world.visitor("POST /auth/device-link", { body }));
  expect((await race(...presses)).filter(Boolean)).toHaveLength(1);
});

test("a guest whom two accounts claim at once goes to one", async () => {
  const [guest, ...accounts] = await world.players(3);
  await guest.create({ optionIndex: 0 });
  for (const account of accounts) await signInOver(world, guest, account);
  const claimed = await race(...accounts.map((account) => confirmGuest(account, guest)));
  expect(claimed.filter(Boolean)).toHaveLength(1);
  expect(await accounts[claimed.indexOf(true)].money()).toEqual([90, 10, 0]);
  expect(await whoIs(accounts[claimed.indexOf(false)])).toMatchObject({ balance: 100, pendingMerge: null });
});

test.each(headStarts)(
  "joining the guest's bet during the merge never leaves one user two stakes (%i)",
  async (trips) => {
    const { bet, players } = await world.givenBet([0]);
    const [guest] = players;
    const account = await signInOver(world, guest, await world.player());
    const confirming = confirmGuest(account, guest);
    const [, joined] = await race(
      confirming,
      after(world, trips, () => account.join(bet, 1)),
    );
    expect((await confirming).isWaiting).toBe(joined);
    expect(await account.money()).toEqual([90, 10, 0]);
  },
);

test.each(headStarts)(
  "two replicas merge a waiting guest once, and a switching session survives (%i)",
  async (trips) => {
    const { creator, bet, players } = await world.givenBet([0, 1]);
    const [guest, account] = players;
    await confirmGuest(await signInOver(world, guest, account), guest);
    await creator.act(bet, "cancel", {});
    await Promise.all([
      waitingMerges.run(world.deps),
      waitingMerges.run(world.deps),
      race(after(world, trips, () => account.api("POST /users/me/switch", { body: { userId: guest.id } }))),
    ]);
    expect(await whoIs(account)).toMatchObject({ id: account.id, balance: 100, pendingMerge: null });
  },
);
