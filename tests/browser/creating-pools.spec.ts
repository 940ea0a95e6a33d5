import { createPool, joinGroup, on, questionsOf } from "../support/groups.ts";
import { expect, test } from "./fixtures.ts";
import { givenBet, inDays } from "./given.ts";
import { button, fact, field, heading, paste, rows, toasts } from "./screen.ts";

const betOnScreen = (page) => ({ id: /bet\/(\w+)/.exec(page.url())?.[1] });

/** A season of 500 games, of which the first three have been played. */
const seasonFile = () =>
  ["Round,Date,Time,Home,Away"]
    .concat(
      Array.from({ length: 500 }, (_, game) => {
        const day = inDays(game < 3 ? -7 : 3 + Math.floor(game / 10)).slice(0, 10);
        return `${1 + Math.floor(game / 10)},${day},15:00,Home ${game},Away ${game}`;
      }),
    )
    .join("\n");

test("a season from a file is corrected on a phone, outlives a reload, and is created as shown", async ({
  newPerson,
}) => {
  const ana = await newPerson({ device: "phone" });
  const { page } = ana;
  await page.goto("/create-bet?kind=pool");
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose a CSV file").tap();
  await (await chooser).setFiles({ name: "season.csv", mimeType: "text/csv", buffer: Buffer.from(seasonFile()) });
  await expect(page.getByText("3 questions are already in the past")).toBeVisible();
  await button(page, "Drop them").tap();

  await page.getByRole("searchbox", { name: "Find among 497 questions" }).fill("away 402");
  await button(page, /^400 Home 402 v Away 402/).tap();
  await field(page, "The other side").fill("Zürich");
  await field(page, "Points").fill("0");
  await button(page, "Predict scores").tap();
  await page.reload();
  await button(page, "Create Pool").tap();
  await expect(field(page.getByRole("group", { name: "Question 400" }), "Points")).toBeFocused();
  await field(page, "Points").fill("2");
  await button(page, "Create Pool").tap();

  await expect(fact(page, "Questions")).toHaveText("497");
  const questions = await questionsOf(ana, betOnScreen(page));
  expect(questions[399]).toMatchObject({ question: "Home 402 v Zürich", kind: "score", round: "41", points: 2 });
});

test("a pool takes more questions, and is played again in its group with its settings and players", async ({
  newPerson,
  newPlayer,
  allowConsole,
}) => {
  allowConsole(/400/);
  const [ana, ben] = await Promise.all([newPerson(), newPlayer("Ben")]);
  const { page } = ana;
  const { group } = await ana.api("POST /groups", { body: { name: "Office" } });
  await joinGroup(ben, group);
  const game = { question: "Lions v Bears", outcomes: ["Lions", "Bears"], deadline: inDays(2) };
  const pool = await createPool(ana, [game], { groupId: group.id, wager_amount: 7 });
  await on(ben, pool, "POST /bets/{id}/join", { body: {} });

  await page.goto(`/bet/${pool.id}/add-questions`);
  await field(page, "Paste your games").click();
  await paste(page, "Jets v Bills, in 3 days\nRams v Saints, in 2 hours");
  await button(page, "Add 2 questions").click();
  await expect(page.getByRole("alert")).toContainText("Question 2: others have joined");
  await button(page, "Remove question 2").click();
  await button(page, "Add 1 question").click();
  await expect(toasts(page)).toContainText("1 question added.");
  expect((await questionsOf(ben, pool)).map(({ terms }) => terms.outcomes)).toEqual([game.outcomes, ["Jets", "Bills"]]);

  await page.goto(`/create-bet?again=${pool.id}`);
  await field(page, "Paste your games").click();
  await paste(page, "Colts v Titans, in 9 days\nBest film? A / B / C");
  await button(page, "1 week").click();
  await button(page, "Create Pool").click();
  await expect(toasts(page)).toContainText("Ben is invited.");
  const next = await on(ben, betOnScreen(page), "GET /bets/{id}");
  expect(next).toMatchObject({ question: "The season", stake: 7, group: { id: group.id }, pool: { questions: 2 } });
});

test("a repost stays in its group and keeps repeating, and lines pasted as a question become a pool", async ({
  newPerson,
}) => {
  const ana = await newPerson();
  const { page } = ana;
  const { group } = await ana.api("POST /groups", { body: { name: "Office" } });
  const bet = await givenBet(ana, [], { groupId: group.id, repeat: { every: "week", timeZone: "UTC" } });
  await page.goto(`/bet/${bet.id}/repost`);
  await button(page, "Preview Bet").click();
  await button(page, "Create Bet").click();
  await expect(fact(page, "Group")).toHaveText("Office");
  await expect(fact(page, "Repeats")).toHaveText("Every week");

  await page.goto("/create-bet");
  await page.getByLabel("Who sees it").selectOption("Office");
  await field(page, "Question").fill("Derby day ");
  await paste(page, "Lions v Bears, in 3 days\nJets v Bills, in 3 days");
  await button(page, "Make it a pool").click();
  await expect(rows(page, "Questions")).toHaveCount(2);
  await button(page, "Create Pool").click();
  await expect(heading(page, "Derby day")).toBeVisible();
  await expect(fact(page, "Group")).toHaveText("Office");
});
