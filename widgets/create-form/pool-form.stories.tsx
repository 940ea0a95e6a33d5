import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, waitFor } from "storybook/test";
import { exampleBet } from "../../.storybook/examples.ts";
import { type Answers, afterOneLoss, sentTo } from "../../.storybook/story-host.tsx";
import { DAY_MS } from "../../api/contract/durations.ts";
import { draftOfQuestion } from "../pool-editor/pool-draft.ts";
import CreateForm from "./create-form.tsx";

const game = (home: string, away: string, daysAhead: number) => ({
  question: `${home} v ${away}`,
  kind: "score" as const,
  sides: [home, away],
  deadline: new Date(Date.now() + daysAhead * DAY_MS).toISOString(),
});
const film = { question: "Best film?", kind: "choice" as const, outcomes: ["Soufflé", "Stew"], deadline: null };
const weekend = [game("Lions", "Bears", 2), game("Jets", "Bills", 3)];

const answers = (): Answers => ({
  "POST /bets": () => ({ betId: "bet_example", bet: exampleBet() }),
  "POST /bets/draft/pool": () => ({ questions: weekend }),
});

const meta = {
  title: "Create form/Pool",
  component: CreateForm,
  args: { onCreated: fn(), initial: { kind: "pool" } },
  parameters: { api: answers, width: 720 },
} satisfies Meta<typeof CreateForm>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Empty: Story = {
  async play({ canvas }) {
    await expect(await canvas.findByRole("button", { name: "Choose a CSV file" })).toBeVisible();
  },
};

export const PastedOnABadConnection: Story = {
  parameters: {
    api: (): Answers => ({ ...answers(), "POST /bets/draft/pool": afterOneLoss(() => ({ questions: weekend })) }),
  },
  async play({ canvas, userEvent }) {
    const box = await canvas.findByLabelText("Paste your games or questions");
    await userEvent.click(box);
    await userEvent.paste("Lions v Bears\nJets v Bills");
    await expect(await canvas.findByRole("alert")).toHaveTextContent("Network error");
    await expect(box).toHaveValue("Lions v Bears\nJets v Bills");
    await userEvent.click(canvas.getByRole("button", { name: "Read these lines" }));
    await userEvent.click(await canvas.findByRole("checkbox", { name: "With draws" }));
    await userEvent.click(canvas.getByRole("button", { name: "Create Pool" }));
    await waitFor(() =>
      expect(sentTo("POST /bets")).toMatchObject([
        { body: { questions: [{ outcomes: ["Lions", "Bears"] }, { outcomes: ["Jets", "Bills"] }] } },
      ]),
    );
  },
};

export const RowsToCorrect: Story = {
  args: { initial: { kind: "pool", questions: [game("Rams", "Colts", -1), ...weekend, film].map(draftOfQuestion) } },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Drop it" }));
    await userEvent.click(canvas.getByRole("button", { name: "Undo" }));
    await userEvent.click(canvas.getByRole("button", { name: "Create Pool" }));
    await expect(canvas.getByRole("group", { name: "Question 1" })).toHaveTextContent("Deadline must be in the future");
    await expect(sentTo("POST /bets")).toEqual([]);
  },
};

export const SignedOut: Story = {
  parameters: { api: (): Answers => ({ "GET /auth/session": () => ({ user: null }) }) },
  async play({ canvas, userEvent }) {
    const box = await canvas.findByLabelText("Paste your games or questions");
    await userEvent.click(box);
    await userEvent.paste("Lions v Bears");
    await expect(await canvas.findByText("You must be logged in to create a bet")).toBeVisible();
    await expect(box).toHaveValue("Lions v Bears");
  },
};
