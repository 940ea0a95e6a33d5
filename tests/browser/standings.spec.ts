import { createClient } from "../../api/contract/client.ts";
import { makeFriends } from "../support/friends.ts";
import { expect, test } from "./fixtures.ts";
import { givenBet, givenRuled, inDays } from "./given.ts";
import { failUntilNextClick } from "./next-click.ts";
import { button, fact, field, heading, link, rows, SERVER_AWAY, toasts } from "./screen.ts";

test("standings follow a ruling, and lead to a profile and a new friend", async ({
  newPerson,
  newPlayer,
  allowConsole,
}) => {
  const [ana, ben, cy] = await Promise.all([
    newPerson({ name: "Ana", device: "phone" }),
    newPlayer("Ben"),
    newPlayer("Cy"),
  ]);
  const { page } = ana;
  const bet = await givenBet(ben, [
    [ana, 0],
    [ben, 1],
    [cy, 1],
  ]);
  await page.goto("/dashboard");
  await button(page, "Menu").tap();
  await link(page.getByRole("dialog"), "Standings").tap();
  await expect(page.getByText("The top spot is free")).toBeVisible();
  await button(page, "All time").tap();
  await givenRuled(ben, bet, 0);
  await expect(rows(page, "Standings")).toHaveText([
    /Rank 1 .*Ana \(you\) 1 won, 0 lost\s+\+\$20.00 1 not final/,
    /Rank 2 .*Ben +0 won, 1 lost You lead 1–0 .\$10.00/,
    /Rank 2 .*Cy /,
  ]);

  await link(page, "Ben").tap();
  await expect(heading(page, "Ben")).toBeVisible();
  await expect(fact(page, "You won")).toHaveText("1");
  await expect(fact(page, "Rulings overturned")).toHaveText("0");
  await expect(rows(page, "Bets you shared")).toHaveText([
    /Will Sam be late\?.*You won with “Yes” \+\$20.00They lost with “No”/,
  ]);
  await button(page, "Add Friend: Ben").tap();
  await expect(button(page, "Withdraw Request: Ben")).toBeVisible();
  await ben.api("POST /friends/requests/{id}/accept", { params: { id: ana.user.id } });
  await expect(button(page, "Remove: Ben")).toBeVisible();

  await button(page, "Menu").tap();
  await link(page.getByRole("dialog"), "Friends").tap();
  await link(page, "Ben").tap();
  await expect(page).toHaveURL(`/people/${ben.user.id}`);
  await link(rows(page, "Bets you shared"), "Will Sam be late?").tap();
  await link(rows(page, "Participants"), "Cy").tap();

  allowConsole(/409.*\/users\//, /404.*\/users\//);
  await button(page, "Block: Cy").tap();
  await button(page.getByRole("dialog"), "Block").tap();
  await expect(heading(page, "You blocked this person")).toBeVisible();
  await page.goto(`/people/@${ben.user.username}`);
  await expect(heading(page, "Ben")).toBeVisible();
  await page.goto("/people/usr_nobody");
  await expect(heading(page, "No profile here")).toBeVisible();
});

test("a season lives in the address, and your row is at hand on any page", async ({
  newPerson,
  server,
  allowConsole,
}) => {
  const ana = await newPerson({ name: "Ana" });
  const { page } = ana;
  const bet = await givenBet(ana, [[ana, 1]]);
  for (let count = 0; count < 21; count++) {
    const { token } = await ana.api("POST /auth/guest", { body: { name: `Guest ${count}` } });
    await createClient({ baseUrl: `${server.localUrl}/api`, getToken: () => token })("POST /bets/{id}/join", {
      params: { id: bet.id },
      body: { optionIndex: 0 },
    });
  }
  await givenRuled(ana, bet, 0);
  const [from, to] = [-2, 2].map((days) => inDays(days).slice(0, 10));

  await page.goto("/standings");
  await button(page, "Season").click();
  await page.getByLabel("First day").fill(to);
  await page.getByLabel("Last day").fill(from);
  await button(page, "Show Season").click();
  await expect(page.getByRole("alert")).toHaveText("The last day cannot be before the first.");
  await page.getByLabel("Last day").fill("");
  await button(page, "Show Season").click();
  await expect(page.getByText("No bet was won or lost in these days.")).toBeVisible();
  await page.getByLabel("First day").fill(from);
  await page.getByLabel("Last day").fill(to);
  await button(page, "Copy Link").click();
  await expect(toasts(page)).toContainText("Link copied");
  await expect(page).toHaveURL(`/standings?from=${from}&to=${to}`);

  await page.reload();
  await expect(rows(page, "Standings")).toHaveCount(20);
  await expect(rows(page, "Your place")).toHaveText(/Rank 22 .*Ana/);
  await button(page, "Go to your page").click();
  await expect(rows(page, "Standings")).toHaveText([/Guest/, /Ana \(you\)/]);

  allowConsole(/503.*standings/);
  await page.route("**/api/standings*", (route) => route.fulfill(SERVER_AWAY));
  await button(page, "All time").click();
  await expect(page.getByRole("alert")).toContainText("Failed to load the standings");
  await failUntilNextClick(page);
  await button(page, "Try again").click();
  await expect(heading(page, "All time")).toBeVisible();
});

test("a rematch repeats the terms, keeps both drafts and invites the same people", async ({ newPerson, newPlayer }) => {
  const [ana, ben, cy] = await Promise.all([
    newPerson({ name: "Ana", device: "phone" }),
    newPlayer("Ben"),
    newPlayer("Cy"),
  ]);
  const { page } = ana;
  await makeFriends(ana, cy);
  const terms = { wager_amount: 7.5, category: "Work", visibility: "link", description: "At the stand-up" } as const;
  const bet = await givenBet(
    ben,
    [
      [ana, 0],
      [cy, 1],
    ],
    terms,
  );
  await page.clock.install();
  await page.goto("/create-bet");
  await field(page, "Question").fill("Half an idea");
  await page.goto(`/bet/${bet.id}`);
  await expect(rows(page, "Participants")).toHaveCount(2);
  await expect(link(page, "Rematch")).toBeHidden();
  await givenRuled(ben, bet, 1);
  await expect(link(page, "Rematch")).toBeVisible();

  await page.goto(`/bet/${bet.id}/resolution`);
  await link(page, "Rematch").tap();
  await expect(page.getByText("2 people will be invited")).toBeVisible();
  await expect(page.getByText("Cy and Ben")).toBeVisible();
  await expect(heading(page, "Will Sam be late?")).toBeVisible();
  await button(page, "Edit Bet").tap();
  await field(page, "Question").fill("Will Sam be late again?");
  // A day on, the suggested deadline is another, and the draft must still be found.
  await page.clock.setSystemTime(inDays(1));
  await page.reload();
  await button(page, "Create Bet").tap();
  await expect(toasts(page)).toContainText("2 people are invited.");

  for (const { api } of [ben, cy]) {
    const [invitation] = (await api("GET /bets/suggested")).bets;
    expect(invitation.invitedBy?.name).toBe("Ana");
    expect(await api("GET /bets/{id}", { params: { id: invitation.id } })).toMatchObject({
      question: "Will Sam be late again?",
      description: "At the stand-up",
      evidenceRequirement: bet.evidenceRequirement,
      options: [{ text: "Yes" }, { text: "No" }],
      stake: 7.5,
      category: "Work",
      visibility: "link",
      participantCount: 0,
    });
  }
  await link(page, "Create Another Bet").tap();
  await expect(field(page, "Question")).toHaveValue("Half an idea");

  await page.goto(`/bet/${bet.id}/rematch`);
  await link(page, "Go to that rematch").tap();
  await expect(heading(page, "Will Sam be late again?")).toBeVisible();
});

test("a typo is fixed in one step, and the link already sent leads to the new bet", async ({ newPerson }) => {
  const [ana, ben] = await Promise.all([
    newPerson({ name: "Ana", device: "phone" }),
    newPerson({ name: "Ben", device: "phone" }),
  ]);
  const bet = await givenBet(
    ana,
    [
      [ana, 0],
      [ben, 1],
    ],
    { question: "Will Sam be lat?" },
  );
  await ben.page.goto(`/b/${bet.shareCode}`);
  const { page } = ana;
  await page.goto(`/bet/${bet.id}`);
  await link(page, "Fix and repost").tap();
  await expect(field(page, "Question")).toHaveValue("Will Sam be lat?");
  await field(page, "Question").fill("Will Sam be late?");
  await button(page, "Preview Bet").tap();
  await button(page, "Create Bet").tap();
  await expect(page).toHaveURL(/confirmation$/);

  await link(ben.page, "Go to the new bet").tap();
  await expect(heading(ben.page, "Will Sam be late?")).toBeVisible();
  expect((await ben.api("GET /bets/suggested")).bets).toMatchObject([{ invitedBy: { name: "Ana" }, totalPot: 10 }]);
});
