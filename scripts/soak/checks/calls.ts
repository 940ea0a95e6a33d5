import type { BetEventKind } from "../../../api/contract/schemas/timeline.ts";
import { WELCOME_CENTS } from "../cluster.ts";
import { type Call, type CallKind, count, type Person } from "../journal.ts";
import type { BetHistory, StoredData } from "../stored-data.ts";
import { differences, fact } from "./differences.ts";

/** The event that each acknowledged call leaves. To accept, or to pick, vote or give a result as before, may rightly leave none. */
const EVENTS: Partial<Record<CallKind, BetEventKind>> = {
  join: "joined",
  pick: "pick_changed",
  results: "results_entered",
  leave: "left",
  close: "closed",
  reopen: "reopened",
  resolve: "ruled",
  unresolve: "taken_back",
  cancel: "cancelled",
  dispute: "disputed",
  accept: "accepted",
  vote: "voted",
};
const mayLeaveNone = ({ kind }: Call): boolean => ["accept", "pick", "results", "vote"].includes(kind);

function eventsOf({ kind, betId, effectId, personId, answer, setup }: Call): string[] {
  const event = (name: BetEventKind, about?: Call["answer"]): string => fact(betId ?? effectId, personId, name, about);
  if (kind === "create") return [event("created"), ...(answer === null ? [] : [event("joined", answer)])];
  if (kind === "decline") return [event(personId === setup?.judgeId ? "judge_left" : "cancelled")];
  if (setup?.challenge && kind === "join") return [event("joined", answer), event("closed")];
  if (setup?.challenge && (kind === "leave" || kind === "close")) return [event("cancelled")];
  return EVENTS[kind] ? [event(EVENTS[kind], answer)] : [];
}

/** Whether what an accept, a pick, a result or a vote asked for was so by the time of its answer. */
function isMet({ kind, personId, answer, version = 0, final }: Call, bet: BetHistory | undefined): boolean {
  const earlier = bet?.events.filter((event) => event.version <= version) ?? [];
  // The same result may be there already from a judge who has stepped down since.
  const own = earlier.filter((event) => event.actorId === personId || kind === "results");
  const hasSaid = (...kinds: BetEventKind[]): boolean =>
    own.some((event) => kinds.includes(event.kind) && fact(event.answer) === fact(answer));
  if (kind === "vote") return hasSaid("voted", "disputed");
  if (kind === "results") return hasSaid("results_entered");
  if (kind === "pick") return hasSaid("joined", "pick_changed");
  // A creator who rules against their own pick has accepted.
  return final === true || own.some((event) => event.kind === "accepted" || event.kind === "ruled");
}

function betDifferences(acknowledged: Call[], { bets }: StoredData): string[] {
  const mayBeIdle = acknowledged.filter(mayLeaveNone);
  const expected = acknowledged.filter((call) => !mayLeaveNone(call)).flatMap(eventsOf);
  const allowed = new Map<string, number>();
  for (const each of mayBeIdle.flatMap(eventsOf)) count(allowed, each);

  const found: string[] = [];
  for (const { id, events } of bets) {
    for (const { kind, actorId, answer } of events.filter((event) => event.actorId !== null)) {
      const each = fact(id, actorId, kind, kind === "left" ? null : answer);
      if (allowed.get(each)) count(allowed, each, -1);
      else found.push(each);
    }
  }
  const byId = new Map(bets.map((bet) => [bet.id, bet]));
  return [
    ...differences(
      acknowledged
        .filter(({ kind }) => kind === "create")
        .map(({ key, effectId, setup }) => fact(key, effectId, setup?.cents)),
      bets.map(({ question, id, stakeCents }) => fact(question, id, stakeCents)),
    ),
    ...differences(expected, found),
    ...mayBeIdle
      .filter((call) => !isMet(call, byId.get(call.betId ?? "")))
      .map((call) => `no trace of: ${eventsOf(call)}`),
  ];
}

function fundsOf({ kind, personId, effectId, cents = 0 }: Call): string[] {
  if (kind === "withdraw") return [fact(personId, "withdrawal", cents, effectId)];
  if (kind !== "deposit") return [];
  const feeCents = Math.floor((cents + 10) / 20);
  return [fact(personId, "deposit", cents, effectId), ...(feeCents ? [fact(personId, "fee", feeCents, effectId)] : [])];
}

function fundDifferences(acknowledged: Call[], people: Person[], { transfers }: StoredData): string[] {
  const gifts = people.map(({ id }) => fact(id, "deposit", WELCOME_CENTS));
  const found = transfers
    .filter(({ kind }) => ["deposit", "fee", "withdrawal"].includes(kind))
    // Everybody was given their gift before the first call.
    .map(({ personId, kind, cents, id, reference }, index) =>
      fact(personId, kind, cents, index < gifts.length ? null : (reference ?? id)),
    );
  return differences([...gifts, ...acknowledged.flatMap(fundsOf)], found);
}

/** Compared both ways, so a lost effect, a doubled one and one of a refused call all show. */
export function checkCalls(calls: Call[], people: Person[], stored: StoredData): string[] {
  const acknowledged = calls.filter((call) => call.acknowledged);
  return [
    ...betDifferences(acknowledged, stored),
    ...fundDifferences(acknowledged, people, stored),
    ...differences(
      acknowledged.map(({ key }) => fact("key", key)),
      stored.keys.map((key) => fact("key", key)),
    ),
  ];
}
