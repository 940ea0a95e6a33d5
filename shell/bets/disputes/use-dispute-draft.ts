import { type Attached, NOTHING_ATTACHED } from "../comments/attached.ts";
import { type ChangeDraft, useBetDraft } from "../use-bet-draft.ts";

export interface DisputeDraft extends Attached {
  reason: string;
  /** Null says that no option won. It is undefined until something is chosen. */
  optionIndex: number | null | undefined;
}

export const BLANK_DRAFT: DisputeDraft = { reason: "", optionIndex: undefined, ...NOTHING_ATTACHED };

export const useDisputeDraft = (betId: string): [DisputeDraft, ChangeDraft<DisputeDraft>] =>
  useBetDraft("dispute", betId, BLANK_DRAFT);
