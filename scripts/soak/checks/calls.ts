import type { BetEventKind } from "../../../api/contract/schemas/timeline.ts";
import { WELCOME_CENTS } from "../cluster.ts";
import { type Call, type CallKind, count, type Person } from "../journal.ts";
import type { BetHistory, StoredData } from "../stored-data.ts";
import { differences, fact } from "./differences.ts";

/** The event that each acknowledged call leaves. To accept, or to vote as before, may rightly leave none. */
const EVENTS: Partial<Record<CallKind, BetEventKind>> = {
  join: "joined",
  leave: "left",
  close: "closed",
  resolve: "ruled",
  unresolve: "taken_back",
  cancel: "cancelled",
  dispute: "disputed",
  accept: "accepted",
  vote: "voted",
};
const mayLeaveNone = (kind: BetEventKind | undefined): boolean => kind === "accepted" || kind === "voted";

function eventsOf({ kind, betId, effectId, personId, option }: Call): string[] {
  if (kind !== "create") return EVENTS[kind] ? [fact(betId, personId, EVENTS[kind], option)] : [];
  return [
    fact(effectId, personId, "created"),
    ...(option === null ? [] : [fact(effectId, personId, "joined", option)]),
  ];
}

/** Whether what an accept or a vote asked for was so by the time of its answer. */
function isMet({ kind, personId, option, version = 0, final }: Call, bet: BetHistory | undefined): boolean {
  const own = bet?.events.filter((event) => event.actorId === personId && event.version <= version) ?? [];
  if (kind === "vote")
    return own.some((event) => ["voted", "disputed"].includes(event.kind) && event.option === option);
  // A creator who rules against their own pick has accepted.
  return final === true || own.some((event) => event.kind === "accepted" || event.kind === "ruled");
}

function betDifferences(acknowledged: Call[], { bets }: StoredData): string[] {
  const mayBeIdle = acknowledged.filter(({ kind }) => mayLeaveNone(EVENTS[kind]));
  const expected = acknowledged.filter(({ kind }) => !mayLeaveNone(EVENTS[kind])).flatMap(eventsOf);
  const allowed = new Map<string, number>();
  for (const each of mayBeIdle.flatMap(eventsOf)) count(allowed, each);

  const found: string[] = [];
  for (const { id, events } of bets) {
    for (const { kind, actorId, option } of events.filter((event) => event.actorId !== null)) {
      const each = fact(id, actorId, kind, kind === "left" ? null : option);
      if (allowed.get(each)) count(allowed, each, -1);
      else found.push(each);
    }
  }
  const byId = new Map(bets.map((bet) => [bet.id, bet]));
  return [
    ...differences(
      acknowledged
        .filter(({ kind }) => kind === "create")
        .map(({ key, effectId, cents }) => fact(key, effectId, cents)),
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
