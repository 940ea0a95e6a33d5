import { type ReactNode, useState } from "react";
import { DAY_MS } from "../../../api/contract/durations.ts";
import { LATEST_TIME, toLocalField } from "../../../widgets/bet-draft/local-time.ts";
import { Chips } from "../../../widgets/ui/chips.tsx";
import { TextField } from "../../../widgets/ui/field.tsx";

const extensions = { "+1 day": 1, "+3 days": 3, "+1 week": 7 };

interface LaterDate {
  fields: ReactNode;
  /** Answers whether the date may be sent. If not, the field says why. */
  check: () => boolean;
  iso: () => string;
  clear: () => void;
}

/** Asks for a time that is later than `current`, and in the future. */
export function useLaterDate(label: string, current: string): LaterDate {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<string | null>(null);
  const fromMs = Math.max(Date.parse(current), Date.now());
  const chosen = new Date(typed);

  function choose(value: string): void {
    setTyped(value);
    setProblem(null);
  }

  return {
    check() {
      const isLater = chosen.getTime() > fromMs;
      if (!isLater)
        setProblem(typed ? "The date can only move later, and into the future" : "Choose a date and a time");
      return isLater;
    },
    iso: () => chosen.toISOString(),
    clear: () => choose(""),
    fields: (
      <>
        <TextField
          type="datetime-local"
          label={label}
          min={toLocalField(fromMs)}
          max={LATEST_TIME}
          value={typed}
          error={problem}
          onChange={(event) => choose(event.target.value)}
        />
        <Chips
          label="Shortcuts"
          chips={Object.entries(extensions).map(([name, days]) => ({
            label: name,
            value: toLocalField(fromMs + days * DAY_MS),
          }))}
          value={typed}
          onPick={choose}
        />
      </>
    ),
  };
}
