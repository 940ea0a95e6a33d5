import type { DemoDriver } from "../driver.ts";
import type { DemoPlayers } from "./players.ts";

export async function finishedBets(
  { onDay, bet, rule }: DemoDriver,
  { ana, ben, cy, dee, eli, flo }: DemoPlayers,
): Promise<void> {
  await onDay(-20);
  const quiz = await bet(
    ben,
    {
      question: "Where do we finish in the pub quiz?",
      outcomes: ["Top three", "Mid-table", "Dead last"],
      wager_amount: 10,
      category: "Entertainment",
      closesOnDay: -18,
    },
    [[ana, dee], [ben, cy, flo], [eli]],
  );
  await bet(
    eli,
    {
      question: "Does Eli finish the 1,000-piece puzzle this week?",
      outcomes: ["Yes", "No"],
      wager_amount: 3,
      closesOnDay: -17,
    },
    [[eli], [ana, ben]],
  );
  await onDay(-17.8);
  await rule(ben, quiz, 0, "Second place. Dee knew every flag.");

  await onDay(-14);
  await ana.api("POST /wallet/deposit", { body: { amount: 50 } });
  const snow = await bet(
    ana,
    {
      question: "Snow on the ground by Sunday morning?",
      outcomes: ["Yes", "No"],
      wager_amount: 15,
      category: "Weather",
      closesOnDay: -12,
    },
    [
      [ana, cy],
      [ben, dee, eli],
    ],
  );
  const picnic = await bet(
    flo,
    {
      question: "Who arrives first at the picnic?",
      outcomes: ["Ben", "Dee", "Flo"],
      wager_amount: 5,
      closesOnDay: -10,
    },
    [[ben], [ana, dee], [flo]],
  );
  await onDay(-11.5);
  await rule(ana, snow, 1, "Not a flake.");
  await flo.api("POST /bets/{id}/cancel", { ...picnic, body: { reason: "Rained off. We go again next month." } });

  await onDay(-8);
  const derby = await bet(
    cy,
    {
      question: "Who takes the five-a-side final?",
      outcomes: ["Us, obviously", "The accountants"],
      wager_amount: 20,
      category: "Sports",
      closesOnDay: -6,
    },
    [
      [ana, cy],
      [ben, eli, flo],
    ],
  );
  await onDay(-5.8);
  await rule(cy, derby, 0, "4–3, in the last minute.");
  await onDay(-4);
  await ana.api("POST /wallet/withdraw", { body: { amount: 25 } });
}
