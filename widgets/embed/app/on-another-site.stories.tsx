import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, waitFor } from "storybook/test";
import { exampleTrend, exampleWallet } from "../../../.storybook/example-wallet.ts";
import { exampleBet, exampleUser, exampleViewer, inHours } from "../../../.storybook/examples.ts";
import { type Answers, lostConnection, sentTo } from "../../../.storybook/story-host.tsx";
import { DAY_MS } from "../../../api/contract/durations.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import BetCard from "../../bet-card/bet-card.tsx";
import { toLocalField } from "../../bet-draft/local-time.ts";
import CreateForm from "../../create-form/create-form.tsx";
import Friends from "../../friends/friends.tsx";
import Wallet from "../../wallet/wallet.tsx";
import { CreatedBet } from "./create-screen.tsx";
import "./frame-app.css";
import { PlayingAs } from "./frame-app.tsx";
import { WithAddFunds } from "./with-add-funds.tsx";

const url = "https://bets.example.com";
const signIn = fn((_page: string) => true).mockName("signIn");
const signedOut = fn().mockName("onSignedOut");
const stranger = (): Answers => ({
  "GET /auth/session": () => ({ user: null }),
  "GET /bets/{id}": () => exampleBet({ viewer: null }),
});

export default {
  title: "On another site",
  render: () => <BetCard bet="k3Jx9Qm2" />,
  parameters: { api: stranger, outside: { url, signIn } },
} satisfies Meta;

const linking =
  (name: RegExp, page: string): NonNullable<StoryObj["play"]> =>
  async ({ canvas }) =>
    expect(await canvas.findByRole("link", { name })).toHaveAttribute("href", url + page);

const showing = (changes: Partial<Bet>) => (): Answers => ({ "GET /bets/{id}": () => exampleBet(changes) });

export const SignsInToJoin: StoryObj = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: /Flat as a plate/ }));
    await userEvent.click(canvas.getByRole("button", { name: "Sign In to Join" }));
    await expect(signIn.mock.calls).toEqual([["/b/k3Jx9Qm2?pick=1"]]);
    await expect(canvas.queryByLabelText("Your name")).toBeNull();
  },
};

export const PopupBlocked: StoryObj = {
  parameters: { outside: { url, signIn: () => false } },
  async play(story) {
    await story.userEvent.click(await story.canvas.findByRole("button", { name: /Flat as a plate/ }));
    await story.userEvent.click(story.canvas.getByRole("button", { name: "Sign In to Join" }));
    await expect(story.canvas.getByRole("alert")).toHaveTextContent("You can do the same on Potluck.");
    await linking(/Continue on Potluck/, "/b/k3Jx9Qm2?pick=1")(story);
  },
};

export const RulingOpensPotluck: StoryObj = {
  parameters: {
    api: showing({ status: "pending", deadline: inHours(-1), viewer: exampleViewer({ isCreator: true }) }),
  },
  play: linking(/Resolve Now/, "/bet/bet_example/resolve"),
};

export const DisputeOpensPotluck: StoryObj = {
  parameters: {
    api: showing({
      status: "resolved",
      deadline: inHours(-1),
      winningOption: { id: 0, text: "Sky high" },
      viewer: exampleViewer({ option: 1, outcome: "lost", canAccept: true, canDispute: true }),
    }),
  },
  play: linking(/Accept or Dispute/, "/bet/bet_example/resolution"),
};

export const AddFundsAndComeBack: StoryObj = {
  render: () => (
    <WithAddFunds>
      {(onNeedsFunds) => <BetCard bet="k3Jx9Qm2" initialPick={1} onNeedsFunds={onNeedsFunds} />}
    </WithAddFunds>
  ),
  parameters: {
    api: (): Answers => ({
      ...showing({})(),
      "GET /auth/session": () => ({ user: exampleUser({ availableBalance: 2 }) }),
    }),
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Add Funds" }));
    await userEvent.click(await canvas.findByRole("button", { name: "Back to the Bet" }));
    await expect(canvas.getByRole("button", { name: /Flat as a plate/, pressed: true })).toBeVisible();
  },
};

export const WalletSignedOut: StoryObj = { render: () => <Wallet />, play: linking(/Continue on Potluck/, "/wallet") };

export const WithdrawalOpensPotluck: StoryObj = {
  render: () => <Wallet />,
  parameters: { api: (): Answers => ({ "GET /wallet": () => exampleWallet, "GET /wallet/trend": () => exampleTrend }) },
  play: linking(/Withdraw/, "/wallet/withdraw"),
};

export const FriendsSignedOut: StoryObj = {
  render: () => <Friends />,
  play: linking(/Continue on Potluck/, "/friends"),
};

const draft = { question: "Will it rise?", deadline: toLocalField(Date.now() + DAY_MS) };

export const CreateAsksToSignIn: StoryObj = {
  render: () => <CreateForm variant="quick" initial={draft} onCreated={fn()} />,
  async play({ canvas, userEvent }) {
    await waitFor(() => expect(sentTo("GET /auth/session")).toHaveLength(1));
    await userEvent.click(canvas.getByRole("button", { name: "Create Bet" }));
    await canvas.findByText("Sign in to create this bet");
    await expect(signIn).toHaveBeenCalledWith("/create-bet?question=Will+it+rise%3F&category=Other");
  },
};

export const Created: StoryObj = { render: () => <CreatedBet bet={exampleBet()} onAnother={fn()} /> };

export const SignsOutWithTheServerAway: StoryObj = {
  render: () => <PlayingAs onSignedOut={signedOut} />,
  parameters: { api: (): Answers => ({ "POST /auth/logout": lostConnection }) },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Sign out" }));
    await waitFor(() => expect(signedOut).toHaveBeenCalled());
  },
};
