import { type SQL, sql } from "drizzle-orm";
import type { BetPick, BetResult } from "../../contract/kinds/kind.ts";
import { limits } from "../../contract/limits.ts";
import type { Outcome } from "../../contract/payout.ts";
import type { ParticipantRow } from "../tables.ts";

export type RosterEntry = Pick<
  ParticipantRow,
  "userId" | "pick" | "stakeCents" | "outcome" | "payoutCents" | "accepted" | "voted" | "vote"
> & {
  joinedAt: Date | string;
};

/** The participants that an answer names, in order of joining: at least the first participants, the first winners and the viewer. */
export type Roster = (RosterEntry & { name: string })[];

type Line = [
  string,
  string,
  BetPick,
  number,
  string,
  Outcome | null,
  number | null,
  boolean,
  boolean,
  BetResult | null,
];

const NAMED = sql.raw(String(limits.namedParticipants));

/** Lines are arrays, which PostgreSQL writes in half the time of objects. */
const rosterOf = (people: SQL): SQL<Roster> =>
  sql`array_to_json(array(
    select json_build_array(p.user_id, (select name from users where users.id = p.user_id), p.pick,
      p.stake_cents, p.joined_at, p.outcome, p.payout_cents, p.accepted, p.voted, p.vote)
    from ${people} order by p.place))`.mapWith((lines: Line[]) =>
    lines.map(([userId, name, pick, stakeCents, joinedAt, outcome, payoutCents, accepted, voted, vote]) => {
      return { userId, name, pick, stakeCents, joinedAt, outcome, payoutCents, accepted, voted, vote };
    }),
  );

/** Everyone, for a bet that is small enough to name them all. Empty for a larger one. */
export const wholeRoster: SQL<Roster> = rosterOf(
  sql`participants p where p.bet_id = bets.id and bets.participant_count <= ${NAMED}`,
);

/** For a bet of any size, and the viewer whose id is bound as `viewerId`. */
export const rosterForViewer: SQL<Roster> = rosterOf(sql`(
  (select * from participants where bet_id = bets.id order by place limit ${NAMED})
  union (select * from participants where bet_id = bets.id and user_id = ${sql.placeholder("viewerId")})
  union (select * from participants where bets.result is not null and bet_id = bets.id and outcome = 'won'
    order by place limit ${NAMED})) p`);
