import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { Webhook } from "standardwebhooks";
import type { Db } from "../../api/platform/database/database.ts";
import type { Received, Receiver } from "../../tests/support/receiver.ts";
import { differences, fact } from "./checks/differences.ts";
import type { Verdict } from "./checks/verdicts.ts";
import { CLUB_KEY, clientFor } from "./club.ts";
import type { Club } from "./games.ts";
import { count, type Journal, type Person } from "./journal.ts";
import type { StoredData } from "./stored-data.ts";

/** How long the receiver may hear nothing new while events are missing. */
const STALL_MS = 60_000;

const typeOfEvent: Record<string, string> = {
  created: "bet.created",
  joined: "bet.joined",
  closed: "bet.closed",
  ruled: "bet.ruled",
  disputed: "bet.disputed",
  finalized: "bet.final",
  cancelled: "bet.cancelled",
  results_entered: "pool.results",
};

/** A try that two faults cut off would next be made a minute later, which is not worth waiting for. */
export async function skipRetryWaits(db: Db): Promise<void> {
  await db.execute(sql`update deliveries set due_at = potluck_now() where id in (select id from deliveries
    where channel = 'webhook' and due_at > potluck_now() for update skip locked)`);
}

interface WebhookScene {
  origin: string;
  receiver: Receiver;
  journal: Journal;
  people: Person[];
  organiser: Person;
  club: Club;
}

/** Gives each person and the club a webhook. The returned check waits for the outbox to arrive, then judges it. */
export async function followBets(scene: WebhookScene): Promise<(stored: StoredData) => Promise<Verdict>> {
  const { origin, receiver, journal, people, organiser, club } = scene;
  /** What each `webhook-id` stood for. */
  const heard = new Map<string, string>();
  const problems: string[] = [];

  function hear(source: string, secret: string, { headers, body }: Received): void {
    const id = headers["webhook-id"] ?? "";
    try {
      const { type, data } = new Webhook(secret).verify(body, headers) as {
        type: string;
        data: { bet: { id: string } };
      };
      const event = fact(source, data.bet.id, type);
      if ((heard.get(id) ?? event) !== event) problems.push(`${id} was both ${heard.get(id)} and ${event}`);
      count(journal.counts, heard.has(id) ? "webhook repeated" : "webhook heard");
      heard.set(id, event);
    } catch (error) {
      problems.push(`${id}: ${(error as Error).message}`);
    }
  }

  async function follow(owner: Person, groupId?: string): Promise<void> {
    const source = groupId ?? owner.id;
    const body = { url: `${receiver.origin}/${source}`, groupId };
    const { secret } = await clientFor(origin, owner)("POST /webhooks", { body, idempotencyKey: CLUB_KEY + source });
    // Each is verified as it comes, since a signature is refused after five minutes.
    receiver.answers.set(`/${source}`, (response) => {
      hear(source, secret, receiver.received.pop() as Received);
      response.end();
    });
  }
  for (const person of people) await follow(person);
  await follow(organiser, club.id);

  return async ({ bets, webhookIds }) => {
    let [heardSoFar, giveUpAt] = [-1, Infinity];
    while (Date.now() < giveUpAt && !webhookIds.every((id) => heard.has(id))) {
      if (heard.size > heardSoFar) [heardSoFar, giveUpAt] = [heard.size, Date.now() + STALL_MS];
      await sleep(200);
    }
    const expected = bets.flatMap(({ id, creatorId, groupId, events }) => {
      const types = events.flatMap(({ kind }) => typeOfEvent[kind] ?? []);
      return (groupId ? [creatorId, groupId] : [creatorId]).flatMap((source) =>
        types.map((type) => fact(source, id, type)),
      );
    });
    return {
      title: `Each of ${expected.length} webhook events arrived, signed and under one id`,
      problems: [...problems, ...differences(expected, [...heard.values()])],
    };
  };
}
