import type { ComponentType } from "react";
import type { BetPick, BetResult } from "../../api/contract/kinds/kind.ts";
import type { Bet } from "../../api/contract/schemas/bets.ts";

export interface PictureProps {
  bet: Bet;
  compact?: boolean;
}

export interface PickInputProps extends PictureProps {
  /** The pick that the viewer is about to confirm. */
  selected?: BetPick;
  /**
   * Called with a valid pick: on pressing an option, or on sending a typed guess. Called with undefined when the viewer
   * types over the selected guess: the card must then close its confirmation, and leave the focus in the field.
   */
  onSelect?: (pick: BetPick | undefined) => void;
  /**
   * For a card that runs no script: the address at which to go on, with a pick if one press makes it. An option's link
   * has its index in `data-press`, and the link to make a guess has an empty one.
   */
  pickHref?: (pick?: BetPick) => string;
}

/** What is typed or ticked in a result's field. It is plain JSON, so that a form can keep it in its saved draft. */
export interface ResultDraft {
  typed: string[];
  /** Undefined until what is typed is a valid result. */
  result?: BetPick;
  /** Why it is not, once something is typed. */
  problem?: string;
}

export interface ResultFieldProps {
  bet: Pick<Bet, "kind" | "terms">;
  label: string;
  draft: ResultDraft | undefined;
  onChange: (draft: ResultDraft) => void;
  /** The form's own message, such as that the field is empty, or the API's refusal. The draft's problem comes first. */
  error?: string;
  /** A line about a result, such as who would get what. It is asked of every option again whenever it changes. */
  noteFor?: (result: BetResult) => string;
  /** Asks for someone's own pick instead of a result: there are no ties, and a date without a year lies ahead. */
  isPick?: boolean;
}

/**
 * How one kind of bet looks on a card, and in a form. The style sheet that has the kind's name holds or imports all
 * that the server's card needs for it, besides the avatars' sheet.
 */
export interface KindViews {
  /** Shows how everyone picked, and the result. */
  Picture: ComponentType<PictureProps>;
  /** Takes the picture's place while the viewer can make or change a pick. It says how to win, and holds no form. */
  PickInput: ComponentType<PickInputProps>;
  /** Asks for a result, in a ruling, a dispute or a vote. It is a field of someone else's form. A pool has none. */
  ResultField?: ComponentType<ResultFieldProps>;
}
