import type { BetStatus } from "../../../api/contract/vocabulary.ts";

/** Every string here is plain text, whoever wrote it. An adapter escapes all of it, and only a `mention` may ping. */
export type Span =
  | string
  | { bold: string }
  | { time: string; relative?: boolean }
  | { link: string; label: string }
  | { mention: string };

export type Line = Span[];

/** An `action` is at most 100 characters, unique in its message, and comes back as it is when pressed. */
export type Button = { label: string; style?: "primary" | "danger" } & ({ action: string } | { url: string });

export interface Choice {
  label: string;
  /** At most 75 characters. */
  value: string;
}

/**
 * What to say, on any platform. An adapter shortens labels to fit, and spreads the title and lines over as many parts
 * as its platform needs, so that they stay whole.
 */
export interface Message {
  /** A bet's question, or a heading. */
  title?: string;
  /** Colours a card. */
  status?: BetStatus;
  lines: Line[];
  footer?: string;
  /** At most four rows, of at most five. */
  buttons?: Button[][];
  /** At most 25 choices. The chosen one's `value` comes back as an action. */
  menu?: { placeholder: string; choices: Choice[] };
}

export type Field = { name: string; label: string; hint?: string; optional?: boolean } & (
  | { kind: "line" | "prose"; value?: string; placeholder?: string }
  /** `value` is ISO 8601. What comes back is that, or on a platform with no picker the words that were typed. */
  | { kind: "time"; value?: string; typed?: string; timeZone: string }
);

/** At most five fields. Their values come back by name, exactly as typed. */
export interface Form {
  action: string;
  /** The action that opens it, where that is not `action` itself. */
  opener?: string;
  /** At most 24 characters, as is `submit`. */
  title: string;
  submit: string;
  fields: Field[];
}

/** Builds the action that a button, menu choice or form sends back: a verb, then its arguments. */
export const actionId = (...parts: (string | number)[]): string => parts.join(":");

export const textMessage = (text: string, ...buttons: Button[]): Message => ({
  lines: [[text]],
  ...(buttons.length > 0 && { buttons: [buttons] }),
});
