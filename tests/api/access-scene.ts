import { readdirSync } from "node:fs";
import { givenGroup, on } from "../support/groups.ts";
import type { World } from "../support/world.ts";
import type { AccessTable } from "./access-table.ts";

/** The rows of every file in `access/`. */
export const table: AccessTable = {};
for (const file of readdirSync(new URL("access", import.meta.url))) {
  Object.assign(table, (await import(`./access/${file.replace(/\.ts$/, "")}.ts`)).rows);
}

export async function newScene(world: World) {
  const {
    creator,
    bet,
    players: [ally, participant],
  } = await world.givenBet([0, 1]);
  return { world, creator, bet, ally, participant, stranger: await world.player("Stranger") };
}

/** The same scene inside a `group` that is for members only, with a person for each of `groupRoles`. */
export async function newGroupScene(world: World) {
  const { organiser, group, members } = await givenGroup(world, 5, { membersOnly: true });
  const [maker, ally, participant, member, removed] = members;
  await on(organiser, group, "DELETE /groups/{id}/members/{userId}", { params: { userId: removed.id } });
  const creator = { ...maker, create: (fields = {}) => maker.create({ groupId: group.id, ...fields }) };
  const bet = await creator.create();
  await ally.join(bet, 0);
  await participant.join(bet, 1);
  const outsider = await world.player("Outsider");
  return { world, group, creator, bet, ally, participant, stranger: member, outsider, removed, member, organiser };
}
