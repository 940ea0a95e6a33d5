import type { World } from "./world.ts";

/** Sets a scene on a site that is by invitation, as if it had been made while the site was still open. */
export async function beforeInviteOnly<Scene>(world: World, given: () => Promise<Scene>): Promise<Scene> {
  world.deps.settings.inviteOnly = false;
  try {
    return await given();
  } finally {
    world.deps.settings.inviteOnly = true;
  }
}
