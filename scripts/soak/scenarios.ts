import type { Caller } from "./caller.ts";
import type { CallKind } from "./journal.ts";

const [CREATOR, WINNER, LOSER] = [0, 1, 2];

type Step = [who: number, kind: CallKind, option?: number | null];

interface Scenario {
  shows: string[];
  /** For a bet that is left to its deadline. */
  openMs?: number;
  steps: Step[];
}

const ruled: Step[] = [
  [WINNER, "join", 0],
  [LOSER, "join", 1],
  [CREATOR, "close"],
  [CREATOR, "resolve", 0],
];
const disputed: Step[] = [...ruled, [LOSER, "dispute", 1]];
const allVote = (option: number | null): Step[] => [...disputed, [CREATOR, "vote", option], [WINNER, "vote", option]];

const scenarios: Scenario[] = [
  { shows: ["ruling upheld", "vote ended by the last voter", "vote", "dispute"], steps: allVote(0) },
  { shows: ["ruling overturned"], steps: allVote(1) },
  { shows: ["refunded: no_verdict"], steps: allVote(null) },
  { shows: ["vote ended by the clock", "voters reminded"], steps: disputed },
  { shows: ["released by the clock"], steps: ruled },
  { shows: ["released early", "accept"], steps: [...ruled, [LOSER, "accept"]] },
  {
    shows: ["unresolve", "refunded: creator"],
    steps: [...ruled, [CREATOR, "unresolve"], [CREATOR, "cancel"]],
  },
  {
    shows: ["closed by the deadline", "creator reminded", "refunded: never_ruled"],
    openMs: 4000,
    steps: [[WINNER, "join", 0]],
  },
  { shows: ["refunded: nobody_joined"], openMs: 4000, steps: [] },
];

/** On a slow machine the clocks end a bet before a crowd can. Three people with the server to themselves are in time. */
export async function playScenarios(callers: Caller[], unseen: string[]): Promise<void> {
  const actor = (who: number): Caller => callers[who] as Caller;
  for (const who of [WINNER, LOSER]) await actor(who).make({ kind: "deposit", cents: 2000 });
  for (const { shows, openMs = 30_000, steps } of scenarios) {
    if (!shows.some((what) => unseen.includes(what))) continue;
    const { bet } = (await actor(CREATOR).make({ kind: "create", cents: 100, option: null, openMs })).body;
    if (bet) for (const [who, kind, option] of steps) await actor(who).make({ kind, betId: bet.id, option });
  }
}
