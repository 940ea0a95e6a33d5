import { expect, test } from "vitest";
import { worldForFile } from "../../tests/support/world.ts";
import { friendships } from "../friends/tables.ts";
import { betInvitations } from "./invitations/tables.ts";

const world = worldForFile();

test("a link bet is listed for its invitees, a friends bet for friends too, a public bet for all", async () => {
  const [ana, friend, invitee, stranger] = await world.players(4);
  const link = await ana.create({ question: "link", visibility: "link" });
  await ana.create({ question: "friends", visibility: "friends" });
  await ana.create({ question: "public", visibility: "public" });
  await world.deps.db.insert(friendships).values([
    { userId: ana.id, friendId: friend.id },
    { userId: friend.id, friendId: ana.id },
  ]);
  await world.deps.db.insert(betInvitations).values({ betId: link.id, inviteeId: invitee.id, inviterId: ana.id });

  async function foundBy(viewer) {
    const { bets } = await viewer.api("GET /users/{id}/bets", { params: { id: ana.id } });
    return bets.map(({ question }) => question).sort();
  }
  expect(await foundBy(friend)).toEqual(["friends", "public"]);
  expect(await foundBy(invitee)).toEqual(["link", "public"]);
  expect(await foundBy(stranger)).toEqual(["public"]);
});
