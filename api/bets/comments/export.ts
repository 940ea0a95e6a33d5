import { eq, sql } from "drizzle-orm";
import type { Db } from "../../platform/database/database.ts";
import { bets } from "../tables.ts";
import { picturePath } from "./present.ts";
import { type CommentRow, comments } from "./tables.ts";

export interface OwnComment {
  id: string;
  betId: string;
  question: string;
  kind: CommentRow["kind"];
  text: string;
  links: string[];
  /** Paths on this site, which serve the pictures for as long as the comment stands. */
  pictures: string[];
  createdAt: string;
}

/** Everything that a person has said or shown on any bet, oldest first. */
export async function exportComments(db: Db, userId: string): Promise<OwnComment[]> {
  const { id, betId, kind, text, links, createdAt } = comments;
  const pictureIds = sql<
    string[]
  >`array(select p.id from pictures p where p.comment_id = comments.id order by position)`;
  const rows = await db
    .select({ id, betId, question: bets.question, kind, text, links, pictures: pictureIds, createdAt })
    .from(comments)
    .innerJoin(bets, eq(bets.id, betId))
    .where(eq(comments.authorId, userId))
    .orderBy(comments.place);
  return rows.map((row) => ({
    ...row,
    pictures: row.pictures.map(picturePath),
    createdAt: row.createdAt.toISOString(),
  }));
}
