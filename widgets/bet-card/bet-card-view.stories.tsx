import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { exampleBet, exampleDispute, examplePerson, exampleViewer, inHours } from "../../.storybook/examples.ts";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import type { Verdict } from "../../api/contract/schemas/disputes.ts";
import { BetCardView } from "./bet-card-view.tsx";

const meta = {
  title: "Bet card/States",
  component: BetCardView,
  args: { bet: exampleBet(), now: Date.now(), onSelect: fn(), onUndo: fn(), onResolve: fn(), onViewResult: fn() },
} satisfies Meta<typeof BetCardView>;
export default meta;
type Story = StoryObj<typeof meta>;

const saying = (text: string | RegExp, changes: Partial<Bet> = {}): Story => ({
  args: { bet: exampleBet(changes) },
  play: ({ canvas }) => expect(canvas.getByText(text)).toBeVisible(),
});

const closed = { deadline: inHours(-3) };
const ruled = { ...closed, status: "resolved", winningOption: { id: 1, text: "Flat as a plate" } } as const;
const winner = exampleViewer({ option: 1, outcome: "won", payout: 30 });
const unbacked = ["Yes", "No"].map((text, id) => ({ id, text, voteCount: 0 }));

export const Open = saying("2d 4h", { description: "Third attempt. New oven, same confidence." });
export const NobodyYet = saying("$0.00", { options: unbacked, participants: [], participantCount: 0, totalPot: 0 });
export const SignedOut = saying("60%", { viewer: null });
export const JustJoined = saying("Undo", { viewer: exampleViewer({ option: 1, undoUntil: inHours(1 / 60) }) });
export const Joined = saying("You're in!", { viewer: exampleViewer({ option: 0 }) });
export const Pending = saying("Waiting for Olive Branch", { ...closed, resolveBy: inHours(40) });
export const PendingForCreator = saying("Resolve Now", { ...closed, viewer: exampleViewer({ isCreator: true }) });
export const WonAndHeld = saying(/^Held until/, { ...ruled, holdUntil: inHours(70), viewer: winner });
export const Won = saying("You won $30.00!", { ...ruled, final: true, viewer: winner });
export const Lost = saying("Not this time", { ...ruled, viewer: exampleViewer({ option: 0, outcome: "lost" }) });
export const ResultForOnlooker = saying("“Flat as a plate” won.", { ...ruled, viewer: null });
export const NoWinners = saying("Nobody called it", {
  ...ruled,
  options: unbacked.with(0, { id: 0, text: "Yes", voteCount: 6 }),
  viewer: exampleViewer({ option: 0, outcome: "refunded", payout: 10 }),
});

const disputed = {
  ...ruled,
  status: "disputed",
  dispute: exampleDispute([
    [1, 1],
    [0, 0],
  ]),
} as const;
const afterVote = (verdict: Verdict): Partial<Bet> => ({ final: true, dispute: { ...disputed.dispute, verdict } });

export const CanDispute = saying(/You can dispute this until/, {
  ...ruled,
  holdUntil: inHours(70),
  viewer: exampleViewer({ option: 0, outcome: "lost", canDispute: true }),
});
export const Disputed = saying(/^The \$50.00 pot is held.*Voting ends by/, { ...disputed, viewer: null });
export const DisputedForWinner = saying(/^Your \$30.00 is held/, { ...disputed, viewer: winner });
export const VoteNeeded = saying("Vote Now", {
  ...disputed,
  viewer: exampleViewer({ option: 0, outcome: "lost", canVote: true, voteNeeded: true }),
});
export const Upheld = saying(/^A vote upheld the ruling/, { ...ruled, ...afterVote("upheld"), viewer: winner });
export const Overturned = saying(/overturned the ruling for “Flat as a plate”. “Sky high” won/, {
  ...ruled,
  ...afterVote("overturned"),
  winningOption: { id: 0, text: "Sky high" },
  viewer: exampleViewer({ option: 1, outcome: "lost" }),
});
export const RefundedByVote = saying("The vote settled nothing", {
  ...afterVote("refunded"),
  status: "cancelled",
  cancellation: { cause: "no_verdict", exactCause: "no_verdict", reason: null, at: inHours(-1) },
  viewer: exampleViewer({ option: 0, outcome: "refunded", payout: 10 }),
});
export const Cancelled = saying(/oven broke.*\$10.00 is back/, {
  status: "cancelled",
  cancellation: { cause: "creator", exactCause: "creator", reason: "The oven broke.", at: inHours(-1) },
  viewer: exampleViewer({ option: 0, outcome: "refunded", payout: 10 }),
});

export const Compact: Story = { args: { compact: true }, parameters: { width: 280 } };

export const LongestTexts: Story = {
  parameters: { width: 280 },
  args: {
    bet: exampleBet({
      question: "W".repeat(300),
      creator: examplePerson("M".repeat(80)),
      options: [..."ABCDE"].map((letter, id) => ({ id, text: letter.repeat(100), voteCount: 2000 })),
      participantCount: 10_000,
      stake: 50,
      totalPot: 500_000,
      deadline: inHours(87_000),
    }),
    joining: { pick: 0, stakeCents: 5000, onConfirm: fn(), onCancel: fn() },
  },
};
