import { type ReactNode, useState, useSyncExternalStore } from "react";
import { counted, optionKey } from "../../api/contract/text.ts";
import { TextField } from "../ui/field.tsx";

/** Up to this many options are quicker to read than to search. */
export const FEW_OPTIONS = 8;

const withoutAccents = (text: string): string => optionKey(text).normalize("NFD").replace(/\p{M}/gu, "");
const neverChanges = () => (): void => {};

interface OptionFilter<Option> {
  /** Null for a few options, and on the server's card, where no script would answer it. */
  field: ReactNode;
  /** The options that hold every typed word. Undefined while nothing is typed. */
  matches: Option[] | undefined;
}

export function useOptionFilter<Option extends { text: string }>(options: Option[]): OptionFilter<Option> {
  const [typed, setTyped] = useState("");
  const hasScript = useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
  if (!hasScript || options.length <= FEW_OPTIONS) return { field: null, matches: undefined };
  const words = typed.split(/\s+/).map(withoutAccents).filter(Boolean);
  const matches = words.length
    ? options.filter(({ text }) => words.every((word) => withoutAccents(text).includes(word)))
    : undefined;
  const field = (
    <div>
      <TextField
        hideLabel
        type="search"
        label="Find an option"
        placeholder={`Search ${options.length} options`}
        autoComplete="off"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        // Enter would otherwise send the form that the list is in.
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <p className={matches?.length === 0 ? "pl-muted pl-small" : "pl-sr-only"} aria-live="polite">
        {matches && (matches.length ? counted(matches.length, "match", "matches") : `No option has “${typed.trim()}”.`)}
      </p>
    </div>
  );
  return { field, matches };
}
