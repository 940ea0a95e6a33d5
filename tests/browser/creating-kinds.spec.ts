import type { Page } from "@playwright/test";
import { makeFriends } from "../support/friends.ts";
import { expect, type Person, test } from "./fixtures.ts";
import { button, fact, field, heading } from "./screen.ts";

async function fill(page: Page, texts: Record<string, string>) {
  for (const [name, text] of Object.entries(texts)) await field(page, name).fill(text);
}

async function begin(page: Page, question: string) {
  await fill(page, { Question: question, "Evidence requirement": "A photo" });
  await button(page, "Tomorrow").tap();
}

async function beginKind(page: Page, kind: string) {
  await page.getByRole("link", { name: "Create Another Bet" }).tap();
  await begin(page, `${kind}?`);
  await button(page, "More ways to bet").tap();
  await page.getByRole("radio", { name: kind }).tap();
}

/** Creates the previewed bet, and gives it as the API has it. */
async function create({ page, api }: Person) {
  await button(page, "Create Bet").tap();
  await expect(heading(page, "Bet Created Successfully!")).toBeVisible();
  const id = new URL(page.url()).pathname.split("/")[2];
  return api("GET /bets/{id}", { params: { id } });
}

test("every kind and stake rule is made on a phone", async ({ newPerson, newPlayer }) => {
  const [ana, ben, judge] = await Promise.all([newPerson({ device: "phone" }), newPlayer("Ben"), newPlayer("Cleo")]);
  await makeFriends(ana, ben);
  const { page } = ana;
  const preview = () => button(page, "Preview Bet").tap();

  await test.step("a challenge from a profile or a friend's row, with a judge found by search", async () => {
    await page.goto(`/people/${ben.user.id}`);
    await button(page, "I bet you: Ben").tap();
    await expect(field(page, "Opponent")).toHaveValue("Ben");
    await expect(button(page, "Add Option")).toBeHidden();
    await page.goto("/friends");
    await button(page, "I bet you: Ben").tap();
    await expect(field(page, "Opponent")).toHaveValue("Ben");
    await begin(page, "Can I run 10 km?");
    await fill(page, { "Your stake": "30", "Their stake": "10" });
    await button(page, "Name a judge").tap();
    await field(page, "Judge").fill(judge.user.username);
    await button(page, `Cleo @${judge.user.username}`).tap();
    await preview();
    await expect(page.getByLabel("Your side")).toBeFocused();
    await page.getByLabel("Your side").selectOption("Yes");
    await preview();
    expect(await create(ana)).toMatchObject({
      stake: 30,
      challenge: { stake: 10, option: 1, opponent: { id: ben.user.id } },
      judge: { id: judge.user.id },
    });
  });

  await test.step("64 long options pasted into the first box, with own stakes", async () => {
    const outcomes = Array.from({ length: 64 }, (_, place) =>
      `${place + 1} ${"long title ".repeat(9)}`.slice(0, 97).trim(),
    );
    await page.getByRole("link", { name: "Create Another Bet" }).tap();
    await field(page, "Description").fill(outcomes.join("\n"));
    for (const keys of ["a", "x"]) await page.keyboard.press(`ControlOrMeta+${keys}`);
    await begin(page, "Which film wins?");
    await field(page, "Option 1").press("ControlOrMeta+v");
    await expect(field(page, "Options")).toHaveAccessibleDescription(/64 of at most 64/);
    await button(page, "Own stake").tap();
    await page.getByLabel("Your pick").selectOption(outcomes[63]);
    await fill(page, { "Lowest stake": "5", "Highest stake": "20", "Your stake": "7,50" });
    await preview();
    await expect(fact(page, "Your pick")).toHaveText(outcomes[63]);
    const viewer = { pick: 63, stake: 7.5 };
    expect(await create(ana)).toMatchObject({ kind: "list", terms: { outcomes }, stake: 5, maxStake: 20, viewer });
  });

  await test.step("a number", async () => {
    await beginKind(page, "Closest number");
    await fill(page, { Unit: "kg", "Your guess": "3,4 lb" });
    await page.getByRole("checkbox", { name: "Without going over" }).tap();
    await preview();
    await expect(page.getByRole("alert")).toHaveText("This bet is in kg, not lb.");
    await field(page, "Your guess").fill("3,4");
    await preview();
    await expect(fact(page, "Your pick")).toHaveText("3.4 kg");
    const terms = { unit: "kg", withoutGoingOver: true };
    expect(await create(ana)).toMatchObject({ kind: "number", terms, hidden: true, viewer: { pick: 3.4 } });
  });

  await test.step("a date, with its picks shown", async () => {
    await beginKind(page, "Closest date");
    await field(page, "Your guess").fill("4 March 2040");
    await page.getByRole("checkbox", { name: "Hide the picks" }).tap();
    await preview();
    expect(await create(ana)).toMatchObject({ kind: "date", hidden: false, viewer: { pick: "2040-03-04" } });
  });

  await test.step("a score, fixed and reposted with its guess", async () => {
    await beginKind(page, "The score");
    await fill(page, { "One side": "Lions", "The other side": "Bears", Lions: "2", Bears: "0" });
    await preview();
    const score = { kind: "score", terms: { sides: ["Lions", "Bears"] }, viewer: { pick: [2, 0] } };
    const first = await create(ana);
    expect(first).toMatchObject(score);

    await page.goto(`/bet/${first.id}/repost`);
    await expect(field(page, "Lions")).toHaveValue("2");
    await preview();
    expect(await create(ana)).toMatchObject(score);
  });
});
