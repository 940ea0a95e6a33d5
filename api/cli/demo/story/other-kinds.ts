import { DAY_MS } from "../../../contract/durations.ts";
import type { DemoDriver } from "../driver.ts";
import type { DemoPlayers } from "./players.ts";

const dateOn = (day: number): string => new Date(Date.now() + day * DAY_MS).toISOString().slice(0, 10);

export async function finishedGuesses({ onDay, bet, join, rule }: DemoDriver, players: DemoPlayers): Promise<void> {
  const { ana, ben, cy, dee, eli, flo } = players;
  await onDay(-4);
  const terms = { wager_amount: 4, closesOnDay: -3.98 };
  const jar = await bet(flo, { ...terms, question: "How many sweets are in Flo's jar? 🍬", kind: "number" });
  await join(jar, [
    [ana, 240],
    [ben, 410],
    [cy, 305],
    [dee, 188],
    [eli, 350],
  ]);
  const derby = await bet(ben, {
    ...terms,
    question: "The score in Sunday's derby?",
    kind: "score",
    sides: ["Rovers", "United"],
    category: "Sports",
    judgeId: flo.id,
  });
  await join(derby, [
    [ana, [2, 1]],
    [ben, [3, 0]],
    [cy, [1, 1]],
    [dee, [1, 0]],
    [eli, [0, 2]],
  ]);
  const parcel = await bet(dee, { ...terms, question: "When does Dee's sofa finally arrive?", kind: "date" });
  await join(parcel, [
    [ana, dateOn(6)],
    [ben, dateOn(-3)],
    [cy, dateOn(1)],
    [eli, dateOn(12)],
    [flo, dateOn(-1)],
  ]);
  await onDay(-3.96);
  await rule(flo, jar, 317, "Counted twice, and ate none.");
  await rule(flo, derby, [3, 2]);
  await rule(dee, parcel, dateOn(-4), "Early! It does not fit through the door.");
}

export async function openBetsOfOtherKinds({ bet, join }: DemoDriver, players: DemoPlayers): Promise<void> {
  const { ana, ben, cy, dee, eli, flo } = players;
  const baby = await bet(flo, {
    question: "What will Flo's new niece weigh? 👶",
    kind: "number",
    unit: "kg",
    wager_amount: 5,
    closesOnDay: 12,
  });
  await join(baby, [
    [ben, 3.4],
    [dee, 2.95],
    [eli, 4.1],
  ]);
  const bakeOff = await bet(dee, {
    question: "Which bake wins the office bake-off?",
    kind: "list",
    outcomes:
      "Lemon drizzle,Brownies,Baklava,Carrot cake,Cheese scones,Tiramisu,Flapjacks,Pavlova,Banana bread,Something from a shop".split(
        ",",
      ),
    wager_amount: 2,
    maxStake: 20,
    category: "Work",
    visibility: "public",
    closesOnDay: 6,
  });
  await join(bakeOff, [
    [ben, 2, 12],
    [cy, 9, 2],
    [eli, 2, 5],
    [flo, 5, 8],
  ]);
  await bet(cy, {
    question: "Can Ana go a whole week without coffee?",
    outcomes: ["She can", "Not a chance"],
    pick: 1,
    wager_amount: 15,
    challenge: { stake: 5, opponentId: ana.id },
    closesOnDay: 3,
  });
}
