import { eq } from "drizzle-orm";
import type { Merge } from "../../accounts/merge.ts";
import type { Db } from "../../platform/database/database.ts";
import { comments, pictures } from "./tables.ts";

export async function mergeComments(tx: Db, { from, into }: Merge): Promise<void> {
  await tx.update(comments).set({ authorId: into }).where(eq(comments.authorId, from));
  await tx.update(pictures).set({ ownerId: into }).where(eq(pictures.ownerId, from));
}
