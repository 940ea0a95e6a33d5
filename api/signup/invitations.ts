import { isBetInvitation } from "../bets/invitations/newcomers.ts";
import { isCode } from "../contract/links.ts";
import { isUnusedLink } from "../friends/invite-links.ts";
import { invitedTo } from "../groups/read.ts";
import { groups } from "../groups/tables.ts";
import { isClaimToken } from "../host/claim-link.ts";
import type { Deps } from "../platform/deps.ts";

type InvitationKind = "group" | "friend" | "bet" | "claim";

/** What a code invites to, or undefined if it lets nobody in. Asking spends nothing. */
export async function kindOfInvitation(deps: Deps, code: string): Promise<InvitationKind | undefined> {
  const { db } = deps;
  if (await isClaimToken(deps, code)) return "claim";
  if (!isCode(code)) return undefined;
  if (await isBetInvitation(db, code)) return "bet";
  if ((await db.$count(groups, invitedTo(code))) > 0) return "group";
  return (await isUnusedLink(db, code)) ? "friend" : undefined;
}
