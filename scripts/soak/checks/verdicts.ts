import type { GroupTableRow } from "../../../api/contract/schemas/groups.ts";
import type { Cluster } from "../cluster.ts";
import { allTraits } from "../games.ts";
import { callKinds, centsOf, count, type Journal, type Person } from "../journal.ts";
import type { StoredData } from "../stored-data.ts";
import { checkCalls } from "./calls.ts";
import { differences, fact } from "./differences.ts";
import { checkPools, latePicks, savedSheets } from "./pools.ts";
import { replay } from "./replay.ts";
import { checkWallets } from "./wallets.ts";

const OUTCOMES = [
  "closed by the deadline",
  "reminded to rule",
  "voters reminded",
  "released early",
  "released by the clock",
  "vote ended by the last voter",
  "vote ended by the clock",
  "ruling upheld",
  "ruling overturned",
  "refunded: creator",
  "refunded: nobody_joined",
  "refunded: never_ruled",
  "refunded: no_verdict",
  "refunded: declined",
  "refunded: judge",
  "pick changed",
  "judge stepped down",
  "different picks won",
  "nobody won",
  "a winner disputed",
  "a result corrected",
  "a late pick refused",
  ...allTraits.flatMap((trait) => [`paid: ${trait}`, `disputed: ${trait}`]),
];
const CALL_FAILURES = ["refused", "answer dropped", "sent twice at once", "connection lost"];

export interface Verdict {
  title: string;
  problems: string[];
}

export interface Report {
  counts: Map<string, number>;
  verdicts: Verdict[];
  /** What should have happened at least once, and has not. */
  unseen: string[];
}

interface CheckInput {
  journal: Journal;
  people: Person[];
  stored: StoredData;
  clubTable: GroupTableRow[];
  cluster: Cluster;
  /** The kinds of fault that the run was long enough to include. */
  faultNames: string[];
}

export async function runChecks({
  journal,
  people,
  stored,
  clubTable,
  cluster,
  faultNames,
}: CheckInput): Promise<Report> {
  const setups = new Map(journal.calls.map(({ key, setup }) => [key, setup]));
  const sheetOf = savedSheets(journal.calls);
  // A bet that no call made has no rules to go by, and `checkCalls` reports it.
  const replays = stored.bets.flatMap((bet) => {
    const setup = setups.get(bet.question);
    return setup ? replay(bet, setup, sheetOf) : [];
  });
  const counts = new Map(journal.counts);
  for (const outcome of replays.flatMap(({ outcomes }) => outcomes)) count(counts, outcome);
  for (const _ of latePicks(journal.calls)) count(counts, "a late pick refused");
  const netCents = new Map(clubTable.map(({ id }) => [id, 0]));
  for (const [personId, cents] of replays.flatMap(({ inTable }) => inTable)) count(netCents, personId, cents);
  // Whom a last call reaches, and which joins are told of together, depends on timing that no client knows exactly.
  const unpredictable = ["picks_due", "closing_soon", "joined"];
  const notifications = stored.notifications.filter(({ kind }) => !unpredictable.includes(kind));
  const betIds = new Set(stored.bets.map(({ id }) => id));
  const audit = await cluster.audit();

  const verdicts = Object.entries({
    "Every answer was one that the API promises, and a repeat got the same": journal.problems,
    "Every acknowledged call took effect exactly once, and no other did": checkCalls(journal.calls, people, stored),
    [`Each of ${journal.wallets.length} wallets seen was the sum of its history`]: checkWallets(
      journal.wallets,
      stored,
    ),
    [`Each of ${stored.bets.length} bets went by the rules, to its end`]: replays.flatMap(({ problems }) => problems),
    "Each stake, payout, release and refund moved once, to the cent": differences(
      replays.flatMap(({ transfers }) => transfers),
      stored.transfers
        .filter(({ reference }) => betIds.has(reference ?? ""))
        .map(({ reference, personId, kind, cents }) => fact(reference, personId, kind, cents)),
    ),
    [`Each of ${notifications.length} notifications and reminders was written once`]: differences(
      replays.flatMap(({ notifications }) => notifications),
      notifications.map(({ betId, personId, kind }) => fact(betId, personId, kind)),
    ),
    [`Each of ${stored.poolPicks.length} picks in pools was in time and was counted, and no refused one was`]:
      checkPools(
        journal.calls,
        replays.flatMap(({ points }) => points),
        stored,
      ),
    "The group's table is the sum of its members' results": differences(
      [...netCents].map((row) => fact(...row)),
      clubTable.map(({ id, netWinnings }) => fact(id, centsOf(netWinnings))),
    ),
    "No server ended by itself": cluster.replicas.flatMap((each) =>
      each.isRunning() ? [] : each.output().slice(-400),
    ),
    "No error or deadlock was logged": cluster.logs().match(/^.*(?:"level":"error"|deadlock detected).*$/gm) ?? [],
    "The audit is clean": audit.code === 0 ? [] : audit.output.split("\n").filter((line) => /^(?!ok)./.test(line)),
  }).map(([title, problems]) => ({ title, problems }));

  const unseen = [...callKinds, ...OUTCOMES, ...CALL_FAILURES, ...faultNames].filter((what) => !counts.has(what));
  return {
    counts,
    verdicts,
    unseen: faultNames.length > 0 ? unseen : unseen.filter((what) => what !== "connection lost"),
  };
}
