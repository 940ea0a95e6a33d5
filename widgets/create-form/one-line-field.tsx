import { type ReactNode, useEffect, useRef, useState } from "react";
import type { DraftRefusal, BetDraft as ParsedLine } from "../../api/contract/endpoints/draft.ts";
import { type BetDraft, startingDraft } from "../bet-draft/draft.ts";
import { draftOfRules } from "../bet-draft/draft-of-rules.ts";
import { localTimeZone, toLocalField } from "../bet-draft/local-time.ts";
import { errorMessage, wasRefused } from "../data/error-message.ts";
import { useApi } from "../host/provider.tsx";
import { TextField } from "../ui/field.tsx";
import type { FieldsProps } from "./fields.tsx";

const DEBOUNCE_MS = 600;

const localTime = (time?: string | null): string => (time ? toLocalField(Date.parse(time)) : "");

const asFields = (parsed: Partial<ParsedLine>): Partial<BetDraft> => ({
  question: parsed.question,
  ...draftOfRules(parsed),
  deadline: localTime(parsed.deadline),
  resolveBy: localTime(parsed.resolveBy),
});

interface OneLineFieldProps extends Omit<FieldsProps, "errors"> {
  /** Shown under a line that was parsed. `isStale` is true while newer typing has yet to be parsed. */
  summary?: (isStale: boolean) => ReactNode;
}

/** Fills in the form from one line. A field changes only when its part of the line does, so edits by hand stay. */
export function OneLineField(props: OneLineFieldProps): ReactNode {
  const api = useApi();
  const [parseError, setParseError] = useState<string>();
  const [isStale, setStale] = useState(false);
  const latest = useRef(props);
  const filled = useRef(startingDraft("quick", props.draft.line ? props.draft : {}));
  const debounce = useRef<ReturnType<typeof setTimeout>>(undefined);
  const { line = "" } = props.draft;
  useEffect(() => {
    latest.current = props;
    // An emptied line does not reset this, because the next line must replace everything that the last one filled in.
    if (props.draft.line === undefined) filled.current = startingDraft("quick");
  });
  useEffect(
    () => () => {
      clearTimeout(debounce.current);
      // An answer that is still on its way must not undo whatever has replaced this field.
      latest.current = { ...latest.current, onChange: () => undefined };
    },
    [],
  );

  async function read(text: string): Promise<void> {
    clearTimeout(debounce.current);
    if (!text.trim()) return;
    const timeZone = localTimeZone();
    let failure: string | undefined;
    const parsed = await api("POST /bets/draft", { body: { text, timeZone } }).catch((error: unknown) => {
      failure = errorMessage(error, "That line could not be read. Use the form instead.");
      return wasRefused(error) && (error.body as DraftRefusal).draft;
    });
    if (latest.current.draft.line !== text) return;
    const changes: Partial<BetDraft> = Object.fromEntries(
      Object.entries(parsed ? asFields(parsed) : {}).filter(
        ([name, value]) =>
          value !== undefined && JSON.stringify(value) !== JSON.stringify(filled.current[name as keyof BetDraft]),
      ),
    );
    Object.assign(filled.current, changes);
    setParseError(failure);
    setStale(false);
    // New options clear the pick, which is an index and could now point at a different option.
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
        error={line && !isStale ? parseError : undefined}
        onChange={({ target: { value } }) => {
          props.onChange({ line: value });
          setStale(true);
          clearTimeout(debounce.current);
          debounce.current = setTimeout(() => read(value), DEBOUNCE_MS);
        }}
        // Scrolls the field to the top, so that the summary fits between it and a phone's keyboard.
        onFocus={({ target }) => props.summary && target.scrollIntoView()}
        onKeyDown={({ key }) => key === "Enter" && read(line)}
      />
      {line.trim() && !parseError && props.draft.question && props.summary?.(isStale)}
    </>
  );
}
