import { expect, test } from "vitest";
import { exampleBet, exampleDispute } from "../../.storybook/examples.ts";
import { tallyReason } from "./describe-dispute.ts";

const options = ["Yes", "No", "Maybe"].map((text, id) => ({ id, text, voteCount: id === 2 ? 0 : 2 }));

/** Each voter is their pick and their vote. The ruling was “No”. */
test.each<[string, [number, number | null][]]>([
  [
    "“No” has enough votes, but only from people who win by it.",
    [
      [1, 1],
      [0, 0],
    ],
  ],
  [
    "“Yes” has enough votes, but only from people who win by it.",
    [
      [1, 1],
      [1, 1],
      [0, 0],
      [0, 0],
      [0, 0],
    ],
  ],
  [
    "one player alone cannot block two or more who agree",
    [
      [1, 1],
      [0, 0],
      [0, 0],
    ],
  ],
  [
    "“No” has at least half",
    [
      [1, 1],
      [0, 1],
      [0, 0],
      [0, 0],
    ],
  ],
  [
    "“Yes” has more than half",
    [
      [1, 1],
      [1, 0],
      [0, 0],
    ],
  ],
  [
    "Nobody picked it, so every stake goes back.",
    [
      [1, 2],
      [0, 2],
    ],
  ],
  [
    "Most votes say that no option won.",
    [
      [1, 1],
      [0, null],
      [0, null],
    ],
  ],
  [
    "No option has enough of the votes.",
    [
      [1, 1],
      [1, null],
      [0, 0],
      [0, 0],
    ],
  ],
])("a tally is explained: %s", (reason, voters) => {
  expect(tallyReason(exampleBet({ options }), exampleDispute(voters))).toContain(reason);
});
