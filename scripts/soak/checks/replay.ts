import type { BetEventKind } from "../../../api/contract/schemas/timeline.ts";
import type { BetHistory, EventRow } from "../stored-data.ts";
import { fact } from "./differences.ts";

type State = "new" | "open" | "closed" | "held" | "disputed" | "decided" | "over";

/** The states in which each event may happen, and the one that it leads to. */
const STEPS: Record<BetEventKind, [from: State[], to?: State]> = {
  created: [["new"], "open"],
  // The bank test makes no call that causes these four, so each is wrong in any state.
  edited: [[]],
  anonymised: [[]],
  excused: [[]],
  removed: [[]],
  joined: [["open"]],
  left: [["open"]],
  closed: [["open"], "closed"],
  reminded: [["closed"]],
  ruled: [["closed"], "held"],
  taken_back: [["held"], "closed"],
  accepted: [["held"]],
  disputed: [["held"], "disputed"],
  voted: [["disputed"]],
  voters_reminded: [["disputed"]],
  upheld: [["disputed"], "decided"],
  overturned: [["disputed"], "decided"],
  finalized: [["held", "decided"], "over"],
  cancelled: [["open", "closed", "disputed"], "over"],
};
/** A creator's second reminder would come a day after the first. */
const AT_MOST_ONCE: BetEventKind[] = ["reminded", "voters_reminded", "taken_back"];

export interface Replay {
  /** What the history calls for, as facts. */
  transfers: string[];
  notifications: string[];
  /** How the bet ended, and what happened on the way. */
  outcomes: string[];
  problems: string[];
}

/** Plays a bet's events by the rules of docs/play/bets.md. It shares no code with the product, so they cannot share a bug. */
export function replay({ id, creatorId, stakeCents, cancelCause, events }: BetHistory): Replay {
  const result: Replay = { transfers: [], notifications: [], outcomes: [], problems: [] };
  /** In order of joining. */
  const picks = new Map<string, number | null>();
  const held = new Map<string, number>();
  const voters = new Set<string>();
  let undecidedLosers = new Set<string>();
  let state: State = "new";

  const everyone = (): string[] => [...new Set([creatorId, ...picks.keys()])];
  const move = (personId: string, kind: string, cents: number) =>
    result.transfers.push(fact(id, personId, kind, cents));
  function tell(kind: string, people: string[], actorId?: string): void {
    for (const personId of people) if (personId !== actorId) result.notifications.push(fact(id, personId, kind));
  }

  function payOut(option: number | null): void {
    const winners = [...picks.keys()].filter((personId) => picks.get(personId) === option);
    const potCents = stakeCents * picks.size;
    undecidedLosers = new Set();
    for (const personId of picks.keys()) {
      const place = winners.indexOf(personId);
      if (winners.length === 0) {
        move(personId, "refund", stakeCents);
        if (option !== null) held.set(personId, stakeCents);
        if (personId !== creatorId && picks.has(creatorId)) undecidedLosers.add(personId);
      } else if (place < 0) {
        move(personId, "loss", 0);
        if (personId !== creatorId) undecidedLosers.add(personId);
      } else {
        const cents = Math.floor(potCents / winners.length) + (place < potCents % winners.length ? 1 : 0);
        held.set(personId, cents);
        move(personId, "win", cents);
      }
    }
  }

  function emptyHeld(kind: "reversal" | "release"): void {
    for (const [personId, cents] of held) move(personId, kind, cents);
    held.clear();
  }

  const allVoted = (): boolean => everyone().every((personId) => voters.has(personId));
  function endVote(verdict: string): void {
    result.outcomes.push(verdict, allVoted() ? "vote ended by the last voter" : "vote ended by the clock");
    tell("verdict", everyone());
  }

  const effects: Partial<Record<BetEventKind, (actorId: string, option: EventRow["option"]) => void>> = {
    joined(actorId, option) {
      picks.set(actorId, option);
      move(actorId, "bet", stakeCents);
    },
    left(actorId) {
      picks.delete(actorId);
      move(actorId, "refund", stakeCents);
    },
    closed: (actorId) => actorId || result.outcomes.push("closed by the deadline"),
    reminded() {
      result.outcomes.push("creator reminded");
      tell("needs_ruling", [creatorId]);
    },
    ruled(actorId, option) {
      payOut(option);
      tell("result", everyone(), actorId);
    },
    taken_back(actorId) {
      emptyHeld("reversal");
      tell("taken_back", everyone(), actorId);
    },
    accepted: (actorId) =>
      undecidedLosers.delete(actorId) || result.problems.push(`${id}: ${actorId} could not accept`),
    disputed(actorId) {
      voters.add(actorId);
      tell("dispute", everyone(), actorId);
    },
    voted: (actorId) => voters.add(actorId),
    voters_reminded() {
      result.outcomes.push("voters reminded");
      tell(
        "vote_needed",
        everyone().filter((personId) => !voters.has(personId)),
      );
    },
    upheld: () => endVote("ruling upheld"),
    overturned(_, option) {
      emptyHeld("reversal");
      payOut(option);
      endVote("ruling overturned");
    },
    finalized() {
      if (state === "held") result.outcomes.push(undecidedLosers.size ? "released by the clock" : "released early");
      emptyHeld("release");
    },
    cancelled(actorId) {
      emptyHeld("reversal");
      payOut(null);
      if (state === "disputed") return endVote("refunded: no_verdict");
      result.outcomes.push(`refunded: ${cancelCause}`);
      tell("refund", everyone(), actorId);
    },
  };

  for (const [index, { version, kind, actorId, option }] of events.entries()) {
    const [from, to] = STEPS[kind];
    const isRepeat = AT_MOST_ONCE.includes(kind) && events.findIndex((event) => event.kind === kind) < index;
    if (!from.includes(state) || isRepeat || version !== index + 1) {
      result.problems.push(`${id}: event ${index + 1} is "${kind}" at version ${version}, while it is ${state}`);
    }
    effects[kind]?.(actorId ?? "", option);
    state = to ?? state;
  }
  if (state !== "over") result.problems.push(`${id}: its clocks never ended it, and it is still ${state}`);
  return result;
}
