import type { BetPick, BetResult } from "../../api/contract/kinds/kind.ts";
import type { Caller } from "./caller.ts";
import { type Club, type GameName, gameNames, games, type Setup, traitsOf } from "./games.ts";
import type { CallKind } from "./journal.ts";

const [CREATOR, WINNER, LOSER, JUDGE] = [0, 1, 2, 3];
/** Longer than any scenario takes. */
const OPEN_MS = 30_000;

type Step = [who: number, kind: CallKind, answer?: BetResult | null];

interface Scenario {
  shows: string[];
  /** How it differs from a choice at a dollar. */
  setup?: Partial<Setup>;
  ownPick?: BetPick;
  /** For a bet that is left to its deadline. */
  openMs?: number;
  steps: Step[];
}

const setupOf = ({ setup }: Pick<Scenario, "setup">): Setup => ({ game: "choice", cents: 100, ...setup });

const ruled = (first: BetPick = 0, second: BetPick = 1, ruler = CREATOR): Step[] => [
  [WINNER, "join", first],
  [LOSER, "join", second],
  [ruler, "close"],
  [ruler, "resolve", first],
];
const disputed: Step[] = [...ruled(), [LOSER, "dispute", 1]];
const allVote = (answer: number | null): Step[] => [...disputed, [CREATOR, "vote", answer], [WINNER, "vote", answer]];

const paidAndDisputed = (setup: Partial<Setup>): string[] =>
  traitsOf(setupOf({ setup })).flatMap((trait) => [`paid: ${trait}`, `disputed: ${trait}`]);

/** Each player is paid in turn: one by the ruling, and the other by the vote. */
function overturned(setup: Partial<Setup> & { game?: GameName }): Scenario {
  const [first, second] = games[setup.game ?? "choice"].picks;
  const ruler = setup.judgeId ? JUDGE : CREATOR;
  const vote: Step[] = [
    [LOSER, "dispute", second],
    [ruler, "vote", second],
    [WINNER, "vote", second],
  ];
  return { shows: paidAndDisputed(setup), setup, steps: [...ruled(first, second, ruler), ...vote] };
}

/** Those that wait for a clock come first, so that it runs while the rest are played. */
const scenariosFor = (opponentId: string, judgeId: string, group: Club): Scenario[] => [
  {
    shows: ["closed by the deadline", "reminded to rule", "refunded: never_ruled"],
    openMs: 4000,
    steps: [[WINNER, "join", 0]],
  },
  { shows: ["refunded: nobody_joined"], openMs: 4000, steps: [] },
  { shows: ["vote ended by the clock", "voters reminded"], steps: disputed },
  { shows: ["released by the clock"], steps: ruled() },
  { shows: ["ruling upheld", "vote ended by the last voter", "vote", "dispute"], steps: allVote(0) },
  { shows: ["ruling overturned"], steps: allVote(1) },
  { shows: ["refunded: no_verdict"], steps: allVote(null) },
  { shows: ["released early", "accept"], steps: [...ruled(), [LOSER, "accept"]] },
  { shows: ["unresolve", "refunded: creator"], steps: [...ruled(), [CREATOR, "unresolve"], [CREATOR, "cancel"]] },
  ...gameNames.map((game) => overturned({ game })),
  ...[{ maxCents: 200 }, { hidden: true }, { judgeId }, { group }].map(overturned),
  {
    shows: [...paidAndDisputed({ game: "pool" }), "picks", "results", "a result corrected", "a late pick refused"],
    setup: { game: "pool", hidden: true },
    steps: [
      [WINNER, "join", []],
      [LOSER, "join", []],
      [WINNER, "picks", { 0: [2, 1] }],
      [LOSER, "picks", { 0: [1, 0] }],
      [CREATOR, "results", { 1: "void" }],
      [LOSER, "picks", { 1: 3.2 }],
      [CREATOR, "results", { 1: 3.2 }],
      [CREATOR, "results", { 0: [2, 1] }],
      [CREATOR, "results", { 2: 0 }],
      [CREATOR, "resolve", {}],
      [LOSER, "dispute", { 0: [1, 0] }],
      [CREATOR, "vote", { 0: [1, 0] }],
      [WINNER, "vote", { 0: [1, 0] }],
    ],
  },
  {
    shows: paidAndDisputed({ game: "yes or no", challenge: { cents: 150 } }),
    setup: { game: "yes or no", challenge: { cents: 150 } },
    ownPick: 0,
    steps: [
      [LOSER, "join", 1],
      [CREATOR, "resolve", 0],
      [LOSER, "dispute", 1],
      [CREATOR, "vote", 1],
    ],
  },
  {
    shows: ["refunded: declined", "decline"],
    setup: { game: "yes or no", challenge: { cents: 150, opponentId } },
    ownPick: 0,
    steps: [[LOSER, "decline"]],
  },
  {
    shows: ["different picks won", "a winner disputed"],
    ownPick: 0,
    steps: [
      [WINNER, "join", 1],
      [CREATOR, "close"],
      [CREATOR, "resolve", [0, 1]],
      [WINNER, "dispute", 1],
      [CREATOR, "vote", 1],
    ],
  },
  {
    shows: ["pick", "pick changed", "nobody won"],
    setup: { hidden: true },
    steps: [
      [WINNER, "join", 0],
      [WINNER, "pick", 1],
      [CREATOR, "close"],
      [CREATOR, "resolve", 0],
    ],
  },
  {
    shows: ["reopen", "refunded: judge"],
    setup: { judgeId },
    ownPick: 0,
    steps: [
      [JUDGE, "close"],
      [JUDGE, "reopen"],
      [JUDGE, "cancel"],
    ],
  },
  {
    shows: ["judge stepped down", "leave"],
    setup: { judgeId },
    ownPick: 0,
    steps: [
      [JUDGE, "decline"],
      [CREATOR, "leave"],
      [CREATOR, "cancel"],
    ],
  },
];

/** On a slow machine the clocks end a bet before a crowd can. Four people with the server to themselves are in time. */
export async function playScenarios(callers: Caller[], club: Club, unseen: string[]): Promise<void> {
  const actor = (who: number): Caller => callers[who] as Caller;
  for (const who of [CREATOR, WINNER, LOSER]) await actor(who).make({ kind: "deposit", cents: 5000 });
  for (const scenario of scenariosFor(actor(LOSER).person.id, actor(JUDGE).person.id, club)) {
    const { shows, ownPick = null, openMs = OPEN_MS, steps } = scenario;
    if (!shows.some((what) => unseen.includes(what))) continue;
    const setup = setupOf(scenario);
    const { bet } = (await actor(CREATOR).make({ kind: "create", setup, answer: ownPick, openMs })).body;
    if (!bet) continue;
    for (const [who, kind, answer] of steps) await actor(who).make({ kind, betId: bet.id, setup, answer, openMs });
  }
}
