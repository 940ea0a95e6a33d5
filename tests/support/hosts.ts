import { addHost } from "../../api/host/role.ts";
import { addConfirmedEmail } from "./linking.ts";

/** An account that is no guest's, and so may become a host's. */
export async function givenMember(world, name = "Hana") {
  const player = await world.player(name);
  await addConfirmedEmail(world, player);
  return player;
}

export async function givenHost(world, name = "Hana") {
  const host = await givenMember(world, name);
  await addHost(world.deps.db, host.id);
  return host;
}

export const report = (player, kind, { id }, reason?) => player.api("POST /reports", { body: { kind, id, reason } });
