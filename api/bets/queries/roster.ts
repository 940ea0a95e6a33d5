import { type SQL, sql } from "drizzle-orm";
import { limits } from "../../contract/limits.ts";
import type { Outcome, ParticipantRow } from "../tables.ts";

export type RosterEntry = Pick<
  ParticipantRow,
  "userId" | "optionIndex" | "outcome" | "payoutCents" | "accepted" | "voted" | "vote"
> & {
  joinedAt: Date | string;
};

/** In order of joining. It holds at least the first participants, the first winners and the viewer. */
export type Roster = (RosterEntry & { name: string })[];

type Line = [string, string, number, string, Outcome | null, number | null, boolean, boolean, number | null];

const NAMED = sql.raw(String(limits.namedParticipants));

/** Lines are arrays, which PostgreSQL writes in half the time of objects. */
const rosterOf = (people: SQL): SQL<Roster> =>
  sql`array_to_json(array(
    select json_build_array(p.user_id, (select name from users where users.id = p.user_id), p.option_index,
      p.joined_at, p.outcome, p.payout_cents, p.accepted, p.voted, p.vote)
    from ${people} order by p.place))`.mapWith((lines: Line[]) =>
    lines.map(([userId, name, optionIndex, joinedAt, outcome, payoutCents, accepted, voted, vote]) => {
      return { userId, name, optionIndex, joinedAt, outcome, payoutCents, accepted, voted, vote };
    }),
  );

/** Empty for a bet with more people than are named. */
export const wholeRoster: SQL<Roster> = rosterOf(
  sql`participants p where p.bet_id = bets.id and bets.participant_count <= ${NAMED}`,
);

export const crowdedRoster: SQL<Roster> = rosterOf(sql`(
  (select * from participants where bet_id = bets.id order by place limit ${NAMED})
  union (select * from participants where bet_id = bets.id and user_id = ${sql.placeholder("viewerId")})
  union (select * from participants where bets.winning_option is not null and bet_id = bets.id and outcome = 'won'
    order by place limit ${NAMED})) p`);
