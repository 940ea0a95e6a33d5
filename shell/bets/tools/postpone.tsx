import { type ReactNode, useState } from "react";
import { DAY_MS } from "../../../api/contract/durations.ts";
import { limits } from "../../../api/contract/limits.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { LATEST_TIME, toLocalField } from "../../../widgets/bet-draft/local-time.ts";
import { Chips } from "../../../widgets/ui/chips.tsx";
import { TextField } from "../../../widgets/ui/field.tsx";
import { Time } from "../../../widgets/ui/time.tsx";
import { Tool } from "./tool.tsx";

const wording = {
  deadline: {
    label: "Extend deadline",
    title: "Keep betting open longer",
    field: "New deadline",
    now: "The deadline is",
  },
  resolveBy: {
    label: "Not decided yet",
    title: "When will you know?",
    field: "Result expected",
    now: "The result is due",
  },
};

const extensions = { "+1 day": 1, "+3 days": 3, "+1 week": 7 };

/** Moves one of a bet's dates, which only ever go later. */
export function Postpone({ bet, date }: { bet: Bet; date: "deadline" | "resolveBy" }): ReactNode {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<string | null>(null);
  const fromMs = Math.max(Date.parse(bet[date]), Date.now());
  const chosen = new Date(typed);

  function choose(value: string): void {
    setTyped(value);
    setProblem(null);
  }

  function check(): boolean {
    const isLater = chosen.getTime() > fromMs;
    if (!isLater) setProblem(typed ? "The date can only move later, and into the future" : "Choose a date and a time");
    return isLater;
  }

  return (
    <Tool
      bet={bet}
      label={wording[date].label}
      icon="clock"
      title={wording[date].title}
      confirmLabel="Move the date"
      check={check}
      send={(api, call) => api("PATCH /bets/{id}", { ...call, body: { [date]: chosen.toISOString() } })}
      success="The date has moved."
      failure="Failed to move the date"
      onDone={() => choose("")}
    >
      <p>
        {wording[date].now} <Time at={bet[date]} />. Dates move only later, by {limits.postponeMs / DAY_MS} days in all.
      </p>
      <TextField
        type="datetime-local"
        label={wording[date].field}
        min={toLocalField(fromMs)}
        max={LATEST_TIME}
        value={typed}
        error={problem}
        onChange={(event) => choose(event.target.value)}
      />
      <Chips
        label="Shortcuts"
        chips={Object.entries(extensions).map(([label, days]) => ({
          label,
          value: toLocalField(fromMs + days * DAY_MS),
        }))}
        value={typed}
        onPick={choose}
      />
    </Tool>
  );
}
