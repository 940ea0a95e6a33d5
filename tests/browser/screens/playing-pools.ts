import { limits } from "../../../api/contract/limits.ts";
import { givenPool, givenPoolRuled, givenResults, weekend } from "../given-pool.ts";
import { button } from "../screen.ts";
import { longest, type Screen, type Screens } from "../screen-table.ts";

const questions = weekend.map((question) => ({
  ...question,
  question: longest(limits.questionLength),
  round: longest(limits.roundLength, question.round),
  ...(question.outcomes?.length === 2 && { outcomes: [..."AB"].map((letter) => longest(limits.optionLength, letter)) }),
}));

/** A pool that one of the two runs, and in which the other has picked the losers. */
const pool =
  (path: string, { memberRuns = false, isRuled = false } = {}): Screen["url"] =>
  async ({ member, rival }) => {
    const [creator, player] = memberRuns ? [member, rival] : [rival, member];
    const { group } = await creator.api("POST /groups", { body: { name: longest(limits.nameLength), isPublic: true } });
    const bet = await givenPool(creator, [[player, 1]], { questions, groupId: group.id });
    if (isRuled) {
      const params = { id: bet.id };
      const { token } = await creator.api("POST /auth/guest", { body: { name: "Winner" } });
      await creator.api("POST /bets/{id}/join", { params, body: {}, token });
      await creator.api("PUT /bets/{id}/picks", { params, body: { picks: { 0: 0 } }, token });
    }
    await (isRuled ? givenPoolRuled(creator, bet) : givenResults(creator, bet, { 0: 0 }));
    return path.replace(":id", bet.id).replace(":shareCode", bet.shareCode);
  };

export const screens: Screens = {
  "/b/:shareCode pool": {
    as: "visitor",
    url: pool("/b/:shareCode"),
    shows: "0 of 9 picked",
    steps: [(page) => button(page, "Join and make your picks").click()],
  },
  "/bet/:id pool": {
    as: "member",
    url: pool("/bet/:id"),
    shows: "0 of 4 picked",
    steps: [
      async (page) => {
        await button(page, "Previous round").click();
        await button(page, "All picks").click();
      },
      (page) => page.getByRole("tab", { name: "Table" }).click(),
    ],
  },
  "/bet/:id running a pool": {
    as: "member",
    url: pool("/bet/:id", { memberRuns: true }),
    shows: "Postpone a question",
    steps: [(page) => button(page, "Postpone a question").click()],
  },
  "/bet/:id/resolve pool": {
    as: "member",
    url: pool("/bet/:id/resolve", { memberRuns: true }),
    shows: "Paste results",
    steps: [
      async (page) => {
        await page.getByText("Paste results").click();
        await button(page, "Void").first().click();
        await button(page, "Tie").first().click();
      },
    ],
  },
  "/bet/:id/resolution pool": {
    as: "member",
    url: pool("/bet/:id/resolution", { isRuled: true }),
    shows: "Dispute result",
    steps: [(page) => button(page, "Dispute result").click()],
  },
};
