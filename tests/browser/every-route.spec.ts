import { readdirSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { limits } from "../../api/contract/limits.ts";
import { notFoundRoute, shellRoutes } from "../../api/contract/shell-routes.ts";
import type { Player } from "../support/player.ts";
import { isQuickRun, pageThemes } from "../support/quick-run.ts";
import { expect, test } from "./fixtures.ts";
import { givenBet, givenRuled, inDays } from "./given.ts";
import { longest, prose, type Screens } from "./screen-table.ts";

const screens: Screens = {};
for (const file of readdirSync(new URL("screens", import.meta.url)))
  Object.assign(screens, (await import(`./screens/${file}`)).screens);

async function givenLongestBets(member: Player, rival: Player) {
  const picks: [Player, number][] = [
    [member, 0],
    [rival, 1],
  ];
  const terms = {
    question: longest(limits.questionLength),
    outcomes: [..."ABCDE"].map((letter) => longest(limits.optionLength, letter)),
    description: prose,
    evidence_requirement: prose,
    category: "Entertainment",
    wager_amount: 50,
    resolveBy: inDays(400),
  } as const;
  for (const { api } of [member, rival]) await api("POST /wallet/deposit", { body: { amount: 10_000 } });
  const [open, ruled] = [await givenBet(member, picks, terms), await givenBet(member, picks, terms)];
  await givenRuled(member, ruled, 0, prose);
  return { open, ruled };
}

/** A quick run checks the screens of one bet's journey, and that every other route has its row. */
const MAIN_JOURNEY = /^\/(dashboard|create-bet|b\/:\w+|bet\/:id(\/resol\w+)?|wallet|login)?$/;

async function expectSound(page: Page) {
  await expect(page.locator(".prerendered")).toHaveCount(0);
  await expect(page.getByRole("status").filter({ hasText: /^Loading/ })).toHaveCount(0);
  const overflow = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll("dialog[open]")].map(
      (box) => box.scrollWidth - box.clientWidth,
    ),
  );
  expect(Math.max(...overflow), "sideways scroll, in pixels").toBe(0);
  for (const colorScheme of pageThemes) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.evaluate(() => Promise.allSettled(document.getAnimations().map((animation) => animation.finished)));
    // Legacy mode does not open a second tab for each check. It only skips frames of other origins, and there are none.
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } })
      .analyze();
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`);
    expect.soft(found, `accessibility in ${colorScheme}`).toEqual([]);
  }
}

for (const path of new Set([...shellRoutes.map((route) => route.path), ...Object.keys(screens)])) {
  if (isQuickRun && screens[path] && !MAIN_JOURNEY.test(path)) continue;
  test(`${path} is accessible, and fits a phone with the longest texts`, async ({
    newPlayer,
    newVisitor,
    newServer,
    server,
    allowConsole,
  }) => {
    const screen = screens[path];
    if (!screen) throw new Error(`Give ${path} a row in the table of screens.`);
    if (path === notFoundRoute.path) allowConsole(/404.*WWW/);
    const name = longest(limits.nameLength);
    const [member, rival] = await Promise.all([newPlayer(name), newPlayer(name)]);
    const bets = await givenLongestBets(member, rival);
    const { page, context } = await newVisitor({
      device: "phone",
      server: screen.env && (await newServer({ env: screen.env })),
    });
    if (screen.as !== "visitor") {
      const { token } = screen.as === "guest" ? await rival.api("POST /auth/guest", { body: { name } }) : member;
      await context.addCookies([{ name: "potluck_session", value: token, url: server.url }]);
    }

    await page.goto((await screen.url?.({ ...bets, member, rival })) ?? path);
    await expect(page.getByText(screen.shows).first()).toBeVisible();
    await expect(page).toHaveTitle(/. · Potluck$/);
    await expectSound(page);
    for (const step of screen.steps ?? []) {
      await step(page);
      await expectSound(page);
    }
  });
}
