import { createApp } from "../../app.ts";
import { addPicture } from "../../bets/comments/pictures/store.ts";
import { betClocks } from "../../bets/lifecycle/clocks.ts";
import { repeatingBets } from "../../bets/lifecycle/repeat.ts";
import { type ApiClient, createClient } from "../../contract/client.ts";
import { DAY_MS } from "../../contract/durations.ts";
import type { BetPick, BetResult } from "../../contract/kinds/kind.ts";
import type { NewBetBody } from "../../contract/schemas/bet-input.ts";
import { quickEvidenceRequirement } from "../../contract/vocabulary.ts";
import { shiftClock } from "../../platform/database/clock.ts";
import type { Deps } from "../../platform/deps.ts";

export interface Player {
  id: string;
  api: ApiClient;
}

/** What a call about one bet takes. */
export interface BetRef {
  params: { id: string };
}

type Draft = Omit<NewBetBody, "deadline" | "evidence_requirement"> & {
  closesOnDay: number;
  evidence_requirement?: string;
};

/** Plays through the real API, with the database's clock set to any day. Day 0 is now, and the past is negative. */
export interface DemoDriver {
  onDay(day: number): Promise<void>;
  /** Leaves a step to be played on its day, when `onDay` passes it. */
  plan(day: number, step: () => Promise<unknown>): void;
  signUp(name: string): Promise<Player>;
  /** `picks` lists who backs each option. */
  bet(creator: Player, draft: Draft, picks?: Player[][]): Promise<BetRef>;
  /** Joins players with picks of any kind, and their own stakes if the bet takes them. */
  join(bet: BetRef, entries: [Player, BetPick, stake?: number][]): Promise<void>;
  rule(ruler: Player, bet: BetRef, result: BetResult, note?: string): Promise<void>;
  /** Answers with the picture's id. */
  upload(owner: Player, file: Buffer): Promise<string>;
}

export const emailOf = (name: string): string => `${name.split(" ")[0]?.toLowerCase()}@example.com`;

const join: DemoDriver["join"] = async (bet, entries) => {
  for (const [player, pick, stake] of entries)
    await player.api("POST /bets/{id}/join", { ...bet, body: { pick, stake } });
};

export function createDemoDriver(deps: Deps, password: string): DemoDriver {
  const app = createApp(deps);
  const clientFor = (token?: string): ApiClient =>
    createClient({
      baseUrl: `${deps.settings.publicUrl}/api`,
      getToken: () => token,
      fetch: (url, init) => app.request(url, init),
    });

  const planned: { day: number; step(): Promise<unknown> }[] = [];

  async function setClock(day: number): Promise<void> {
    await shiftClock(deps.db, day * DAY_MS);
    await betClocks.run(deps);
    await repeatingBets.run(deps);
  }

  return {
    async onDay(day) {
      for (let next = planned[0]; next && next.day <= day; next = planned[0]) {
        planned.shift();
        await setClock(next.day);
        await next.step();
      }
      await setClock(day);
    },
    plan(day, step) {
      planned.push({ day, step });
      planned.sort((one, other) => one.day - other.day);
    },
    async signUp(name) {
      const { user, token } = await clientFor()("POST /auth/register", {
        body: { name, email: emailOf(name), password },
      });
      return { id: user.id, api: clientFor(token) };
    },
    async bet(creator, { closesOnDay, ...draft }, picks = []) {
      const deadline = new Date(Date.now() + closesOnDay * DAY_MS).toISOString();
      const body = { evidence_requirement: quickEvidenceRequirement, ...draft, deadline };
      const bet = { params: { id: (await creator.api("POST /bets", { body })).betId } };
      await join(
        bet,
        picks.flatMap((backers, option) => backers.map((backer): [Player, BetPick] => [backer, option])),
      );
      return bet;
    },
    join,
    upload: async (owner, file) => (await addPicture(deps, owner.id, file)).id,
    async rule(ruler, bet, result, note) {
      await ruler.api("POST /bets/{id}/resolve", { ...bet, body: { result, note } });
    },
  };
}
