import { type ReactNode, useEffect, useRef, useState } from "react";
import { limits } from "../../api/contract/limits.ts";
import { TextField } from "../../widgets/ui/field.tsx";

const PAUSE_MS = 250;

interface SearchFieldProps {
  value: string;
  maxLength?: number;
  onSearch: (text: string) => void;
}

/** Reports what is typed at each pause, and follows `value` when something else changes it. */
export function SearchField({ value, maxLength = limits.questionLength, onSearch }: SearchFieldProps): ReactNode {
  const [typed, setTyped] = useState(value);
  const reported = useRef(value);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  useEffect(() => () => clearTimeout(timer.current), []);
  useEffect(() => {
    if (value !== reported.current) setTyped(value);
    reported.current = value;
  }, [value]);

  function type(text: string): void {
    setTyped(text);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => {
      reported.current = text.trim();
      onSearch(reported.current);
    }, PAUSE_MS);
  }

  return (
    <TextField
      type="search"
      label="Search"
      placeholder="Any words"
      maxLength={maxLength}
      value={typed}
      onChange={(event) => type(event.target.value)}
    />
  );
}
