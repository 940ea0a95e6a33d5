import { inArray } from "drizzle-orm";
import { lockWallets } from "../ledger/ledger.ts";
import { statementOf } from "../ledger/statement.ts";
import type { Db } from "../platform/database/database.ts";
import { transferDetails } from "./tables.ts";

/** The transfers stay, without the notes and methods that the person typed. */
export async function eraseTransferNotesOf(tx: Db, userId: string): Promise<void> {
  // The lock waits for a withdrawal in progress. A later withdrawal finds the account deleted.
  await lockWallets(tx, [userId]);
  const statement = statementOf(tx, userId);
  const theirs = inArray(transferDetails.transferId, tx.select({ id: statement.id }).from(statement));
  await tx.delete(transferDetails).where(theirs);
}
