import { and, eq, ne } from "drizzle-orm";
import { optionIndexOrNull } from "../../contract/kinds/kinds.ts";
import { type Attachments, type Evidence, hasAttachments } from "../../contract/schemas/comments.ts";
import type { Db } from "../../platform/database/database.ts";
import { newId } from "../../platform/ids.ts";
import type { LockedBet } from "../lifecycle/locked-bet.ts";
import { authorIsNotSuspended, readCommentPermissions, readComments, toCommentContent } from "./read.ts";
import { insertComment } from "./store.ts";
import { type CommentRow, comments } from "./tables.ts";

/** A bet has evidence for at most a ruling that was taken back, the ruling after it, and a dispute. */
const MAX_EVIDENCE_PER_BET = 3;

type Claim = Pick<CommentRow, "authorId" | "text" | "result"> & Pick<Evidence, "kind">;

/** Runs in the transaction of the ruling or the dispute, so that neither is stored without its evidence. */
export async function saveEvidence({ tx, bet, now }: LockedBet, claim: Claim, attached: Attachments): Promise<void> {
  if (!claim.text && !hasAttachments(attached)) return;
  await insertComment(tx, { ...claim, id: newId("cmt"), betId: bet.id, createdAt: now }, attached);
}

export async function markRulingTakenBack({ tx, bet }: LockedBet): Promise<void> {
  await tx
    .update(comments)
    .set({ takenBack: true })
    .where(and(eq(comments.betId, bet.id), eq(comments.kind, "ruling")));
}

/** Blocks do not hide evidence, because everyone must vote on the same facts. */
export async function readEvidence(db: Db, viewerId: string, idOrCode: string): Promise<Evidence[]> {
  const bet = await readCommentPermissions(db, idOrCode, viewerId);
  const which = and(eq(comments.betId, bet.betId), ne(comments.kind, "comment"), authorIsNotSuspended);
  return (await readComments(db, which, MAX_EVIDENCE_PER_BET)).reverse().map((facts) => ({
    ...toCommentContent(facts),
    kind: facts.row.kind === "dispute" ? "dispute" : "ruling",
    result: facts.row.result,
    option: optionIndexOrNull(bet, facts.row.result),
    takenBack: facts.row.takenBack,
  }));
}
