import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { exampleList, exampleNumber } from "../../.storybook/example-kinds.ts";
import { exampleListItem, exampleViewer, inHours } from "../../.storybook/examples.ts";
import { Button } from "../ui/button.tsx";
import { BetSummary } from "./bet-summary.tsx";

const meta = {
  title: "Bet card/In a list",
  component: BetSummary,
  args: { renderLink: (question) => <a href="#bet">{question}</a> },
} satisfies Meta<typeof BetSummary>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Active: Story = { args: { bet: exampleListItem({ viewer: exampleViewer({ option: 0 }) }) } };

export const Pending: Story = {
  args: { bet: exampleListItem({ deadline: inHours(-1) }), action: <Button variant="primary">Resolve Now</Button> },
};

export const Won: Story = {
  args: {
    bet: exampleListItem({
      status: "resolved",
      winningOption: { id: 0, text: "Sky high" },
      viewer: exampleViewer({ option: 0, outcome: "won", payout: 15 }),
    }),
  },
};

export const Disputed: Story = {
  args: {
    bet: exampleListItem({ status: "disputed", viewer: exampleViewer({ option: 1, outcome: "won", payout: 30 }) }),
  },
};

export const HiddenList: Story = {
  args: { bet: exampleListItem(exampleList({ picks: [1, 2], own: 63, picksHidden: true })) },
  async play({ canvas }) {
    await expect(canvas.getByText("Your pick").closest("li")).toHaveTextContent("Beetroot crumble");
    await expect(canvas.getByText("and 59 more options · 3 picks, hidden")).toBeVisible();
  },
};

export const RuledGuess: Story = {
  args: { bet: exampleListItem(exampleNumber({ picks: [3.2], own: 3.8, result: 3.4 })) },
  async play({ canvas }) {
    await expect(canvas.getByText("Your guess")).toHaveTextContent("3.8 kg");
    await expect(canvas.getByText("Result")).toHaveTextContent("3.4 kg");
  },
};

export const LongestQuestion: Story = { args: { bet: exampleListItem({ question: "W".repeat(300) }) } };
