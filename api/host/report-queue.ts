import { and, eq, ne, type SQL, sql } from "drizzle-orm";
import { readPerson, toPerson } from "../accounts/people.ts";
import { users } from "../accounts/tables.ts";
import { readableBet } from "../bets/access.ts";
import { readComments } from "../bets/comments/read.ts";
import { comments, pictures } from "../bets/comments/tables.ts";
import { readQuestions } from "../bets/pools/questions.ts";
import { type BetRow, bets } from "../bets/tables.ts";
import type { Answer } from "../contract/endpoints.ts";
import type { BetTerms } from "../contract/kinds/kind.ts";
import { limits } from "../contract/limits.ts";
import type { PageQuery } from "../contract/schemas/fields.ts";
import type { ReportedItem } from "../contract/schemas/host.ts";
import type { ReportKind } from "../contract/vocabulary.ts";
import { type Db, inSnapshot, onlyRow, rowsOf } from "../platform/database/database.ts";
import type { Action } from "../platform/http/call.ts";
import { offsetOf, pageOf } from "../platform/paging.ts";
import { reportSubject, reports } from "./tables.ts";

const REPORTS_SHOWN = 10;

/** Something that has been reported once or more. */
export type Queued = { id: string; kind: ReportKind; authorId: string; betId: string | null; reportCount: number };

/** Oldest first. With `id`, only that bet, comment or person. */
export const readQueue = (db: Db, query: PageQuery, id?: string): Promise<Queued[]> =>
  rowsOf<Queued>(
    db,
    sql`select coalesce(r.bet_id, r.comment_id, r.person_id) as id,
        case when b.id is not null then 'bet' when c.id is not null then 'comment' else 'name' end as kind,
        coalesce(b.creator_id, c.author_id, r.person_id) as "authorId", coalesce(b.id, c.bet_id) as "betId",
        count(*)::int as "reportCount"
      from (select * from reports where ${id === undefined ? sql`true` : eq(reportSubject, id)}) r
        left join bets b on b.id = r.bet_id left join comments c on c.id = r.comment_id
      group by 1, 2, 3, 4 order by min(r.created_at), 1 limit ${query.limit} offset ${offsetOf(query)}`,
  );

/** Whether a row of `pictures` is in a reported comment, or in the evidence of a reported bet. */
export const isReportedPicture: SQL = sql`exists (select from comments c join reports r
  on r.comment_id = c.id or (r.bet_id = c.bet_id and c.kind <> 'comment') where c.id = ${pictures.commentId})`;

const wordsOfTerms = (terms: BetTerms): string => Object.values(terms).flat().filter(isText).join(" · ");
const isText = (value: unknown): value is string => typeof value === "string" && value !== "";

/** All that was typed into a bet, apart from its question. Picks are left out, since the host may be playing. */
async function wordsOfBet(db: Db, bet: BetRow): Promise<unknown[]> {
  const questions = (await readQuestions(db, bet.id)).map(({ round, question, terms }) =>
    [round, question, wordsOfTerms(terms)].filter(isText).join(" · "),
  );
  const notes = [bet.resolutionNote, bet.cancelReason, bet.dispute?.reason];
  return [bet.description, wordsOfTerms(bet.terms), questions.join("\n"), bet.evidenceRequirement, ...notes];
}

async function readContent(
  db: Db,
  { id, kind }: Queued,
  bet?: BetRow,
): Promise<Pick<ReportedItem, "texts" | "pictures">> {
  if (!bet) return { texts: [], pictures: [] };
  const which = kind === "bet" ? and(eq(comments.betId, id), ne(comments.kind, "comment")) : eq(comments.id, id);
  const posts = await readComments(db, which, limits.pageSize);
  const words = [
    ...(kind === "bet" ? await wordsOfBet(db, bet) : []),
    ...posts.flatMap(({ row }) => [row.text, ...row.links]),
  ];
  return {
    texts: [...new Set(words.filter(isText))],
    pictures: posts
      .flatMap((post) => post.pictures ?? [])
      .map((picture) => {
        const url = `/api/host/pictures/${picture.id}`;
        return { ...picture, url, thumbnailUrl: `${url}/thumbnail` };
      }),
  };
}

async function describe(db: Db, hostId: string, item: Queued): Promise<ReportedItem> {
  const { id, kind, betId, reportCount } = item;
  const author = await readPerson(db, item.authorId);
  const [bet] = betId ? await db.select().from(bets).where(eq(bets.id, betId)) : [];
  const filed = await db
    .select({ id: users.id, name: users.name, reason: reports.reason, at: reports.createdAt })
    .from(reports)
    .innerJoin(users, eq(users.id, reports.reporterId))
    .where(eq(reportSubject, id))
    .orderBy(reports.createdAt)
    .limit(REPORTS_SHOWN);
  const canOpen = bet !== undefined && (await db.$count(bets, readableBet(hostId, bet.id))) > 0;
  return {
    id,
    kind,
    author: {
      ...toPerson(author),
      username: author.username,
      isHost: author.isHost,
      isSuspended: !!author.suspendedAt,
    },
    bet: bet ? { id: bet.id, question: bet.question, canOpen } : null,
    ...(await readContent(db, item, bet)),
    reportCount,
    reports: filed.map(({ reason, at, ...by }) => ({ by: toPerson(by), reason, at: at.toISOString() })),
  };
}

/** It carries the reported words themselves, because a host cannot open the bets of a group that they are not in. */
export const listReported = ({ deps, caller }: Action, query: PageQuery): Promise<Answer<"GET /host/reports">> =>
  inSnapshot(deps.db, async (db) => {
    const items: ReportedItem[] = [];
    for (const item of await readQueue(db, query)) items.push(await describe(db, caller.userId, item));
    const { total } = onlyRow(
      await db.select({ total: sql<number>`count(distinct ${reportSubject})::int` }).from(reports),
    );
    return { items, ...pageOf(query, total) };
  });
