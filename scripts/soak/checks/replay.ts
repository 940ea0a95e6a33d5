import type { BetPick, BetResult, PoolAnswers } from "../../../api/contract/kinds/kind.ts";
import type { BetEventKind } from "../../../api/contract/schemas/timeline.ts";
import { type Setup, stakeOn, traitsOf } from "../games.ts";
import { poolQuestions } from "../pool.ts";
import type { BetHistory, EventRow } from "../stored-data.ts";
import { fact } from "./differences.ts";
import type { SheetOf } from "./pools.ts";
import { carriedBy, poolPointsOf, type Stake, sharesOf, winnersOf } from "./rules.ts";

type State = "new" | "open" | "closed" | "held" | "disputed" | "decided" | "over";

/** The states in which each event may happen, and the one that it leads to. */
const STEPS: Record<BetEventKind, [from: State[], to?: State]> = {
  created: [["new"], "open"],
  // The bank test makes no call that causes these, so each is wrong in any state.
  edited: [[]],
  anonymised: [[]],
  excused: [[]],
  removed: [[]],
  judge_named: [[]],
  questions_added: [[]],
  question_moved: [[]],
  left_out: [[]],
  counted_again: [[]],
  repeat_stopped: [[]],
  last_call: [["open"]],
  results_entered: [["open", "closed"]],
  round_decided: [["open", "closed"]],
  joined: [["open"]],
  pick_changed: [["open"]],
  left: [["open"]],
  judge_left: [["open", "closed"]],
  closed: [["open"], "closed"],
  reopened: [["closed"], "open"],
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
/** A second reminder to rule would come a day after the first, unless the bet was reopened or changed hands. */
const AT_MOST_ONCE: BetEventKind[] = ["reminded", "voters_reminded", "taken_back"];
const ONCE_A_ROUND: BetEventKind[] = ["last_call", "round_decided"];

export interface Replay {
  /** What the history calls for, as facts. */
  transfers: string[];
  notifications: string[];
  /** Everyone's points in a pool, as facts. */
  points: string[];
  /** The cents that each member won or lost, if the bet counts in a group's table. */
  inTable: [personId: string, cents: number][];
  /** How the bet ended, and what happened on the way. */
  outcomes: string[];
  problems: string[];
}

/** Plays a bet's events by the rules of docs/play/bets.md. It shares no code with the product, so they cannot share a bug. */
export function replay({ id, creatorId, cancelCause, events }: BetHistory, setup: Setup, sheetOf: SheetOf): Replay {
  const result: Replay = { transfers: [], notifications: [], points: [], inTable: [], outcomes: [], problems: [] };
  const { game, challenge, hidden, group } = setup;
  const opponentId = challenge?.opponentId;
  /** In order of joining. */
  const players = new Map<string, Stake>();
  const held = new Map<string, number>();
  const votes = new Map<string, BetResult | null>();
  const reopeners = new Set<string>();
  const happened = new Set<string>();
  /** A pool's results. */
  const entered: PoolAnswers = {};
  let { judgeId } = setup;
  let ruling: BetResult | null = null;
  let winners: Stake[] = [];
  /** Those who may still accept or dispute the ruling. */
  let undecided = new Set<string>();
  let state = "new" as State;

  const stakes = (): Stake[] => [...players.values()];
  const ruler = (): string => judgeId ?? creatorId;
  const voters = (): string[] => [...new Set([ruler(), ...players.keys()])];
  const silentVoters = (): string[] => voters().filter((personId) => !votes.has(personId));
  const everyone = (): string[] => [...new Set([creatorId, ...voters(), opponentId ?? creatorId])];
  const note = (outcome: string) => result.outcomes.push(outcome);
  const noteForTraits = (what: string) => result.outcomes.push(...traitsOf(setup).map((each) => `${what}: ${each}`));
  const move = (personId: string, kind: string, cents: number) =>
    result.transfers.push(fact(id, personId, kind, cents));
  function tell(kind: string, people: (string | undefined)[], actorId?: string): void {
    for (const each of people) if (each && each !== actorId) result.notifications.push(fact(id, each, kind));
  }

  function pointsWith(changes: BetResult): number[] {
    const sheets = stakes().map(({ pick }) => pick as PoolAnswers);
    return poolPointsOf(poolQuestions, sheets, { ...entered, ...(changes as PoolAnswers) });
  }

  function winnersBy(answer: BetResult | null): Stake[] {
    if (game !== "pool") return winnersOf(game, stakes(), answer);
    const points = answer === null ? [] : pointsWith(answer);
    return stakes().filter((_, place) => points[place] === Math.max(1, ...points));
  }

  function countInTable(): void {
    const members = stakes().filter(({ personId }) => group?.memberIds.includes(personId));
    if (members.length < 2 || winners.length === 0) return;
    const shares = sharesOf(stakes(), winners);
    result.inTable = members.map(({ personId, cents }) => [personId, (shares.get(personId) ?? 0) - cents]);
  }

  function payOut(answer: BetResult | null): void {
    winners = winnersBy(answer);
    const shares = sharesOf(stakes(), winners);
    for (const { personId, cents } of stakes()) {
      const paid = winners.length === 0 ? cents : shares.get(personId);
      move(personId, winners.length === 0 ? "refund" : paid ? "win" : "loss", paid ?? 0);
      if (paid && answer !== null) held.set(personId, paid);
    }
  }

  function whoMayObject(): Stake[] {
    const isTie = new Set(winners.map(({ pick }) => fact(pick))).size > 1;
    if (isTie) note("different picks won");
    if (winners.length === 0) note("nobody won");
    if (isTie || winners.length === 0) {
      if (players.has(ruler())) return stakes();
      if (!isTie) return [];
    }
    return stakes().filter((stake) => !winners.includes(stake));
  }

  function emptyHeld(kind: "reversal" | "release"): void {
    for (const [personId, cents] of held) move(personId, kind, cents);
    held.clear();
  }

  function endVote(verdict: string, answer: BetResult | null): void {
    result.outcomes.push(verdict, silentVoters().length ? "vote ended by the clock" : "vote ended by the last voter");
    // The ruling is its author's vote until they cast another.
    const carried = carriedBy(new Map([[ruler(), ruling], ...votes]), { winnersBy, stakes: stakes(), ruling });
    if (fact(carried) !== fact(answer)) result.problems.push(fact(id, "has the verdict", answer, "and not", carried));
    tell("verdict", everyone());
  }

  const isRuler = (actorId: string): boolean => actorId === ruler();
  const mayPlay = (actorId: string): boolean => actorId !== judgeId && !reopeners.has(actorId);
  const fitsChallenge = (actorId: string, answer: EventRow["answer"]): boolean =>
    actorId === creatorId ? answer === 0 : answer === 1 && players.size === 1 && actorId === (opponentId ?? actorId);
  const permitted: Partial<Record<BetEventKind, (actorId: string, answer: EventRow["answer"]) => unknown>> = {
    joined: (actorId, answer) => mayPlay(actorId) && (!challenge || fitsChallenge(actorId, answer)),
    pick_changed: (actorId) => hidden && players.has(actorId),
    judge_left: (actorId) => actorId === judgeId,
    reopened: (actorId) => isRuler(actorId) && !hidden && !challenge,
    results_entered: isRuler,
    closed: (actorId) => game !== "pool" || !players.has(actorId),
    ruled: (actorId) => isRuler(actorId) && (game !== "pool" || poolQuestions.every((_, at) => at in entered)),
    taken_back: isRuler,
    accepted: (actorId) => undecided.has(actorId),
    disputed: (actorId) => undecided.has(actorId),
    voted: (actorId) => voters().includes(actorId),
    cancelled: (actorId) => !actorId || state === "open" || isRuler(actorId),
  };

  const effects: Partial<Record<BetEventKind, (actorId: string, answer: EventRow["answer"]) => void>> = {
    created() {
      tell("challenged", [opponentId]);
      tell("named_judge", [judgeId]);
      if (group && !opponentId)
        tell(
          "group_bet",
          group.memberIds.filter((each) => each !== judgeId),
          creatorId,
        );
    },
    joined(personId, pick) {
      const cents = stakeOn(setup, personId, pick);
      players.set(personId, { personId, pick: game === "pool" ? sheetOf(id, personId) : (pick as BetPick), cents });
      move(personId, "bet", cents);
    },
    pick_changed(actorId, pick) {
      Object.assign(players.get(actorId) ?? {}, { pick });
      note("pick changed");
    },
    results_entered(_, changes) {
      if (Object.keys(changes ?? {}).some((each) => each in entered)) note("a result corrected");
      Object.assign(entered, changes);
    },
    left(actorId) {
      move(actorId, "refund", players.get(actorId)?.cents ?? 0);
      players.delete(actorId);
    },
    judge_left() {
      judgeId = undefined;
      happened.delete("reminded");
      note("judge stepped down");
      tell("judge_left", everyone());
    },
    closed(actorId) {
      if (!actorId) note("closed by the deadline");
      else if (challenge) tell("challenge_accepted", everyone(), actorId);
    },
    reopened(actorId) {
      reopeners.add(actorId);
      happened.delete("reminded");
      tell("reopened", everyone(), actorId);
    },
    reminded() {
      note("reminded to rule");
      tell("needs_ruling", [ruler()]);
    },
    ruled(actorId, answer) {
      ruling = answer;
      payOut(answer);
      undecided = new Set(whoMayObject().map(({ personId }) => personId));
      undecided.delete(actorId);
      tell("result", everyone(), actorId);
    },
    taken_back(actorId) {
      emptyHeld("reversal");
      tell("taken_back", everyone(), actorId);
    },
    accepted: (actorId) => undecided.delete(actorId),
    disputed(actorId, claim) {
      votes.set(actorId, claim);
      noteForTraits("disputed");
      if (winners.some(({ personId }) => personId === actorId)) note("a winner disputed");
      tell("dispute", voters(), actorId);
    },
    voted: (actorId, vote) => votes.set(actorId, vote),
    voters_reminded() {
      note("voters reminded");
      tell("vote_needed", silentVoters());
    },
    upheld: () => endVote("ruling upheld", ruling),
    overturned(_, answer) {
      emptyHeld("reversal");
      payOut(answer);
      endVote("ruling overturned", answer);
      if (game === "pool") Object.assign(entered, answer);
    },
    finalized() {
      if (state === "held") note(undecided.size ? "released by the clock" : "released early");
      if (winners.length > 0 && winners.length < players.size) noteForTraits("paid");
      emptyHeld("release");
      countInTable();
    },
    cancelled(actorId) {
      emptyHeld("reversal");
      payOut(null);
      if (state === "disputed") return endVote("refunded: no_verdict", null);
      note(`refunded: ${cancelCause}`);
      tell("refund", everyone(), actorId);
    },
  };

  for (const [index, { version, kind, actorId, answer }] of events.entries()) {
    const [from, to] = STEPS[kind];
    const what = ONCE_A_ROUND.includes(kind) ? fact(kind, answer) : kind;
    const isRepeat = [...AT_MOST_ONCE, ...ONCE_A_ROUND].includes(kind) && happened.has(what);
    const isOverdue = state === "held" && undecided.size === 0 && kind !== "finalized";
    const isPermitted = !permitted[kind] || permitted[kind](actorId ?? "", answer);
    if (!from.includes(state) || isRepeat || isOverdue || !isPermitted || version !== index + 1) {
      result.problems.push(
        `${id}: event ${index + 1} is "${kind}" by ${actorId} at version ${version}, while ${state}`,
      );
    }
    happened.add(what);
    effects[kind]?.(actorId ?? "", answer);
    state = to ?? state;
  }
  if (state !== "over") result.problems.push(`${id}: its clocks never ended it, and it is still ${state}`);
  const points = game === "pool" ? pointsWith({}) : [];
  result.points = stakes().flatMap(({ personId }, place) => (points[place] ? fact(id, personId, points[place]) : []));
  return result;
}
