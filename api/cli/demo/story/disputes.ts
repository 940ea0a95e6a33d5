import type { BetRef, DemoDriver, Player } from "../driver.ts";
import { basilPicture } from "./comments.ts";
import type { DemoPlayers } from "./players.ts";

const vote = (voter: Player, bet: BetRef, optionIndex: number): Promise<unknown> =>
  voter.api("POST /bets/{id}/vote", { ...bet, body: { optionIndex } });

export async function decidedDispute(
  { onDay, bet, rule }: DemoDriver,
  { ben, cy, dee, flo }: DemoPlayers,
): Promise<void> {
  const outcomes = ["Ben", "Cy"];
  const race = await bet(
    ben,
    {
      question: "Who gets to the top of the hill first?",
      outcomes,
      wager_amount: 5,
      category: "Sports",
      closesOnDay: -3.9,
    },
    [
      [ben, flo],
      [cy, dee],
    ],
  );
  await onDay(-3.8);
  await rule(ben, race, 0, "By a nose.");
  await cy.api("POST /bets/{id}/dispute", {
    ...race,
    body: { reason: "Ben stopped at the bench. The top is the cairn.", optionIndex: 1 },
  });
  for (const voter of [dee, flo, ben]) await vote(voter, race, 1);
}

export async function openDispute(driver: DemoDriver, { ana, ben, dee, eli, flo }: DemoPlayers): Promise<void> {
  const { onDay, bet, rule } = driver;
  const outcomes = ["Still alive", "Compost"];
  const plant = await bet(
    eli,
    {
      question: "Does the office basil survive the holidays?",
      outcomes,
      wager_amount: 4,
      category: "Work",
      closesOnDay: -0.9,
    },
    [
      [eli, ana],
      [ben, dee, flo],
    ],
  );
  await onDay(-0.6);
  await rule(eli, plant, 0, "There is a green leaf.");
  await dee.api("POST /bets/{id}/dispute", {
    ...plant,
    body: {
      reason: "That leaf is from a different plant.",
      optionIndex: 1,
      pictures: [await basilPicture(driver, dee)],
    },
  });
  await vote(ben, plant, 1);
}
