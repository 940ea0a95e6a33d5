import { expect, test } from "./fixtures.ts";
import { givenBet, givenClosed, givenRuled } from "./given.ts";
import { button, heading, link, rows, SERVER_AWAY } from "./screen.ts";

const tab = (page, name: string) => page.getByRole("tab", { name, exact: true });

test("Popular and the landing page rank the bets that a person may find", async ({
  newServer,
  newPlayer,
  newPerson,
}) => {
  const server = await newServer();
  const [ben, cleo, dev] = await Promise.all(["Ben", "Cleo", "Dev"].map((name) => newPlayer(name, server)));
  const ana = await newPerson({ server });
  const { page } = ana;
  await page.goto("/");
  await expect(heading(page, "Need an idea?")).toBeVisible();
  await page.goto("/popular");
  await expect(page.getByText("No Popular Bets")).toBeVisible();

  const visibility = "public";
  await givenBet(
    ben,
    [
      [ben, 0],
      [cleo, 1],
      [dev, 1],
    ],
    { visibility, question: "Hot?" },
  );
  const rich = await givenBet(ben, [[ben, 0]], { visibility, question: "Rich?", wager_amount: 50, category: "Work" });
  await givenClosed(ben, await givenBet(ben, [[cleo, 0]], { visibility, question: "Closed?" }));
  await givenBet(ben, [], { visibility, question: "New?" });
  await givenBet(ben, [], { visibility: "link", question: "Secret?" });
  await givenBet(
    ana,
    [
      [ana, 0],
      [dev, 0],
    ],
    { visibility: "link", question: "Mine?" },
  );

  const questions = page.getByRole("tabpanel").getByRole("heading");
  const card = (question) => page.getByRole("listitem").filter({ has: heading(page, question) });
  await expect(questions).toHaveText(["Hot?", "Mine?", "Closed?", "Rich?", "New?"]);
  await expect(page.getByText("Hot", { exact: true })).toHaveCount(1);
  await expect(link(card("Closed?"), "Join Bet")).toBeHidden();
  await expect(link(card("Mine?"), "Join Bet")).toBeHidden();
  await tab(page, "Recent").click();
  await expect(questions).toHaveText(["Mine?", "New?", "Closed?", "Rich?", "Hot?"]);
  await tab(page, "Highest Stakes").click();
  await expect(questions.first()).toHaveText("Rich?");
  await tab(page, "Most Active").click();
  await expect(questions.first()).toHaveText("Hot?");

  await button(page, "Filter").click();
  await page.getByLabel("Category").selectOption("Work");
  await page.getByLabel("Timeframe").selectOption("today");
  await expect(questions).toHaveText(["Rich?"]);
  await link(page, "Join Bet").click();
  await expect(page).toHaveURL(`/bet/${rich.id}`);
  await page.goBack();
  await expect(button(page, "Filter (2)")).toBeVisible();
  await expect(questions).toHaveText(["Rich?"]);

  await page.goto("/");
  await expect(page.locator("#popular h3")).toHaveText(["Hot?", "Closed?", "Rich?"]);
  await link(card("Rich?"), "Join Bet").click();
  await expect(page).toHaveURL(`/b/${rich.shareCode}`);
});

test("a feed that failed says why, and a page past the end leads back", async ({ newPerson, allowConsole }) => {
  allowConsole(/503/);
  const ana = await newPerson();
  const { page } = ana;
  await givenBet(ana, [], { question: "Back again?" });
  await page.route("**/api/bets/popular?*", (route) => route.fulfill(SERVER_AWAY));
  await page.goto("/popular?filter=recent&page=99");
  await expect(page.getByRole("alert")).toContainText("Error: The database is away.");
  await expect(button(page, "Try again")).toBeVisible();
  await expect(page.getByText("No Popular Bets")).toBeHidden();
  await page.unrouteAll();
  await page.reload();
  await expect(heading(page, "Back again?")).toBeVisible();
});

test("each tab of My Bets says when it is empty", async ({ newPerson }) => {
  const { page } = await newPerson({ device: "phone" });
  await page.goto("/my-bets");
  await expect(link(page, "Create Your First Bet")).toBeVisible();
  for (const name of ["Active", "Pending", "Resolved", "Cancelled"]) {
    await tab(page, name).click();
    await expect(page.getByText(`No ${name.toLowerCase()} bets`)).toBeVisible();
  }
});

test("My Bets sums up, sorts by status, searches and leads to the next step", async ({ newPerson, newPlayer }) => {
  const [ana, ben] = await Promise.all([newPerson(), newPlayer("Ben")]);
  const { page } = ana;
  const given = (creator, question, wager_amount = 10) =>
    givenBet(
      creator,
      [
        [ana, 0],
        [ben, 1],
      ],
      { question, wager_amount },
    );
  await givenBet(ana, [], { question: "100% sure?", category: "Sports" });
  const [mine, won] = [await given(ana, "Mine to rule?"), await given(ana, "Won?", 25)];
  await givenClosed(ana, mine);
  await givenRuled(ana, won, 0);
  await givenClosed(ben, await given(ben, "Ben's to rule?"));
  const disputed = await given(ben, "Fair?");
  await givenRuled(ben, disputed, 1);
  await ana.api("POST /bets/{id}/dispute", {
    params: { id: disputed.id },
    body: { reason: "It was yes", optionIndex: 0 },
  });
  await ana.api("POST /bets/{id}/cancel", { params: { id: (await given(ana, "Off?")).id }, body: {} });

  await page.goto("/my-bets");
  await expect(rows(page, "Your figures")).toContainText([
    "Total Bets 6",
    "Active Bets 1",
    "Completed Bets 1",
    "Total Winnings +$15.00",
  ]);
  const [questions, columns] = [page.getByRole("rowheader"), page.getByRole("columnheader")];
  await expect(columns).toHaveText(["Bet Question", "Date", "Amount", "Status", "Category", "Actions"]);
  await tab(page, "Pending").click();
  await expect(questions).toHaveText([
    "Fair? Disputed Held for a vote",
    "Ben's to rule? Waiting for Ben",
    "Mine to rule? Your turn to resolve",
  ]);
  await expect(columns).toHaveCount(5);
  await expect(link(page, "Resolve")).toHaveAttribute("href", `/bet/${mine.id}/resolve`);
  await tab(page, "Resolved").click();
  await expect(questions).toHaveText(["Won? You won $50.00"]);
  await expect(link(page, "Results")).toHaveAttribute("href", `/bet/${won.id}/resolution`);
  await tab(page, "Cancelled").click();
  await expect(questions).toHaveText(["Off? Refunded"]);

  const search = page.getByRole("searchbox");
  await search.fill("% S");
  await tab(page, "All").click();
  await expect(questions).toHaveText(["100% sure?"]);
  await link(page, "View").click();
  await expect(page).toHaveTitle("100% sure? · Potluck");
  await page.goBack();
  await expect(search).toHaveValue("% S");
  await expect(page.getByRole("option")).toHaveText(["All categories", "Sports", "Other"]);
  await page.getByLabel("Category").selectOption("Other");
  await button(page, "Clear filters").click();
  await expect(search).toHaveValue("");
  await expect(questions).toHaveCount(6);
});
