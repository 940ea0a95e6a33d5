import type { DemoDriver, Player } from "../driver.ts";
import type { DemoPlayers } from "./players.ts";

const ask = (from: Player, to: Player): Promise<unknown> =>
  from.api("POST /friends/requests", { body: { userId: to.id } });

/** Leaves Ana with five friends, a request each way and an invitation. Play it last: it ends on day 0. */
export async function playFriendships({ onDay, signUp, bet }: DemoDriver, players: DemoPlayers): Promise<void> {
  const { ana, ben, cy, dee, flo } = players;
  await onDay(-0.08);
  const everyone = Object.values(players);
  for (const [place, one] of everyone.entries()) {
    for (const other of everyone.slice(place + 1)) {
      await ask(one, other);
      await other.api("POST /friends/requests/{id}/accept", { params: { id: one.id } });
    }
  }

  await onDay(-0.03);
  await ask(ana, await signUp("Hal Hazel"));
  await ask(await signUp("Gus Ginger"), ana);
  const karaoke = await bet(
    dee,
    {
      question: "Who grabs the karaoke mic first?",
      outcomes: ["Ben", "Cy", "Flo"],
      wager_amount: 3,
      category: "Entertainment",
      closesOnDay: 5,
    },
    [[dee], [flo], [ben]],
  );
  await dee.api("POST /bets/{id}/invitations", { ...karaoke, body: { userIds: [ana.id, cy.id] } });
  await onDay(0);
}
