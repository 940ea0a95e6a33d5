import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, waitFor } from "storybook/test";
import { exampleBet, exampleUser, exampleViewer, inHours } from "../../.storybook/examples.ts";
import { type Answers, afterOneLoss, noAnswerYet, sentTo } from "../../.storybook/story-host.tsx";
import { ApiError } from "../../api/contract/api-error.ts";
import type { User } from "../../api/contract/schemas/accounts.ts";
import BetCard from "./bet-card.tsx";

function openBet(startAs: User | null = exampleUser(), { losesFirstJoin = false } = {}): Answers {
  let user = startAs;
  let viewer = exampleViewer();
  const connection = losesFirstJoin ? afterOneLoss(() => true) : () => true;
  return {
    "GET /auth/session": () => ({ user }),
    "GET /bets/{id}": () => exampleBet({ viewer: user && viewer }),
    "GET /bets/{id}/inviter": () => ({ inviter: null }),
    "POST /auth/guest": () => {
      user = exampleUser({ isGuest: true });
      return { user, token: "example" };
    },
    "POST /bets/{id}/join": ({ body }) => {
      connection();
      const pick = Number(body?.pick);
      const undoUntil = inHours(1 / 60);
      viewer = exampleViewer({ option: pick, undoUntil });
      return { betId: "bet_example", pick, optionIndex: pick, undoUntil, availableBalance: 90 };
    },
    "POST /bets/{id}/leave": () => {
      viewer = exampleViewer();
      return { bet: exampleBet() };
    },
  };
}

const meta = {
  title: "Bet card/Joining",
  component: BetCard,
  args: { bet: "k3Jx9Qm2", onJoined: fn(), onNeedsSignIn: fn(), onNeedsFunds: fn() },
  parameters: { api: () => openBet() },
} satisfies Meta<typeof BetCard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const JoinAndUndo: Story = {
  async play({ canvas, userEvent, args }) {
    await userEvent.click(await canvas.findByRole("button", { name: /Flat as a plate/ }));
    await expect(canvas.getByText("$30.00")).toBeVisible();
    await userEvent.click(canvas.getByRole("button", { name: "Place My Bet" }));
    await waitFor(() => expect(args.onJoined).toHaveBeenCalledWith(expect.objectContaining({ totalPot: 60 })));
    await userEvent.click(await canvas.findByRole("button", { name: "Undo" }));
    await expect(await canvas.findByText("Pick an option to join.")).toBeVisible();
  },
};

export const AskedForAName: Story = {
  args: { initialPick: 1 },
  parameters: { api: () => openBet(null) },
  async play({ canvas, userEvent, args }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Place My Bet" }));
    await expect(canvas.getByLabelText("Your name")).toHaveAccessibleDescription(/Please enter your name/);
    await userEvent.click(canvas.getByRole("button", { name: "Log in instead" }));
    await expect(args.onNeedsSignIn).toHaveBeenCalledWith(1);
  },
};

export const GuestRetriesALostJoin: Story = {
  args: { initialPick: 0 },
  parameters: { api: () => openBet(null, { losesFirstJoin: true }) },
  async play({ canvas, userEvent }) {
    await userEvent.type(await canvas.findByLabelText("Your name"), "Sage{Enter}");
    await canvas.findByText(/Network error/);
    await userEvent.click(canvas.getByRole("button", { name: "Place My Bet" }));
    await canvas.findByText("You're in!");
    const [first, second] = sentTo("POST /bets/{id}/join");
    await expect(second).toEqual({ params: first?.params, body: { pick: 0, judgeId: null } });
    await expect(sentTo("POST /auth/guest")).toEqual([{ body: { name: "Sage", invitation: expect.any(String) } }]);
  },
};

export const ShortOfMoney: Story = {
  args: { initialPick: 2 },
  parameters: { api: () => openBet(exampleUser({ availableBalance: 2.7 })) },
  async play({ canvas, userEvent, args }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Add Funds" }));
    await expect(args.onNeedsFunds).toHaveBeenCalledWith({ optionIndex: 2, shortfall: 7.3 });
  },
};

export const DeadlinePasses: Story = {
  parameters: {
    api(): Answers {
      const bet = exampleBet({ deadline: inHours(1 / 3600) });
      return { "GET /bets/{id}": () => bet };
    },
  },
  async play({ canvas }) {
    await canvas.findByText("Pending Resolution");
    await expect(canvas.queryByRole("button")).toBeNull();
  },
};

export const Loading: Story = { parameters: { api: (): Answers => ({ "GET /bets/{id}": noAnswerYet }) } };

export const RetriedAfterAnError: Story = {
  parameters: { api: (): Answers => ({ "GET /bets/{id}": afterOneLoss(exampleBet) }) },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Try again" }));
    await expect(await canvas.findByRole("heading", { name: /soufflé/ })).toBeVisible();
  },
};

const unknownBet = new ApiError(404, { error: "Bet not found", code: "not_found" });

export const NotFound: Story = {
  parameters: { api: (): Answers => ({ "GET /bets/{id}": () => Promise.reject(unknownBet) }) },
  play: async ({ canvas }) => expect(await canvas.findByText("Bet not found")).toBeVisible(),
};
