import { expect, vi } from "vitest";
import { sampleBet } from "../support/journey.ts";
import { signUp } from "../support/player.ts";
import { watchBet } from "../support/watcher.ts";

/** A join must reach a stream that was open before it, as a hint and not with a later stream's greeting. */
export async function expectLiveUpdate(origin) {
  const [ana, ben] = await Promise.all([signUp(origin, "Ana"), signUp(origin, "Ben")]);
  const { bet } = await ana.api("POST /bets", { body: sampleBet() });
  const watcher = watchBet(origin, bet.id);
  const soon = (check) => vi.waitFor(check, { timeout: 15_000 });
  try {
    await soon(() => expect(watcher.latest.by).toBe("ready"));
    await ben.api("POST /bets/{id}/join", { params: { id: bet.id }, body: { optionIndex: 1 } });
    await soon(() => expect(watcher.latest.by).toBe("change"));
  } finally {
    await watcher.stop();
  }
  return bet;
}
