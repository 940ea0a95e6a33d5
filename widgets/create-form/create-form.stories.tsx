import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, spyOn, waitFor } from "storybook/test";
import { cast, exampleBet, exampleUser } from "../../.storybook/examples.ts";
import { type Answers, lostConnection, sentTo } from "../../.storybook/story-host.tsx";
import { ApiError } from "../../api/contract/api-error.ts";
import { DAY_MS } from "../../api/contract/durations.ts";
import { toLocalField } from "../bet-draft/local-time.ts";
import CreateForm from "./create-form.tsx";

const created = { betId: "bet_example", bet: exampleBet() };
const filled = {
  question: "Will Basil's soufflé rise on Saturday?",
  options: ["Sky high", "", "Flat as a plate"],
  deadline: toLocalField(Date.now() + 2 * DAY_MS),
  evidenceRequirement: "A photo, straight from the oven",
  pick: 2,
};

const meta = {
  title: "Create form",
  component: CreateForm,
  args: { onCreated: fn(), onNeedsFunds: fn(), onNeedsSignIn: fn() },
  parameters: { api: (): Answers => ({ "POST /bets": () => created }), width: 720 },
} satisfies Meta<typeof CreateForm>;
export default meta;
type Story = StoryObj<typeof meta>;
type Play = NonNullable<Story["play"]>;

const press = async (
  { canvas, userEvent }: Pick<Parameters<Play>[0], "canvas" | "userEvent">,
  ...names: string[]
): Promise<void> => {
  for (const name of names) await userEvent.click(await canvas.findByRole("button", { name }));
};

export const Full: Story = {};

export const Quick: Story = { args: { variant: "quick" } };

export const Preview: Story = { args: { initial: filled }, play: (story) => press(story, "Preview Bet") };

export const MissingAnswers: Story = {
  async play(story) {
    await press(story, "Preview Bet");
    const question = story.canvas.getByLabelText("Question");
    await waitFor(() => expect(question).toHaveFocus());
    await expect(story.canvas.getAllByRole("alert")).toHaveLength(4);
    await story.userEvent.type(question, "Rain?");
    await expect(question).not.toHaveAttribute("aria-invalid");
  },
};

export const OptionLimits: Story = {
  args: { variant: "quick" },
  async play(story) {
    await press(story, "Remove option 1");
    await expect(story.canvas.getByText("Minimum 2 options required")).toBeVisible();
    await press(story, "Add Option", "Add Option", "Add Option", "Add Option");
    await expect(story.canvas.getByText("Maximum 5 options allowed")).toBeVisible();
    await press(story, "Make it a list");
    const list = await story.canvas.findByRole("textbox", { name: "Options" });
    await expect(list).toHaveFocus();
    await expect(list).toHaveValue("Yes\nNo\n");
  },
};

export const SwitchingKinds: Story = {
  args: { initial: filled },
  async play(story) {
    const { canvas, userEvent } = story;
    const choose = async (name: RegExp): Promise<void> => userEvent.click(await canvas.findByRole("radio", { name }));
    await press(story, "More ways to bet");
    await choose(/^Closest number/);
    await userEvent.type(canvas.getByLabelText(/^Unit/), "cm");
    await userEvent.type(await canvas.findByLabelText("Your guess"), "7,5");
    await choose(/^A few options/);
    await expect(canvas.getByLabelText("Option 3")).toHaveValue("Flat as a plate");
    await choose(/^Closest number/);
    await press(story, "Preview Bet");
    await expect(await canvas.findByText("7.5 cm")).toBeVisible();
  },
};

const friends = cast.map((person) => ({
  ...person,
  username: person.avatar.toLowerCase(),
  isOnline: false,
  lastActive: new Date().toISOString(),
  betsCompleted: 0,
}));
const counts = { all: friends.length, online: 0, recent: 0 };

export const JudgeWhoIsTheOpponent: Story = {
  args: { initial: { ...filled, stakeRule: "challenge", opponent: cast[1] } },
  parameters: {
    api: (): Answers => ({
      "GET /friends": () => ({ friends, counts, total: friends.length, page: 1, totalPages: 1 }),
    }),
  },
  async play(story) {
    await press(story, "Name a judge", "Basil Pesto @bp", "Preview Bet");
    const judge = story.canvas.getByLabelText("Judge");
    await expect(judge).toHaveValue("Basil Pesto");
    await expect(judge).toHaveAccessibleDescription(/your opponent cannot be the judge/);
  },
};

export const ChallengeWhileSignedOut: Story = {
  args: { variant: "quick", initial: { stakeRule: "challenge" } },
  parameters: { api: (): Answers => ({ "GET /auth/session": () => ({ user: null }) }) },
  async play({ canvas }) {
    await expect(await canvas.findByText(/^Sign in to choose someone/)).toBeVisible();
    await expect(sentTo("GET /friends")).toEqual([]);
  },
};

export const RetriedAfterALostAnswer: Story = {
  args: { initial: filled },
  parameters: { api: (): Answers => ({ "POST /bets": lostConnection }) },
  async play({ mount, ...story }) {
    await mount(<CreateForm key="before a reload" {...story.args} />);
    await press(story, "Preview Bet", "Edit Bet", "Preview Bet", "Create Bet");
    await story.canvas.findByText(/Network error/);
    const [first] = sentTo("POST /bets");
    await mount(<CreateForm key="after a reload" {...story.args} />);
    await press(story, "Preview Bet", "Create Bet");
    await story.canvas.findByText(/Network error/);
    const second = sentTo("POST /bets").at(-1);
    await expect(second).not.toBe(first);
    await expect(first?.body).toMatchObject({ outcomes: ["Sky high", "Flat as a plate"], pick: 1 });
    await expect(second).toEqual(first);
  },
};

const refusing = (status: number, code: string, error: string, field?: string) => (): Answers => ({
  "GET /auth/session": () => ({ user: exampleUser({ availableBalance: 4 }) }),
  "POST /bets": () => Promise.reject(new ApiError(status, { error, code, field })),
});

export const RefusedAtAField: Story = {
  args: { initial: filled },
  parameters: { api: refusing(400, "invalid", "Deadline must be in the future", "deadline") },
  async play(story) {
    await press(story, "Preview Bet", "Create Bet");
    await expect(await story.canvas.findByLabelText(/^Deadline/)).toHaveAccessibleDescription(/in the future/);
    await expect(story.canvas.getByLabelText("Question")).toHaveValue(filled.question);
  },
};

export const ShortOfMoney: Story = {
  args: { initial: filled },
  parameters: { api: refusing(409, "insufficient_funds", "Insufficient funds.") },
  async play(story) {
    await press(story, "Preview Bet", "Create Bet", "Add Funds");
    await expect(story.args.onNeedsFunds).toHaveBeenCalledWith({ shortfall: 6 });
  },
};

export const ShortOfMoreThanTheWeekAllows: Story = {
  args: { initial: filled },
  parameters: {
    api: () => ({
      ...refusing(409, "insufficient_funds", "Insufficient funds.")(),
      "GET /auth/session": () => ({
        user: { ...exampleUser(), availableBalance: 4, topUpLimit: { weekly: 6, left: 6, covers: 5.7, moreAt: null } },
      }),
    }),
  },
  async play(story) {
    await press(story, "Preview Bet", "Create Bet");
    await story.canvas.findByText(/Insufficient funds/);
    await expect(story.canvas.queryByRole("button", { name: "Add Funds" })).toBeNull();
  },
};

export const KeptAcrossAReload: Story = {
  async play({ mount, userEvent, args }) {
    const before = await mount(<CreateForm key="before" {...args} />);
    await userEvent.type(before.getByLabelText("Question"), "Rain?");
    const after = await mount(<CreateForm key="after" {...args} />);
    await expect(after.getByLabelText("Question")).toHaveValue("Rain?");
  },
};

export const WithStorageBlocked: Story = {
  args: { variant: "quick" },
  beforeEach() {
    const blocked = spyOn(window, "sessionStorage", "get").mockImplementation(() => {
      throw new DOMException("Access is denied", "SecurityError");
    });
    return () => blocked.mockRestore();
  },
  async play(story) {
    await story.userEvent.type(story.canvas.getByLabelText("Question"), "Rain?");
    await press(story, "Tomorrow", "Create Bet");
    await waitFor(() => expect(story.args.onCreated).toHaveBeenCalledOnce());
  },
};
