import { expect, test } from "./fixtures.ts";
import { givenBet, givenClosed, givenRuled } from "./given.ts";
import { failUntilNextClick, holdUntilNextClick } from "./next-click.ts";
import {
  balance,
  button,
  dialog,
  fact,
  field,
  heading,
  link,
  rows,
  SERVER_AWAY,
  SERVER_ERROR,
  toasts,
} from "./screen.ts";

test("a slip is undone, and the stake comes back", async ({ newPerson, newPlayer }) => {
  const { page } = await newPerson({ name: "Ben" });
  await page.goto(`/bet/${(await givenBet(await newPlayer())).id}`);
  await button(page, /^Yes\b/).click();
  await button(page, "Place My Bet").click();
  await expect(balance(page)).toContainText("$90.00");
  await expect(heading(page, "Your bet")).toBeHidden();
  await button(page, "Undo").click();
  await expect(balance(page)).toContainText("$100.00");
  await expect(page.getByText("Nobody has joined yet.")).toBeVisible();
});

test("cancelling refunds everyone, and keeps its reason through a failure", async ({ newPerson, allowConsole }) => {
  allowConsole(/500/);
  const ana = await newPerson();
  const { page } = ana;
  await page.goto(`/bet/${(await givenBet(ana, [[ana, 0]])).id}`);
  await page.route("**/cancel", (route) => route.fulfill(SERVER_ERROR), { times: 1 });
  await button(page, "Cancel bet").click();
  await field(page, "Reason").fill("Sam isn’t coming");
  await button(page, "Cancel bet and refund").click();
  await expect(page.getByRole("alert")).toHaveText(SERVER_ERROR.json.error);
  await button(page, "Cancel bet and refund").click();
  await expect(toasts(page)).toContainText("Bet canceled successfully!");
  await expect(page.getByText("“Sam isn’t coming”")).toBeVisible();
  await expect(balance(page)).toContainText("$100.00");
});

test("the creator edits, extends, closes and postpones", async ({ newPerson, allowConsole }) => {
  allowConsole(/40[09]/);
  const ana = await newPerson();
  const { page } = ana;
  const { id } = await givenBet(ana, [[ana, 0]], { deadline: "2033-01-10T17:00:00Z" });
  await page.goto(`/bet/${id}`);

  await button(page, "Edit").click();
  await page.getByRole("combobox", { name: "Category" }).selectOption("Work");
  await page.getByRole("combobox", { name: "Who sees it" }).selectOption("Everybody");
  await button(page, "Save").click();
  await expect(fact(page, "Who sees it")).toHaveText("Everybody");

  await button(page, "Extend deadline").click();
  for (const [typed, cause] of [
    ["2033-01-09T12:00", "only move later"],
    ["2033-12-01T12:00", "90 days"],
  ] as const) {
    await field(page, "New deadline").fill(typed);
    await button(page, "Move the date").click();
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(field(page, "New deadline")).toHaveValue(typed);
  }
  await button(page, "+1 day").click();
  await button(page, "Move the date").click();
  await expect(fact(page, "Deadline")).toContainText("Jan 11, 2033");

  await button(page, "Close betting").click();
  await button(dialog(page, "Close betting now?"), "Close betting").click();
  await expect(button(page, "Resolve Now")).toBeVisible();
  await button(page, "Not decided yet").click();
  await field(page, "Result expected").fill("2033-02-01T09:30");
  await button(page, "Move the date").click();
  await expect(fact(page, "Result expected")).toContainText("Feb 1, 2033");

  const bet = await ana.api("GET /bets/{id}", { params: { id } });
  expect(bet).toMatchObject({ status: "pending", category: "Work", visibility: "public" });
  expect([bet.deadline, bet.resolveBy].map(Date.parse)).toEqual([
    Date.UTC(2033, 0, 11, 17),
    Date.UTC(2033, 1, 1, 14, 30),
  ]);
});

test("a ruling is taken back once", async ({ newPerson, newPlayer }) => {
  const [ana, ben] = await Promise.all([newPerson(), newPlayer("Ben")]);
  const { page } = ana;
  const bet = await givenBet(ana, [
    [ana, 0],
    [ben, 1],
  ]);
  await givenRuled(ana, bet, 0);
  await page.goto(`/bet/${bet.id}/resolution`);
  await expect(balance(page)).toContainText("+$20.00 held");
  await button(page, "Take back ruling").click();
  await button(page, "Take it back").click();
  await expect(balance(page)).toHaveText("Available balance $90.00");

  await button(page, "Resolve Now").click();
  await page.getByRole("radio", { name: "Yes" }).check();
  await button(page, "Resolve Bet").click();
  await button(page, "Confirm ruling").click();
  await expect(page.getByText("Your winnings are held")).toBeVisible();
  await expect(button(page, "Take back ruling")).toBeHidden();
});

for (const hearsOfIt of [true, false]) {
  test(`a join at the last moment is shown before any money moves, when the page ${hearsOfIt ? "hears" : "does not hear"} of it`, async ({
    newPerson,
    newPlayer,
  }) => {
    const [ana, ben] = await Promise.all([newPerson(), newPlayer("Ben")]);
    const { page } = ana;
    const params = { id: (await givenBet(ana, [[ana, 0]])).id };
    await page.goto(`/bet/${params.id}/resolve`);
    await page.getByRole("radio", { name: "Yes" }).check();
    await button(page, "Close betting and resolve").click();
    await expect(rows(page, "Payouts")).toHaveText([/Ana.*\$10\.00/]);

    if (!hearsOfIt) await holdUntilNextClick(page, `**/api/bets/${params.id}`);
    await ben.api("POST /bets/{id}/join", { params, body: { optionIndex: 1 } });
    if (hearsOfIt) await expect(page.getByText("2 people", { exact: true })).toBeAttached();
    await expect(rows(page, "Payouts")).toHaveText([/Ana.*\$10\.00/]);
    await button(page, "Confirm ruling").click();
    await expect(page.getByRole("alert")).toContainText("the picks changed");
    await expect(rows(page, "Payouts")).toHaveText([/Ana.*\$20\.00/]);
    expect(await ana.api("GET /bets/{id}", { params })).toMatchObject({ status: "pending" });
    await button(page, "Confirm ruling").click();
    await expect(rows(page, "Winners")).toHaveText([/Ana.*\$20\.00/]);
  });
}

test("only the creator rules, and the result speaks to whoever looks", async ({ newPerson }) => {
  const [ana, ben] = await Promise.all([newPerson(), newPerson({ name: "Ben" })]);
  const bet = await givenBet(ana, [[ben, 1]]);
  await givenClosed(ana, bet);
  await ben.page.goto("/dashboard?tab=pending");
  await expect(ben.page.getByText("Waiting for Ana")).toBeVisible();
  await ben.page.goto(`/bet/${bet.id}/resolve`);
  await expect(heading(ben.page, "Only the creator can resolve this bet")).toBeVisible();

  await ana.page.goto("/dashboard?tab=pending");
  await link(ana.page, "Resolve Now").click();
  await ana.page.getByRole("radio", { name: /Yes.*everyone is refunded/ }).check();
  await button(ana.page, "Resolve Bet").click();
  await button(ana.page, "Confirm ruling").click();
  await expect(ana.page.getByText("You had no stake in this one.")).toBeVisible();

  await ben.page.reload();
  await expect(heading(ben.page, "You were refunded")).toBeVisible();
  await expect(ben.page.getByText("No winners for this bet")).toBeVisible();
  await expect(balance(ben.page)).toContainText("$100.00");
});

test("a bet that does not exist is told apart from one that failed to load", async ({
  page,
  newPlayer,
  allowConsole,
}) => {
  allowConsole(/404|503/);
  await page.goto("/b/nosuchcode");
  await expect(heading(page, "Bet not found")).toBeVisible();

  const bet = await givenBet(await newPlayer());
  await page.route("**/api/bets/*", (route) => route.fulfill(SERVER_AWAY));
  await page.goto(bet.shareUrl);
  await expect(page.getByText("Failed to load bet details. Please try again.")).toBeVisible();
  await failUntilNextClick(page);
  await button(page, "Try again").click();
  await expect(heading(page, bet.question)).toBeVisible();
});
