import { boolean, index, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { users } from "../../accounts/tables.ts";
import { createdAt } from "../../platform/database/columns.ts";
import { bets } from "../tables.ts";

export const betInvitations = pgTable(
  "bet_invitations",
  {
    betId: text("bet_id")
      .notNull()
      .references(() => bets.id),
    inviteeId: text("invitee_id")
      .notNull()
      .references(() => users.id),
    inviterId: text("inviter_id")
      .notNull()
      .references(() => users.id),
    /**
     * False once dismissed, or after an unfriending or a block. The row stays, so an invitation is never sent twice.
     */
    open: boolean("open").notNull().default(true),
    createdAt: createdAt(),
  },
  (table) => [
    primaryKey({ name: "bet_invitations_once", columns: [table.betId, table.inviteeId, table.inviterId] }),
    index("bet_invitations_invitee").on(table.inviteeId),
    index("bet_invitations_inviter").on(table.inviterId),
  ],
);
