import type { ComponentProps, ComponentType } from "react";
import type { GuessRow } from "../../../api/contract/describe-picks.ts";
import type { BetPick, BetTerms, PickReading } from "../../../api/contract/kinds/kind.ts";

/** A row whose pick is known to be of one kind. */
export type Guess<Pick extends BetPick> = GuessRow & { pick: Pick };

export interface DrawingProps<Pick extends BetPick> {
  terms: BetTerms;
  /** Never empty, and with the most telling first: the winners, the viewer's, then the nearest or the most made. */
  guesses: Guess<Pick>[];
  result: Pick | null;
  compact?: boolean;
}

export interface InputsProps {
  terms: BetTerms;
  /** The id of the element that names them. */
  labelId: string;
  typed: string[];
  onType: (typed: string[]) => void;
  /** What every text input takes. The first also takes `id`. */
  input: ComponentProps<"input">;
  id: string;
}

/** How a guess of one kind is typed and read. */
export interface GuessEntry<Pick extends BetPick> {
  Inputs: ComponentType<InputsProps>;
  read(terms: BetTerms, typed: string[], isPick: boolean): PickReading<Pick>;
  /** What `read` would read as this pick. */
  write(pick: Pick): string[];
}

/** All that differs between the kinds in which a pick is typed. */
export interface GuessKind<Pick extends BetPick> extends GuessEntry<Pick> {
  /** Screen readers skip it, and read the list under it. */
  Drawing: ComponentType<DrawingProps<Pick>>;
  /** A shorter form for the list, without what the drawing has said. */
  brief?(pick: Pick, terms: BetTerms): string;
  /** Tells a screen reader what `brief` leaves out. */
  listLabel?(terms: BetTerms): string;
  /** How near a guess came, in a few words. */
  wordMiss(terms: BetTerms, pick: Pick, result: Pick): string;
}
