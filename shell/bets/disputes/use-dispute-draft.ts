import { type Attached, NOTHING_ATTACHED } from "../comments/attached.ts";
import { type ChangeDraft, useBetDraft } from "../use-bet-draft.ts";
import type { Ballot } from "./ballot-field.tsx";

export interface DisputeDraft extends Attached {
  reason: string;
  ballot: Ballot;
}

export const BLANK_DRAFT: DisputeDraft = { reason: "", ballot: {}, ...NOTHING_ATTACHED };

export const useDisputeDraft = (betId: string): [DisputeDraft, ChangeDraft<DisputeDraft>] =>
  useBetDraft("dispute", betId, BLANK_DRAFT);
