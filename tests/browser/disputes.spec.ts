import type { Page } from "@playwright/test";
import type { Player } from "../support/player.ts";
import { expect, test } from "./fixtures.ts";
import { givenBet, givenRuled } from "./given.ts";
import { givenDisputed, givenVote } from "./given-dispute.ts";
import { balance, button, field, heading, link, rows, SERVER_ERROR } from "./screen.ts";

const vote = (page: Page) => page.getByRole("region", { name: "The vote" });
const verdict = (page: Page) => page.getByRole("region", { name: "The verdict" });
const reason = (page: Page) => field(page, "Why is the ruling wrong?");

/** The creator picked Yes and ruled for it. The others picked No. */
async function givenHeld(creator: Player, ...losers: Player[]) {
  const bet = await givenBet(creator, [[creator, 0], ...losers.map((loser): [Player, number] => [loser, 1])]);
  await givenRuled(creator, bet, 0, "He came at ten past");
  return bet;
}

async function castVote(page: Page, choice: RegExp, opener = "Cast your vote") {
  await button(page, opener).click();
  await page.getByRole("radio", { name: choice }).check();
  await button(page, "Vote").click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

test("a ruling is upheld when a loser backs it", async ({ newPerson, newPlayer }) => {
  const [ana, ben, cy] = await Promise.all([newPerson(), newPlayer("Ben"), newPerson({ name: "Cy", device: "phone" })]);
  const bet = await givenHeld(ana, ben, cy);
  await ana.page.goto(`/bet/${bet.id}/resolution`);
  await expect(heading(ana.page, "You Won!")).toBeVisible();
  await givenDisputed(ben, bet, 1, "The clock is fast");
  await expect(ana.page.getByText("Your $30.00 is held")).toBeVisible();
  await expect(vote(ana.page)).toContainText(/He came at ten past.*The clock is fast/);
  await expect(vote(ana.page)).toContainText("If it ended now, everyone would be refunded");

  await cy.page.goto("/dashboard?tab=pending");
  await link(cy.page, "Vote Now").click();
  await button(cy.page, "Vote Now").click();
  await expect(vote(cy.page)).toBeFocused();
  await castVote(cy.page, /^None of these/);
  await expect(rows(ana.page, "Votes")).toHaveText([/Yes.*1 vote.*Your vote/, /No.*1 vote/, /None of these.*1 vote/]);
  await castVote(cy.page, /^Yes/, "Change your vote");
  await expect(vote(ana.page)).toContainText("If it ended now, the ruling would stand");
  await expect(rows(ana.page, "Timeline").first()).toContainText("Cy voted for “Yes”");
  await expect(balance(ana.page)).toContainText("+$30.00 held");

  await button(ana.page, "Cast your vote").click();
  await expect(ana.page.getByText("Yours is the last vote")).toBeVisible();
  await button(ana.page, "Vote").click();
  for (const { page } of [ana, cy]) await expect(verdict(page)).toContainText("The ruling was upheld");
  await expect(balance(ana.page)).toHaveText("Available balance $120.00");
  await button(ana.page, "Older").click();
  await expect(rows(ana.page, "Timeline").last()).toContainText("Ana created the bet");
});

test("a ruling is overturned, and the form loses nothing on the way", async ({
  newPerson,
  newPlayer,
  allowConsole,
}) => {
  allowConsole(/500/);
  const [ana, ben] = await Promise.all([newPlayer(), newPerson({ name: "Ben", device: "phone" })]);
  const { page } = ben;
  const bet = await givenHeld(ana, ben);
  await page.goto(`/bet/${bet.id}`);
  await button(page, "Dispute result").click();
  await button(page, "Start the vote").click();
  await expect(page.getByRole("alert")).toHaveText([/choose what won/, /say why/]);
  await page.getByRole("radio", { name: /^No You/ }).check();
  await reason(page).fill("He was <b>early</b>");

  await page.goto(`/bet/${bet.id}/resolution`);
  await page.route("**/dispute", (route) => route.fulfill(SERVER_ERROR));
  await button(page, "Dispute result").click();
  await button(page, "Start the vote").click();
  await expect(page.getByRole("alert")).toHaveText(SERVER_ERROR.json.error);
  await page.unrouteAll();
  await button(page, "Start the vote").click();
  await expect(vote(page)).toContainText("Ben says that “No” wonHe was <b>early</b>");

  await givenVote(ana, bet, 1);
  await button(page, "View Results").click();
  await expect(heading(page, "You Won!")).toBeVisible();
  await expect(verdict(page)).toContainText("The ruling was overturned");
  await expect(rows(page, "Winners")).toHaveText([/Ben.*\$20\.00/]);
  await expect(balance(page)).toHaveText("Available balance $110.00");
});

test("everyone is refunded when each side has only its own word", async ({ newPerson, newPlayer }) => {
  const [ana, ben, cy] = await Promise.all([newPlayer(), newPlayer("Ben"), newPerson({ name: "Cy" })]);
  const { page } = cy;
  const dee = await newPlayer("Dee");
  const bet = await givenBet(ana, [
    [ana, 0],
    [dee, 0],
    [ben, 1],
    [cy, 1],
  ]);
  await givenRuled(ana, bet, 0);
  await page.goto(`/bet/${bet.id}`);
  await button(page, "Dispute result").click();
  await reason(page).fill("I have a photo");
  await givenDisputed(ben, bet, 1);
  await expect(page.getByText("You had written: “I have a photo”")).toBeVisible();
  await button(page, "Discard").click();
  await expect(page.getByText("Someone else disputed this first")).toBeHidden();

  for (const winner of [ana, dee]) await givenVote(winner, bet, 0);
  await castVote(page, /^No You/);
  await expect(verdict(page)).toContainText(/Everyone was refunded.*only from people who win by it/);
  await expect(balance(page)).toHaveText("Available balance $100.00");
  await expect(rows(page, "Timeline").first()).toContainText("Cancelled: the vote settled nothing");
});

test("a ruling that nobody wins can be accepted or disputed when its author plays", async ({
  newPerson,
  newPlayer,
}) => {
  const [ana, ben] = await Promise.all([newPlayer(), newPerson({ name: "Ben", device: "phone" })]);
  const bet = await givenBet(
    ana,
    [
      [ana, 0],
      [ben, 1],
    ],
    { outcomes: ["Yes", "No", "Never came"] },
  );
  await givenRuled(ana, bet, 2);
  await ben.page.goto(`/bet/${bet.id}`);
  await expect(button(ben.page, "Dispute result")).toBeVisible();
  await ben.page.goto(`/bet/${bet.id}/resolution`);
  await expect(ben.page.getByText("Your refund is held")).toBeVisible();
  await button(ben.page, "Accept result").click();
  await expect(ben.page.getByText("You were refunded")).toBeVisible();
});
