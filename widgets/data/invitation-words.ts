import type { GroupInvitation } from "../../api/contract/schemas/groups.ts";
import { counted } from "../../api/contract/text.ts";

/** The server draws these words first and the shell then draws them again, so they must be the same. */
export const invitationWords = ({ name, memberCount }: GroupInvitation): { title: string; lead: string } => ({
  title: `Join ${name}`,
  lead: `A group of ${counted(memberCount, "member")}, with its own bets and table. It is all play money.`,
});
