import { type ChangeDraft, useBetDraft } from "../use-bet-draft.ts";
import { type Attached, NOTHING_ATTACHED } from "./attached.ts";

export interface CommentDraft extends Attached {
  text: string;
  /** The last try at posting. The same body goes with the same key, so a retry posts once even after a reload. */
  tried?: { body: string; key: string };
}

const BLANK: CommentDraft = { text: "", ...NOTHING_ATTACHED };

export const useCommentDraft = (betId: string): [CommentDraft, ChangeDraft<CommentDraft>] =>
  useBetDraft("comment", betId, BLANK);
