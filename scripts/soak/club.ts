import { type ApiClient, createClient } from "../../api/contract/client.ts";
import type { GroupTableRow } from "../../api/contract/schemas/groups.ts";
import type { Club } from "./games.ts";
import type { Person } from "./journal.ts";

/** Begins the idempotency keys of the calls that set a run up, which are in no journal. */
export const CLUB_KEY = "club";

export const clientFor = (origin: string, { token }: Person): ApiClient =>
  createClient({ baseUrl: `${origin}/api`, getToken: () => token });

export async function foundClub(origin: string, organiser: Person, members: Person[]): Promise<Club> {
  const idempotencyKey = CLUB_KEY;
  const { group } = await clientFor(origin, organiser)("POST /groups", { body: { name: "The club" }, idempotencyKey });
  const body = { inviteCode: group.inviteCode ?? "" };
  for (const member of members) await clientFor(origin, member)("POST /groups/join", { body, idempotencyKey });
  return { id: group.id, memberIds: [organiser, ...members].map(({ id }) => id) };
}

export const readClubTable = async (origin: string, member: Person, { id }: Club): Promise<GroupTableRow[]> =>
  (await clientFor(origin, member)("GET /groups/{id}/table", { params: { id }, timeoutMs: 60_000 })).rows;
