import { setTimeout as sleep } from "node:timers/promises";
import { request } from "undici";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import type { Wallet } from "../../api/contract/schemas/wallet.ts";
import { games, type Setup, stakeOn } from "./games.ts";
import { centsOf, count, type Journal, type Move, type Person } from "./journal.ts";
import { poolFields } from "./pool.ts";
import type { Random } from "./random.ts";

/** No fault lasts nearly this long, even on a busy machine. */
const CALL_TIMEOUT_MS = 180_000;
const DROPPED_SHARE = 0.08;
const DOUBLED_SHARE = 0.05;

interface ApiRequest {
  method?: "POST" | "PUT";
  path: string;
  key?: string;
  body?: object;
}

interface Answer<Body> {
  ok: boolean;
  body: Body;
}

type Receipt = { bet?: Bet; transaction?: { id: string }; wallet?: Wallet };

export interface CallerOptions {
  name: string;
  person: Person;
  origins: string[];
  random: Random;
  journal: Journal;
  /** Ends every retry, when the run is given up. */
  signal: AbortSignal;
}

export interface Caller {
  person: Person;
  /** Retries until the call succeeds or is refused, and records it in the journal. */
  make(move: Move): Promise<Answer<Receipt>>;
  readBet(betId: string): Promise<Bet | undefined>;
  readWallet(): Promise<void>;
}

const termsOf = (
  { game, cents, maxCents, challenge, hidden = false, judgeId, group }: Setup,
  openMs: number,
): object => ({
  ...(game === "pool" ? poolFields(openMs) : games[game].fields),
  wager_amount: cents / 100,
  maxStake: maxCents && maxCents / 100,
  challenge: challenge && { stake: challenge.cents / 100, opponentId: challenge.opponentId },
  hidden,
  judgeId,
  groupId: group?.id,
});

/** A call ignores the fields that it does not take. */
function requestFor(
  { kind, betId, setup, answer, cents = 0, openMs = 0 }: Move,
  personId: string,
  key: string,
): ApiRequest {
  if (kind === "deposit" || kind === "withdraw") return { path: `/wallet/${kind}`, key, body: { amount: cents / 100 } };
  const deadline = new Date(Date.now() + openMs).toISOString();
  const stake = setup?.maxCents && answer !== null ? stakeOn(setup, personId, answer) / 100 : undefined;
  if (kind === "create" && setup) {
    // With the key as its question, a bet can be traced to its call whatever was answered.
    return { path: "/bets", key, body: { ...termsOf(setup, openMs), question: key, deadline, pick: answer, stake } };
  }
  const body = { pick: answer, stake, result: answer, picks: answer, results: answer, reason: "I saw it", deadline };
  return {
    method: ["pick", "picks", "results"].includes(kind) ? "PUT" : "POST",
    path: `/bets/${betId}/${kind}`,
    key,
    body,
  };
}

const effectOf = ({ transaction, bet }: Receipt): string | undefined => transaction?.id ?? bet?.id;

export function createCaller({ name, person, origins, random, journal, signal }: CallerOptions): Caller {
  let keys = 0;

  /** Resolves to undefined when the client cannot know whether the call took effect. */
  async function attempt<Body>({ method = "POST", path, key, body }: ApiRequest): Promise<Answer<Body> | undefined> {
    const answer = await request(`${random.pick(origins)}/api${path}`, {
      method: key ? method : "GET",
      headers: { authorization: `Bearer ${person.token}`, "content-type": "application/json", "idempotency-key": key },
      body: body && JSON.stringify(body),
      headersTimeout: CALL_TIMEOUT_MS,
    })
      .then(async (response) => ({ ...response, text: await response.body.text() }))
      .catch(() => undefined);
    if (!answer || (answer.statusCode === 503 && answer.headers["retry-after"])) {
      count(journal.counts, answer ? "answered 503" : "connection lost");
      return undefined;
    }
    const ok = answer.statusCode < 300;
    if (!ok && !(key && [400, 403, 409].includes(answer.statusCode))) {
      journal.problems.push(`${path} was answered ${answer.statusCode} ${answer.text}`);
    }
    return { ok, body: JSON.parse(answer.text) };
  }

  async function retryUntilAnswered<Result>(path: string, once: () => Promise<Result | undefined>): Promise<Result> {
    for (const giveUpAt = Date.now() + CALL_TIMEOUT_MS; Date.now() < giveUpAt; await sleep(100 + random.below(300))) {
      signal.throwIfAborted();
      const result = await once();
      if (result) return result;
    }
    throw new Error(`${path} got no answer for ${CALL_TIMEOUT_MS / 1000} seconds.`);
  }

  async function read<Body>(path: string): Promise<Body | undefined> {
    const { ok, body } = await retryUntilAnswered(path, () => attempt<Body>({ path }));
    count(journal.counts, "reads");
    return ok ? body : undefined;
  }

  function noteWallet({ balance, availableBalance, activeBets, heldWinnings, transactions }: Wallet): void {
    const [ownCents, stakedCents] = [centsOf(availableBalance) + centsOf(heldWinnings), centsOf(activeBets)];
    if (centsOf(balance) !== ownCents + stakedCents || Math.min(availableBalance, heldWinnings) < 0) {
      journal.problems.push(`A wallet read ${balance} = ${availableBalance} + ${activeBets} + ${heldWinnings}`);
    }
    journal.wallets.push({
      personId: person.id,
      newestTransactionId: transactions[0]?.id ?? "",
      ownCents,
      stakedCents,
    });
  }

  async function make(move: Move): Promise<Answer<Receipt>> {
    const key = `${name}-${++keys}`;
    const sent = requestFor(move, person.id, key);
    const sentAt = Date.now();
    const successes: Receipt[] = [];
    const answer = await retryUntilAnswered(sent.path, async () => {
      const doubled = random.chance(DOUBLED_SHARE);
      if (doubled) count(journal.counts, "sent twice at once");
      const answers = await Promise.all((doubled ? [sent, sent] : [sent]).map(attempt<Receipt>));
      successes.push(...answers.flatMap((each) => (each?.ok ? [each.body] : [])));
      const success = answers.find((each) => each?.ok);
      // If one copy was refused and the other got no answer, the other may still have succeeded.
      if (!success) return answers.includes(undefined) ? undefined : answers[0];
      if (!random.chance(DROPPED_SHARE)) return success;
      count(journal.counts, "answer dropped");
      return undefined;
    });

    const effectId = effectOf(answer.body);
    if (successes.some((success) => !answer.ok || effectOf(success) !== effectId)) {
      journal.problems.push(
        `${move.kind} ${key} succeeded, and its repeat was ${answer.ok ? "another effect" : "refused"}`,
      );
    }
    const { bet, wallet } = answer.body;
    if (wallet) noteWallet(wallet);
    const told = { acknowledged: answer.ok, effectId, version: bet?.version, final: bet?.final };
    journal.calls.push({ ...move, ...told, personId: person.id, key, sentAt, answeredAt: Date.now() });
    count(journal.counts, answer.ok ? move.kind : "refused");
    return answer;
  }

  return {
    person,
    make,
    readBet: (betId) => read<Bet>(`/bets/${betId}`),
    async readWallet() {
      const wallet = await read<Wallet>("/wallet");
      if (wallet) noteWallet(wallet);
    },
  };
}
