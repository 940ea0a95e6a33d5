import { expect, test } from "vitest";
import { exampleChallenge, exampleList, exampleNumber, exampleScore } from "../../../.storybook/example-kinds.ts";
import { exampleBet } from "../../../.storybook/examples.ts";
import { shareText } from "./share-text.ts";

test.each([
  [{}, "Join for $10.00 until Mar 7, 18:30 UTC. $50.00 pot, 5 players."],
  [{ createdAt: "2029-12-30T00:00:00Z", participantCount: 0 }, "Join for $10.00 until Mar 7, 2030, 18:30 UTC."],
  [{ status: "pending" }, "Betting is closed, and the result is to come. $50.00 pot, 5 players."],
  [{ status: "disputed" }, "The result is disputed. $50.00 pot, 5 players."],
  [{ status: "resolved", winningOption: { id: 0, text: "Sky high" } }, "“Sky high” won. $50.00 pot, 5 players."],
  [{ status: "cancelled" }, "Called off by its creator."],
])("the description of %o says where it stands", (changes, status) => {
  const bet = exampleBet({ createdAt: "2030-03-01T00:00:00Z", deadline: "2030-03-07T18:30:00Z", ...changes });
  expect(shareText(bet)).toBe(
    `A play-money bet. ${status} Sky high (60%) · Flat as a plate (20%) · We order pizza (20%)`,
  );
});

test.each([
  [
    exampleNumber({ picks: [3, 4], picksHidden: true }),
    "2 guesses are hidden until betting closes. Guess the number (kg). The closest guess wins.",
  ],
  [exampleScore({ picks: [[1, 0]], result: [2, 1] }), "The result was Lions 2–1 Bears. $10.00 pot, 1 player."],
  [exampleList({ picks: [63] }), "Beetroot crumble (100%) · and 59 more options"],
  [exampleChallenge({ picks: [0] }), "$30.00 pot, 1 player. Not a chance v Easily"],
])("the description of another kind ends with what is asked, or how it came out: case %#", (bet, ending) => {
  expect(shareText(bet).slice(-ending.length)).toBe(ending);
});
