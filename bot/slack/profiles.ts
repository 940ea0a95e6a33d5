import { limits } from "../../api/contract/limits.ts";
import { name, timeZone } from "../../api/contract/schemas/accounts.ts";
import type { ChatPerson } from "../../api/contract/schemas/chat.ts";
import { shorten } from "../core/messages/fit-text.ts";
import type { BotLog } from "../core/platform.ts";
import { expiringCache, getOrLoad } from "./cache.ts";
import type { Workspaces } from "./workspaces.ts";

/** Profiles are cached briefly, since Slack updates a traveller's time zone. */
const PROFILE_TTL_MS = 10 * 60_000;

export interface Sender {
  spaceId: string;
  userId: string;
  /** Their own workspace, where Slack says. In a Slack Connect channel, `spaceId` is the one that posted the card. */
  homeSpaceId?: string;
  /** The user name that came with the interaction, for when Slack will not tell more. */
  handle?: string;
}

export type ProfileLookup = (sender: Sender) => Promise<ChatPerson>;

interface Profile {
  names: (string | undefined)[];
  zone?: string;
  /** The only way to learn the workspace of someone who is mentioned, and has sent nothing. */
  teamId?: string;
}

/** A person can always play: without a profile they go by their handle, and are asked for their time zone. */
export function slackProfiles(workspaces: Workspaces, log: BotLog): ProfileLookup {
  const profiles = expiringCache<Promise<Profile>>(PROFILE_TTL_MS);

  async function profileOf({ spaceId, userId }: Sender): Promise<Profile> {
    const { user } = await workspaces.call(spaceId, (client) => client.users.info({ user: userId }));
    return {
      names: [user?.profile?.display_name, user?.profile?.real_name, user?.name],
      zone: user?.tz,
      teamId: user?.team_id,
    };
  }

  return async (sender) => {
    const { spaceId, userId, homeSpaceId, handle } = sender;
    const { names, zone, teamId } = await getOrLoad(profiles, `${spaceId}:${userId}`, () => profileOf(sender)).catch(
      (err: unknown): Profile => {
        log.warn({ err }, "a Slack profile could not be read");
        return { names: [] };
      },
    );
    const usable = [...names, handle].map((each = "") => name.safeParse(shorten(each, limits.nameLength)).data);
    return {
      platform: "slack",
      spaceId,
      userId,
      homeSpaceId: homeSpaceId ?? teamId,
      name: usable.find(Boolean) ?? "Slack member",
      timeZone: timeZone.safeParse(zone).data,
    };
  };
}
