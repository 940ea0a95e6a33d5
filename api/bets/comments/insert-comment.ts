import type { Attachments } from "../../contract/schemas/comments.ts";
import type { Db } from "../../platform/database/database.ts";
import { attachPictures } from "./pictures/store.ts";
import { comments } from "./tables.ts";

type NewRow = Omit<typeof comments.$inferInsert, "links">;

export async function insertComment(tx: Db, row: NewRow, { links, pictures }: Attachments): Promise<void> {
  await tx.insert(comments).values({ ...row, links: links ?? [] });
  await attachPictures(tx, row.authorId, row.id, pictures ?? []);
}
