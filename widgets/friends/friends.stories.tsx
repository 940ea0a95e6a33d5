import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, waitFor } from "storybook/test";
import { examplePerson, inHours } from "../../.storybook/examples.ts";
import { type Answers, lostConnection, noAnswerYet, sentTo } from "../../.storybook/story-host.tsx";
import type { Friend, FriendList } from "../../api/contract/schemas/friends.ts";
import Friends from "./friends.tsx";

const named = (name: string) => ({ ...examplePerson(name), username: name.toLowerCase().replace(" ", "") });
const onePage = (total: number) => ({ total, page: 1, totalPages: Math.min(total, 1) });

const friends: Friend[] = [
  { ...named("Basil Pesto"), isOnline: true, lastActive: inHours(0), betsCompleted: 12 },
  { ...named("Ginger Snap"), isOnline: false, lastActive: inHours(-0.26), betsCompleted: 1 },
  { ...named("Rye Toast"), isOnline: false, lastActive: inHours(-200), betsCompleted: 0 },
];

const listOf = (all: Friend[], shown = all): FriendList => ({
  friends: shown,
  counts: { all: all.length, online: all.filter(({ isOnline }) => isOnline).length, recent: all.length },
  ...onePage(shown.length),
});

const friendsApi =
  (changes: Answers = {}) =>
  (): Answers => ({
    "GET /friends": ({ query }) => listOf(friends, query?.filter === "online" ? friends.slice(0, 1) : friends),
    "GET /friends/requests": () => ({
      received: [{ ...named("Pepper Mill"), sentAt: inHours(-2) }],
      sent: [{ ...named("Clove Hitch"), sentAt: inHours(-50) }],
    }),
    "GET /friends/blocks": () => ({ people: [named("Sour Grape")], ...onePage(1) }),
    "GET /friends/search": ({ query }) => ({
      people: query.search === "sa" ? [{ ...named("Sage Leaf"), friendshipStatus: null, askedYou: false }] : [],
      more: false,
    }),
    "POST /friends/requests": () => ({ friendshipStatus: "pending" }),
    "POST /friends/links": () => ({
      url: "https://potluck.example/invite/token",
      sendTo: "+1 415 555 0100",
      smsUrl: "sms:+14155550100",
      whatsAppUrl: "https://wa.me/14155550100",
    }),
    "GET /bets/my": () => ({ bets: [], ...onePage(0) }),
    ...changes,
  });

const meta = {
  title: "Friends",
  component: Friends,
  args: { onCreateBet: fn(), onChallenge: fn(), onNeedsSignIn: fn() },
  parameters: { api: friendsApi(), width: 760 },
} satisfies Meta<typeof Friends>;
export default meta;
type Story = StoryObj<typeof meta>;

const showing = (text: string, changes: Answers): Story => ({
  parameters: { api: friendsApi(changes) },
  play: ({ canvas }) => waitFor(() => expect(canvas.getByText(text)).toBeInTheDocument()),
});

const pressing = (name: string, text: string): Story => ({
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name }));
    await expect(await canvas.findByText(text)).toBeVisible();
  },
});

export const Everyone = showing("Last active 15 min ago · 1 bet completed", {});
export const Empty = showing("Invite some friends to get started.", {
  "GET /friends": () => listOf([]),
  "GET /friends/requests": () => ({ received: [], sent: [] }),
  "GET /friends/blocks": () => ({ people: [], ...onePage(0) }),
});
export const Loading = showing("Loading your friends...", { "GET /friends": noAnswerYet });
export const Unreachable = showing("Failed to load your friends", { "GET /friends": lostConnection });
export const SignedOut = showing("Log in to see your friends", { "GET /auth/session": () => ({ user: null }) });
export const Removing = pressing("Remove: Rye Toast", "Remove Rye Toast?");
export const NoBetToInviteTo = pressing("Invite to Bet: Rye Toast", "No open bets");

export const Online: Story = {
  async play({ canvas, userEvent, args }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Online (1)" }));
    await waitFor(() => expect(canvas.queryByText("Rye Toast")).toBeNull());
    await userEvent.click(canvas.getByRole("button", { name: "Create Bet: Basil Pesto" }));
    await expect(args.onCreateBet).toHaveBeenCalledWith(friends[0]);
  },
};

export const Searching: Story = {
  async play({ canvas, userEvent }) {
    const box = await canvas.findByRole("searchbox");
    await userEvent.type(box, " s{Enter}");
    await expect(box).toHaveAccessibleDescription("Enter at least 2 characters to search");
    await userEvent.type(box, "ax{Enter}");
    await canvas.findByText("Try adjusting your search.");
    await userEvent.type(box, "{Backspace}{Enter}");
    await userEvent.click(await canvas.findByRole("button", { name: "Add Friend: Sage Leaf" }));
    await canvas.findByText("Friend request sent to Sage Leaf");
  },
};

export const InvitingByPhone: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Invite Friends" }));
    await userEvent.type(canvas.getByLabelText("Phone number"), "415 555 0100{Enter}");
    await expect(await canvas.findByRole("link", { name: "Text Message" })).toHaveAttribute("href", "sms:+14155550100");
    await expect(sentTo("POST /friends/links")).toMatchObject([{ body: { phone: "415 555 0100" } }]);
  },
};
