import { expect, test } from "./fixtures.ts";
import { givenBet, givenClosed, givenRuled, inDays } from "./given.ts";
import { givenDisputed } from "./given-dispute.ts";
import { failUntilNextClick } from "./next-click.ts";
import { button, field, heading, link, rows, SERVER_AWAY } from "./screen.ts";

test("lists turn pages, and Back returns to the same one", async ({ newPerson }) => {
  const ana = await newPerson();
  const { page } = ana;
  for (let n = 1; n <= 11; n += 1) await givenBet(ana, [], { question: `Question ${n}?` });
  await page.goto("/dashboard");
  const questions = page.getByRole("tabpanel").getByRole("heading");
  await expect(page.getByRole("tab", { name: "Active Bets 11" })).toBeVisible();
  await expect(questions).toHaveCount(10);
  await button(page, "Older").click();
  await link(page, "Question 1?").click();
  await expect(page).toHaveTitle("Question 1? · Potluck");
  await page.goBack();
  await expect(questions).toHaveText(["Question 1?"]);

  await page.goto("/dashboard?page=9");
  await expect(page.getByText("Page 2 of 2")).toBeVisible();
});

test("the dashboard leads to the rulings, votes and results that wait for this person alone", async ({
  newPerson,
  newPlayer,
}) => {
  const [ana, ben, cy] = await Promise.all([newPerson({ device: "phone" }), newPlayer("Ben"), newPlayer("Cy")]);
  const picks: Parameters<typeof givenBet>[1] = [
    [ana, 0],
    [ben, 0],
    [cy, 1],
  ];
  const { page } = ana;
  const disputed = await givenBet(ben, picks, { question: "Disputed?" });
  await givenRuled(ben, disputed, 0);
  await givenDisputed(cy, disputed, 1);
  await givenClosed(ben, await givenBet(ben, picks, { question: "For Ben to rule?" }));
  await givenClosed(ana, await givenBet(ana, picks, { question: "Not known yet?", resolveBy: inDays(30) }));
  await givenClosed(ana, await givenBet(ana, picks, { question: "For Ana to rule?" }));
  await givenRuled(ben, await givenBet(ben, picks, { question: "Lost?" }), 1);
  await page.goto("/dashboard");
  await expect(rows(page, "Your turn")).toHaveText([
    /^Your turn to vote Disputed\? .* left$/,
    /^Your turn to accept or dispute Lost\? .* left$/,
    /^Your turn to resolve For Ana to rule\? .* left$/,
  ]);
  await expect(field(page, "Say it in one line")).toBeInViewport({ ratio: 1 });

  await link(page.getByRole("navigation", { name: "Main" }), "My Bets").tap();
  await page.getByRole("checkbox", { name: "Only bets that need me" }).tap();
  await expect(page.getByRole("rowheader")).toHaveText([/^Disputed\?/, /^Lost\?\s+You lost/, /^For Ana to rule\?/]);
  await page.goBack();
  await link(page, /^Your turn to resolve/).tap();
  await expect(heading(page, "Resolve Bet")).toBeVisible();
});

test("a phone's first screen shows an open bet, whose description has links", async ({ newPerson }) => {
  const ana = await newPerson({ device: "phone" });
  const { page } = ana;
  await givenBet(ana, [[ana, 0]], { description: "By the clock at example.com/time." });
  await page.goto("/dashboard");
  await expect(field(page, "Say it in one line")).toBeVisible();
  await expect(page.getByRole("tabpanel").getByText("Your pick")).toBeInViewport({ ratio: 1 });
  await link(page, "Will Sam be late?").tap();
  await expect(link(page, "example.com/time")).toHaveAttribute("href", "https://example.com/time");
  await expect(page.getByText("1 pick", { exact: true })).toBeVisible();
});

test("a list that failed to load is never shown as empty", async ({ newPerson, allowConsole }) => {
  allowConsole(/503/);
  const { page } = await newPerson();
  await page.route("**/api/bets/my?*", (route) => route.fulfill(SERVER_AWAY));
  await page.goto("/dashboard");
  const list = page.getByRole("tabpanel");
  await expect(list.getByRole("alert")).toContainText("Failed to fetch your bets");
  await expect(page.getByRole("alert").first()).toContainText("Failed to check which bets need you");
  await expect(page.getByText("No active bets")).toBeHidden();
  await failUntilNextClick(page);
  await button(list, "Try again").click();
  await expect(page.getByText("No active bets")).toBeVisible();
});

test("the quick form keeps what was typed until the bet exists", async ({ newPerson, allowConsole }) => {
  allowConsole(/429/);
  const { page } = await newPerson();
  await page.goto("/dashboard");
  await field(page, "Question").fill("Snow by Friday?");
  await button(page, "Create Bet").click();
  await expect(page.getByText("Please fill in all fields").first()).toBeVisible();

  const json = { error: "Too many requests. Wait a moment.", code: "rate_limited" };
  await page.route("**/api/bets", (route) => route.fulfill({ status: 429, json }), { times: 1 });
  await button(page, "1 week").click();
  await button(page, "Create Bet").click();
  await expect(page.getByRole("alert")).toContainText(json.error);
  await button(page, "Create Bet").click();
  await expect(heading(page, "Bet Created Successfully!")).toBeVisible();
  await expect(heading(page, "Snow by Friday?")).toBeVisible();
});

test("the keyboard can skip the navigation, and starts each new page at its content", async ({ newPerson }) => {
  const { page } = await newPerson();
  await page.goto("/dashboard");
  await expect(heading(page, "Hi, Ana")).toBeVisible();
  await page.keyboard.press("Tab");
  await expect(link(page, "Skip to content")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(link(page, "Take the Tutorial")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("/tutorial");
  await expect(page.getByRole("main")).toBeFocused();
});
