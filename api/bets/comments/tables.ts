import { sql } from "drizzle-orm";
import { boolean, customType, index, integer, jsonb, pgTable, smallint, text } from "drizzle-orm/pg-core";
import { users } from "../../accounts/tables.ts";
import type { BetResult } from "../../contract/kinds/kind.ts";
import { bigNumber, createdAt } from "../../platform/database/columns.ts";
import { bets } from "../tables.ts";

/** A bet's thread. The evidence for a ruling or a dispute is a row too, which nobody can delete. */
export const comments = pgTable(
  "comments",
  {
    id: text("id").primaryKey(),
    /** Orders the thread, since two timestamps could be equal. */
    place: bigNumber("place").generatedAlwaysAsIdentity(),
    betId: text("bet_id")
      .notNull()
      .references(() => bets.id),
    authorId: text("author_id")
      .notNull()
      .references(() => users.id),
    kind: text("kind").$type<"comment" | "ruling" | "dispute">().notNull(),
    text: text("text").notNull(),
    links: text("links").array().notNull(),
    /** What a ruling or a dispute says won. */
    result: jsonb("result").$type<BetResult>(),
    takenBack: boolean("taken_back").notNull().default(false),
    /** Deleted during a vote. Its text, links and pictures are gone, and the row stays as a marker. */
    deleted: boolean("deleted").notNull().default(false),
    createdAt: createdAt(),
  },
  (table) => [
    index("comments_thread").on(table.betId, table.place),
    index("comments_author").on(table.authorId, table.createdAt),
    index("comments_evidence").on(table.betId).where(sql`kind <> 'comment'`),
  ],
);
export type CommentRow = typeof comments.$inferSelect;

const bytes = customType<{ data: Uint8Array }>({ dataType: () => "bytea" });

/** Only what we encoded ourselves is stored, never the file that was sent. */
export const pictures = pgTable(
  "pictures",
  {
    id: text("id").primaryKey(),
    ownerId: text("owner_id")
      .notNull()
      .references(() => users.id),
    /** Null from the upload until it is posted. */
    commentId: text("comment_id").references(() => comments.id, { onDelete: "cascade" }),
    position: smallint("position").notNull().default(0),
    width: integer("width").notNull(),
    height: integer("height").notNull(),
    /** Both are null when the bytes are in files, as they are beside the embedded database. */
    image: bytes("image"),
    thumbnail: bytes("thumbnail"),
    /** The image and the thumbnail together, wherever they are. */
    storedBytes: integer("stored_bytes").notNull(),
    createdAt: createdAt(),
  },
  (table) => [
    index("pictures_comment").on(table.commentId, table.createdAt),
    index("pictures_owner").on(table.ownerId, table.createdAt),
  ],
);
