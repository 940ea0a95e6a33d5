import { type ReactNode, useState } from "react";
import { DAY_MS } from "../../../api/contract/durations.ts";
import { limits } from "../../../api/contract/limits.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { LATEST_TIME, toLocalField } from "../../../widgets/bet-draft/local-time.ts";
import { Chips } from "../../../widgets/ui/chips.tsx";
import { TextField } from "../../../widgets/ui/field.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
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
  reopening: {
    label: "Reopen betting",
    title: "Let people join again",
    field: "New deadline",
    now: "The deadline was",
  },
};

const extensions = { "+1 day": 1, "+3 days": 3, "+1 week": 7 };

/** Moves one of a bet's dates, which only ever go later, or gives a closed bet a new deadline. */
export function Postpone({ bet, date }: { bet: Bet; date: keyof typeof wording }): ReactNode {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<string | null>(null);
  const isReopening = date === "reopening";
  const current = isReopening ? (bet.closedAt ?? bet.deadline) : bet[date];
  const fromMs = Math.max(Date.parse(current), Date.now());
  const isPlaying = (bet.viewer?.pick ?? null) !== null;
  const barsPicking = isReopening ? !isPlaying : bet.hidden && date === "deadline";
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
      confirmLabel={isReopening ? "Reopen" : "Move the date"}
      check={check}
      send={(api, call) =>
        isReopening
          ? api("POST /bets/{id}/reopen", { ...call, body: { deadline: chosen.toISOString() } })
          : api("PATCH /bets/{id}", { ...call, body: { [date]: chosen.toISOString() } })
      }
      success={isReopening ? "Betting is open again." : "The date has moved."}
      failure="Failed to move the date"
      onDone={() => choose("")}
    >
      <p>
        {wording[date].now} <Time at={current} />. Dates move only later, by {limits.postponeMs / DAY_MS} days in all.
      </p>
      {barsPicking && !bet.viewer?.isJudge && (
        <Notice tone="warning">
          To keep it fair, you will no longer be able to {isPlaying ? "change your pick" : "join"}.
        </Notice>
      )}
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
