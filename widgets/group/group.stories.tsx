import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { cast, exampleBet, exampleListItem, examplePerson, exampleViewer, inHours } from "../../.storybook/examples.ts";
import { type Answers, lostConnection, noAnswerYet } from "../../.storybook/story-host.tsx";
import { ApiError } from "../../api/contract/api-error.ts";
import type { Person } from "../../api/contract/schemas/accounts.ts";
import type { Group as GroupData, GroupTableRow } from "../../api/contract/schemas/groups.ts";
import Group from "./group.tsx";

const season = { id: "ssn_1", name: "Spring", startedAt: inHours(-900), endedAt: null };

const group: GroupData = {
  id: "grp_1",
  code: "Vb7Lq2Xw9Rt4",
  name: "The supper club",
  role: "member",
  muted: false,
  canCreate: true,
  memberCount: 41,
  openBets: 2,
  isPublic: true,
  membersOnly: false,
  onlyOrganisersCreate: false,
  holdHours: null,
  inviteCode: null,
  inviteUrl: null,
  season,
  createdAt: inHours(-900),
};

const row = (person: Person, place: number): GroupTableRow => ({
  ...person,
  rank: place + 1,
  netWinnings: 1200 - place * 45.5,
  wins: 40 - place,
  losses: place,
  provisional: 0,
});

const bets = [
  exampleListItem({ viewer: exampleViewer({ option: 0, stake: 10 }) }),
  exampleListItem({ id: "bet_2", shareCode: "second", question: "Who brings dessert?" }),
];

const groupApi =
  (changes: Answers = {}) =>
  (): Answers => ({
    "GET /groups/{id}": () => ({ group }),
    "GET /groups/{id}/bets": () => ({ bets, total: 2, page: 1, totalPages: 1 }),
    "GET /groups/{id}/table": () => ({
      season,
      rows: [...cast, examplePerson("Wolfeschlegelsteinhausenbergerdorff".repeat(2))].map(row),
      you: row(examplePerson("Sage Leaf"), 36),
      total: 41,
      page: 1,
      totalPages: 5,
    }),
    "GET /bets/{id}": () => exampleBet({ question: "Who brings dessert?", viewer: exampleViewer() }),
    ...changes,
  });

const meta = {
  title: "Group",
  component: Group,
  args: { group: group.code },
  parameters: { api: groupApi(), outside: { url: "https://potluck.example", signIn: fn(() => true) } },
} satisfies Meta<typeof Group>;
export default meta;
type Story = StoryObj<typeof meta>;

const showing = (text: string | RegExp, changes: Answers): Story => ({
  parameters: { api: groupApi(changes) },
  play: async ({ canvas }) => expect(await canvas.findByText(text)).toBeInTheDocument(),
});

export const BetsAndTable: Story = {
  async play({ canvas, userEvent }) {
    const bet = await canvas.findByRole("button", { name: /Who brings dessert/ });
    await userEvent.click(bet);
    await expect(await canvas.findByRole("heading", { name: "Who brings dessert?" })).toBeVisible();
    await userEvent.click(canvas.getByRole("button", { name: "Back to the Group" }));
    await expect(bet).toHaveFocus();
  },
};

export const TableWithYourRowFromAnotherPage: Story = {
  args: { show: "table" },
  async play({ canvas }) {
    await expect(await canvas.findByRole("row", { current: true })).toHaveTextContent("37Sage Leaf (you)");
    await expect(canvas.queryByText("Open bets")).toBeNull();
  },
};

export const NoOpenBets: Story = {
  ...showing(/No bet is open/, { "GET /groups/{id}/bets": () => ({ bets: [], total: 0, page: 1, totalPages: 0 }) }),
  args: { show: "bets" },
};

export const PrivateToAVisitor = showing("For members only", {
  "GET /auth/session": () => ({ user: null }),
  "GET /groups/{id}": () => Promise.reject(new ApiError(404, { error: "There is no such group", code: "not_found" })),
});

export const Loading = showing("Loading the group...", { "GET /groups/{id}": noAnswerYet });

export const Offline = showing("Failed to load the group", { "GET /groups/{id}": lostConnection });
