import type { DemoDriver } from "../driver.ts";
import type { DemoPlayers } from "./players.ts";

export async function openBets(
  { onDay, bet }: DemoDriver,
  { ana, ben, cy, dee, eli, flo }: DemoPlayers,
): Promise<void> {
  await onDay(-0.2);
  await bet(
    eli,
    {
      question: "Which film wins movie night? 🍿",
      outcomes: ["The long one", "The scary one", "The one with the dog", "We never agree"],
      wager_amount: 5,
      category: "Entertainment",
      visibility: "public",
      closesOnDay: 4,
    },
    [[eli], [cy], [dee, flo], [ben]],
  );
  await bet(
    cy,
    {
      question: "Does Cy run the 10K in under 50 minutes?",
      outcomes: ["Yes", "No"],
      wager_amount: 20,
      category: "Sports",
      visibility: "public",
      evidence_requirement: "The official chip time",
      closesOnDay: 9,
    },
    [[cy, ana], [eli]],
  );
  await onDay(-0.1);
  await bet(
    ana,
    {
      question: "Will Ben be late to dinner on Friday?",
      description: "Late means the food is on the table and Ben is not.",
      outcomes: ["On time, for once", "Ten minutes late", "We start without him"],
      wager_amount: 10,
      visibility: "public",
      closesOnDay: 2.2,
    },
    [[ben], [ana, cy, flo], [dee, eli]],
  );
}
