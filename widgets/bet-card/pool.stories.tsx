import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, within } from "storybook/test";
import { cast, exampleBet, exampleViewer, inHours } from "../../.storybook/examples.ts";
import { type Answers, sentTo } from "../../.storybook/story-host.tsx";
import type { PoolQuestion } from "../../api/contract/schemas/pools.ts";
import BetCard from "./bet-card.tsx";

const open = { round: "Week 1", deadline: inHours(30), points: 1, locked: false, canPick: true, canEnterResult: false };
const unanswered = { ...open, result: null, pick: null, earned: null };
const decided = { ...open, locked: true, canPick: false, result: 0, pick: 0, earned: 1 };

const questions: PoolQuestion[] = [
  { ...decided, id: 0, question: "Owls v Pike", kind: "choice", terms: { outcomes: ["Owls", "Draw", "Pike"] } },
  { ...unanswered, id: 1, question: "Bees v Moles", kind: "choice", terms: { outcomes: ["Bees", "Draw", "Moles"] } },
  { ...unanswered, id: 2, question: "Lions v Bears", kind: "score", terms: { sides: ["Lions", "Bears"] } },
  { ...unanswered, id: 3, question: "How many goals in all?", kind: "number", terms: {}, points: 3 },
];

const next = { round: open.round, deadline: open.deadline };
const pool = exampleBet({
  kind: "pool",
  question: "The office season",
  terms: {},
  options: [],
  pool: { questions: 4, locked: 1, decided: 1, next, resultOwedSince: null, topPoints: 1, leaders: 1 },
  viewer: exampleViewer({ pick: [] }),
});

const answers = (hidden: boolean) => (): Answers => {
  const bet = { ...pool, hidden, picksHidden: hidden };
  const rows = cast.map((person, place) => ({ ...person, rank: place === 0 ? 1 : 2, points: Number(place === 0) }));
  return {
    "GET /bets/{id}": () => bet,
    "GET /bets/{id}/questions": () => ({ questions }),
    "PUT /bets/{id}/picks": () => ({ bet }),
    "GET /bets/{id}/table": () => ({ rows, you: rows[0] ?? null, total: rows.length, page: 1, totalPages: 1 }),
  };
};

const meta = {
  title: "Bet card/Pool",
  component: BetCard,
  args: { bet: pool.id },
  parameters: { api: answers(true) },
} satisfies Meta<typeof BetCard>;
export default meta;
type Story = StoryObj<typeof meta>;

const savedPicks = (): unknown[] => sentTo("PUT /bets/{id}/picks").map(({ body }) => body.picks);

export const Picking: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Moles" }));
    await canvas.findByText(/· Saved/);
    await expect(savedPicks()).toEqual([{ 1: 2 }]);
  },
};

/** A pick that everyone sees is final, so half of a number must never be sent. */
export const WithPicksShown: Story = {
  parameters: { api: answers(false) },
  async play({ canvas, userEvent }) {
    const goals = within(await canvas.findByRole("group", { name: /How many goals/ }));
    await userEvent.type(goals.getByRole("textbox"), "31{Enter}");
    await goals.findByText(/You picked/);
    await expect(savedPicks()).toEqual([{ 3: 31 }]);
  },
};

export const Table: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("tab", { name: "Table" }));
    await expect(await canvas.findByRole("row", { current: true })).toHaveTextContent("(you)");
  },
};
