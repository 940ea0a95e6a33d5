import { type ReactNode, useEffect, useRef, useState } from "react";
import type { DraftRefusal, BetDraft as Reading } from "../../api/contract/endpoints/draft.ts";
import { type BetDraft, startingDraft } from "../bet-draft/draft.ts";
import { toLocalField } from "../bet-draft/local-time.ts";
import { errorMessage, wasRefused } from "../data/error-message.ts";
import { useApi } from "../host/provider.tsx";
import { TextField } from "../ui/field.tsx";
import type { FieldsProps } from "./fields.tsx";

const PAUSE_MS = 600;

const localTime = (time?: string | null): string | undefined =>
  time === null ? "" : time && toLocalField(Date.parse(time));

const asFields = (reading: Partial<Reading>): Partial<BetDraft> => ({
  question: reading.question,
  options: reading.outcomes,
  stake: reading.wager_amount?.toString(),
  deadline: localTime(reading.deadline),
  resolveBy: localTime(reading.resolveBy),
});

interface OneLineProps extends Omit<FieldsProps, "errors"> {
  /** Shown under a line that was understood. `isBehind` while what was typed since has still to be read. */
  summary?: (isBehind: boolean) => ReactNode;
}

/** Fills in the form from one line. A field changes only when its part of the line does, so edits by hand stay. */
export function OneLine(props: OneLineProps): ReactNode {
  const api = useApi();
  const [cause, setCause] = useState<string>();
  const [isBehind, setBehind] = useState(false);
  const latest = useRef(props);
  const filled = useRef(startingDraft("quick", props.draft.line ? props.draft : {}));
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);
  const { line = "" } = props.draft;
  useEffect(() => {
    latest.current = props;
    // Not for a line that was only emptied: the next one must replace all that it filled in.
    if (props.draft.line === undefined) filled.current = startingDraft("quick");
  });
  useEffect(() => () => clearTimeout(pause.current), []);

  async function read(text: string): Promise<void> {
    clearTimeout(pause.current);
    if (!text.trim()) return;
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    let failure: string | undefined;
    const reading = await api("POST /bets/draft", { body: { text, timeZone } }).catch((error: unknown) => {
      failure = errorMessage(error, "That line could not be read. Use the form instead.");
      return (wasRefused(error) && (error.body as DraftRefusal).draft) || {};
    });
    if (latest.current.draft.line !== text) return;
    const changes: Partial<BetDraft> = Object.fromEntries(
      Object.entries(asFields(reading)).filter(
        ([name, value]) =>
          value !== undefined && JSON.stringify(value) !== JSON.stringify(filled.current[name as keyof BetDraft]),
      ),
    );
    Object.assign(filled.current, changes);
    setCause(failure);
    setBehind(false);
    // A pick is a place in the list, and would land on another option.
    latest.current.onChange(changes.options ? { ...changes, pick: null } : changes);
  }

  return (
    <>
      <TextField
        label="Say it in one line"
        hint="Will Sam be late? yes/no $5 by friday 6pm"
        name="line"
        dir="auto"
        autoComplete="off"
        enterKeyHint="done"
        value={line}
        error={line && !isBehind ? cause : undefined}
        onChange={({ target: { value } }) => {
          props.onChange({ line: value });
          setBehind(true);
          clearTimeout(pause.current);
          pause.current = setTimeout(() => read(value), PAUSE_MS);
        }}
        // To the top, so that the summary fits between the line and a phone's keyboard.
        onFocus={({ target }) => props.summary && target.scrollIntoView()}
        onKeyDown={({ key }) => key === "Enter" && read(line)}
      />
      {line.trim() && !cause && props.draft.question && props.summary?.(isBehind)}
    </>
  );
}
