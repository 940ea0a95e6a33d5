import type { DemoDriver } from "../driver.ts";
import type { DemoPlayers } from "./players.ts";

export async function undecidedBets(
  { onDay, bet, rule }: DemoDriver,
  { ana, ben, cy, dee, eli, flo }: DemoPlayers,
): Promise<void> {
  const bread = await bet(
    dee,
    {
      question: "Will Dee's sourdough rise this time?",
      outcomes: ["Like a dream", "Another brick"],
      wager_amount: 10,
      closesOnDay: -1.5,
    },
    [
      [ana, dee, flo],
      [ben, cy, eli],
    ],
  );
  const meeting = await bet(
    ben,
    {
      question: "Does Monday's meeting end on time?",
      outcomes: ["Yes", "No"],
      wager_amount: 5,
      category: "Work",
      closesOnDay: -1.2,
    },
    [[ana], [ben, cy, dee]],
  );
  await bet(
    ana,
    {
      question: "How many jelly beans are in the jar?",
      outcomes: ["Under 300", "300 to 500", "Over 500"],
      wager_amount: 5,
      evidence_requirement: "A photo of the count",
      closesOnDay: -0.3,
    },
    [[ben], [cy, dee, ana], [eli, flo]],
  );
  await bet(
    flo,
    {
      question: "Does the parcel arrive before the weekend?",
      outcomes: ["Yes", "No"],
      wager_amount: 2,
      closesOnDay: -0.5,
    },
    [[flo], [ana, eli]],
  );
  await onDay(-1);
  await rule(dee, bread, 0, "It rose. There are witnesses.");
  await cy.api("POST /bets/{id}/accept", bread);
  await rule(ben, meeting, 1, "Twenty minutes over.");
}
