import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./fixtures.ts";
import { givenBet } from "./given.ts";
import {
  balance,
  button,
  countPresses,
  dialog,
  fact,
  field,
  heading,
  link,
  paste,
  rows,
  SERVER_ERROR,
  toasts,
} from "./screen.ts";

const ABOVE_KEYBOARD_PX = 420;
const LINE = "Who cooks? Ana or Bo $5 by next friday 6pm";

/** Playwright would scroll to it without a word. */
async function tapInView(target: Locator) {
  await expect(target).toBeInViewport({ ratio: 1 });
  await target.tap({ scroll: "none" });
}

const reading = (page: Page) => page.getByRole("region", { name: "Your line, as read" });

test("a bet is shared in two presses, and joined in two, with nothing to scroll to", async ({
  newPerson,
  newVisitor,
}) => {
  const { page: ana } = await newPerson({ device: "phone" });
  const { page: ben } = await newPerson({ name: "Ben", device: "phone" });
  const { page: cleo } = await newVisitor({ device: "phone" });

  const url = await test.step("from the dashboard to a link on the clipboard", async () => {
    const presses = await countPresses(ana);
    await ana.goto("/dashboard");
    await tapInView(field(ana, "Say it in one line"));
    await ana.keyboard.insertText(LINE);
    await expect(reading(ana)).toContainText(/Who cooks\?\$5\.00 each\. Closes Fri, .*6:00\sPM/);
    const create = await button(ana, "Create and Copy Link").boundingBox();
    expect(create && create.y + create.height, "room above a keyboard").toBeLessThan(ABOVE_KEYBOARD_PX);
    await tapInView(button(ana, "Create and Copy Link"));
    await expect(toasts(ana)).toContainText("Link copied to clipboard!");
    const shown = await field(ana, "Link to this bet").inputValue();
    expect(await presses()).toBe(2);

    await ana.goto("/create-bet");
    await field(ana, "Question").press("ControlOrMeta+v");
    await expect(field(ana, "Question")).toHaveValue(shown);
    return shown;
  });

  for (const [who, page, name] of [
    ["a member", ben, undefined],
    ["a newcomer", cleo, "Cleo"],
  ] as const) {
    await test.step(`from the link to the bet, as ${who}`, async () => {
      const presses = await countPresses(page);
      await page.goto(url);
      await expect(page.locator(".prerendered")).toHaveCount(0);
      await tapInView(button(page, /^Bo\b/));
      await expect(page.getByRole("form", { name: "Confirm your pick" })).toContainText("Stake $5.00 on Bo?");
      if (name) await page.keyboard.insertText(name);
      await tapInView(button(page, "Place My Bet"));
      await expect(balance(page)).toContainText("$95.00");
      expect(await presses()).toBe(2);
    });
  }

  await button(cleo, "Share").tap();
  await expect(field(dialog(cleo, "Share with Friends"), "Link to this bet")).toHaveValue(url);
  await cleo.keyboard.press("Escape");
  await cleo.getByText("Timeline", { exact: true }).tap();
  await expect(cleo.getByRole("list", { name: "Timeline" })).toContainText("Cleo picked “Bo”");
});

test("a pick made before the page has loaded waits for a name, and a retry makes no second guest", async ({
  newPlayer,
  newVisitor,
  allowConsole,
}) => {
  allowConsole(/500/);
  const bet = await givenBet(await newPlayer());
  const { page } = await newVisitor({ device: "phone" });
  let guests = 0;
  page.on("request", (request) => request.url().endsWith("/auth/guest") && guests++);
  await page.route("**/api/bets/*/join", (route) => route.fulfill(SERVER_ERROR));
  await page.goto(`${bet.shareUrl}?pick=1`);
  await expect(field(page, "Your name")).toBeFocused();
  await page.keyboard.type("Cleo\n");
  await expect(page.getByRole("alert")).toBeVisible();
  await page.unrouteAll();
  await button(page, "Place My Bet").tap();
  await expect(balance(page)).toContainText("$90.00");
  expect(guests).toBe(1);
});

test("a phone's one line asks for what it lacks, and opens the form when it must", async ({
  newPerson,
  allowConsole,
}) => {
  allowConsole(/400/);
  const { page } = await newPerson({ device: "phone" });
  // As a browser does that copies only in the instant of a press.
  await page.addInitScript(() => Object.assign(document, { execCommand: () => false }));
  await page.goto("/dashboard");
  const line = field(page, "Say it in one line");
  await line.fill(LINE);
  await expect(reading(page)).toContainText("$5.00 each");
  await line.fill("Who cooks? Ana or Bo $5 by 03/04");
  await expect(page.getByRole("alert")).toContainText("March 4 or April 3");
  await expect(reading(page)).toBeHidden();

  await line.clear();
  await line.fill("Snow?");
  await expect(reading(page)).toContainText("Snow?$10.00 each. When does betting close?");
  await button(reading(page), /^No\b/).tap();
  await button(page, "Create and Copy Link").tap();
  await expect(page.getByLabel(/^Deadline/)).toBeFocused();

  await page.reload();
  await button(reading(page), "1 week").tap();
  await button(page, "Create and Copy Link").tap();
  await expect(heading(page, "Snow?")).toBeVisible();
  await expect(toasts(page)).toContainText("Your browser did not copy the link");
  await expect(fact(page, "Stake")).toHaveText("$10.00");
  await expect(balance(page)).toContainText("$90.00");

  await link(page, "Dashboard").tap();
  await button(page, "Use the form").tap();
  await field(page, "Question").fill("Rain?");
  await page.reload();
  await expect(field(page, "Question")).toHaveValue("Rain?");
});

const GAMES = ["Lions v Bears", "Jets v Bills", "Rams v Saints", "Colts v Titans", "Eagles v Giants"]
  .flatMap((game) => [`${game}, in 3 days`, `${game.split(" v ").reverse().join(" v ")}, in 10 days`])
  .join("\n");

test("a visitor has a ten-game pool's link, in a new group, after at most ten presses and one paste", async ({
  newVisitor,
}) => {
  const { page } = await newVisitor({ device: "phone" });
  const presses = await countPresses(page);
  await page.goto("/");
  await tapInView(link(page.getByRole("banner"), "Groups"));
  // Fields are tapped even if they have the focus, since a phone may not raise its keyboard otherwise.
  await tapInView(field(page, "Group name"));
  await page.keyboard.insertText("Sunday league");
  await tapInView(field(page, "Your name"));
  await page.keyboard.insertText("Olga");
  await button(page, "Start Group").tap();
  await link(page, "Start a pool").tap();
  await tapInView(field(page, "Paste your games"));
  await paste(page, GAMES);
  await expect(rows(page, "Questions")).toHaveCount(10);
  await expect(button(page, "Predict scores")).toBeInViewport();
  await button(page, "Create Pool").tap();
  await tapInView(button(page, "Copy"));
  await expect(toasts(page)).toContainText("Link copied to clipboard!");

  console.log(`A pool's link took ${await presses()} presses.`);
  expect(await presses()).toBeLessThanOrEqual(10);
  await expect(fact(page, "Questions")).toHaveText("10");
  await expect(fact(page, "Group")).toHaveText("Sunday league");
  await expect(heading(page, /^10 games, /)).toBeVisible();
});
