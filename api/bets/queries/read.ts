import { type SQL, sql } from "drizzle-orm";
import { limits } from "../../contract/limits.ts";
import type { Bet } from "../../contract/schemas/bets.ts";
import { readInBatches, wantedKey, wantedRows } from "../../platform/database/batch.ts";
import { dbNow } from "../../platform/database/clock.ts";
import { preparedOnce } from "../../platform/database/database.ts";
import { wholeRow } from "../../platform/database/whole-row.ts";
import type { Deps } from "../../platform/deps.ts";
import { isBetId } from "../lifecycle/locked-bet.ts";
import { noSuchBet } from "../refusals.ts";
import { bets } from "../tables.ts";
import { toBet } from "./present.ts";
import { crowdedRoster, wholeRoster } from "./roster.ts";

const nameOf = <Name>(id: SQL) => sql<Name>`(select name from users where users.id = ${id})`;

/** Read in one statement with its roster, so that the counts and the people agree. */
const facts = { bet: wholeRow(bets), creatorName: nameOf<string>(sql`bets.creator_id`), now: dbNow };
const disputerName = nameOf<string | null>(sql`bets.dispute ->> 'byId'`);
const withNames = { roster: wholeRoster, disputerName };
const withoutNames = { roster: sql<null>`null`, disputerName: sql<null>`null` };

const readerBy = (column: "id" | "shareCode", named: boolean) =>
  readInBatches((db) =>
    db
      .select({ key: wantedKey, ...facts, ...(named ? withNames : withoutNames) })
      .from(wantedRows(bets, bets[column]))
      .prepare(`bets_by_${column}${named ? "_with_names" : ""}`),
  );
const signedIn = { byId: readerBy("id", true), byCode: readerBy("shareCode", true) };
const signedOut = { byId: readerBy("id", false), byCode: readerBy("shareCode", false) };

/** Who is named in a crowd depends on who asks. */
const crowdedBet = preparedOnce((db) =>
  db
    .select({ ...facts, roster: crowdedRoster, disputerName })
    .from(bets)
    .where(sql`id = ${sql.placeholder("id")}`)
    .prepare("crowded_bet"),
);

async function findBet({ db, settings }: Deps, idOrCode: string, viewerId: string | null): Promise<Bet | undefined> {
  const { byId, byCode } = viewerId === null ? signedOut : signedIn;
  const first = await (isBetId(idOrCode) ? byId : byCode)(db, idOrCode);
  const isCrowded = first && viewerId !== null && first.bet.participantCount > limits.namedParticipants;
  const [found] = isCrowded ? await crowdedBet(db).execute({ id: first.bet.id, viewerId }) : [first];
  return found && toBet(settings, found, viewerId, found.roster ?? []);
}

/** Holding a bet's id or code is what lets someone see it. */
export async function readBet(deps: Deps, idOrCode: string, viewerId: string | null): Promise<Bet> {
  const bet = await findBet(deps, idOrCode, viewerId);
  if (!bet) throw noSuchBet();
  return bet;
}

/** The bet as a signed-out reader sees it, for pages that take a code straight from an address. */
export async function findBetByCode(deps: Deps, code: string): Promise<Bet | undefined> {
  return /^\w{1,64}$/.test(code) ? findBet(deps, code, null) : undefined;
}
