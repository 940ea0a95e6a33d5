import type { Route } from "@playwright/test";
import { expect, test } from "./fixtures.ts";
import { givenBet, givenRuled } from "./given.ts";
import { balance, button, dialog, field, heading, link } from "./screen.ts";

test("the navigation fits every width with the bell and a long balance", async ({ newPerson, newPlayer }) => {
  const [ana, ben] = await Promise.all([newPerson(), newPlayer("Ben")]);
  for (let count = 0; count < 11; count++) await ana.api("POST /wallet/deposit", { body: { amount: 10_000 } });
  const bet = await givenBet(ben, [
    [ana, 0],
    [ben, 1],
  ]);
  await givenRuled(ben, bet, 1);
  const won = await givenBet(ana, [
    [ben, 1],
    [ana, 0],
  ]);
  await givenRuled(ana, won, 0);
  const { page } = ana;
  await page.goto("/about");
  await expect(balance(page)).toContainText("$104,580.00 +$20.00 held");
  await expect(link(page, /^Notifications, \d+ unread/)).toBeVisible();
  const main = page.getByRole("navigation", { name: "Main" });
  await expect(main.getByRole("link")).toHaveText([
    "Dashboard",
    "My Bets",
    "New Bet",
    "Popular",
    "Groups",
    "Friends",
    "Wallet",
  ]);

  for (const width of [360, 768, 896, 1024, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    const misfits = await page.locator("header :is(a, button):visible").evaluateAll((controls) =>
      controls
        .filter((control) => {
          const { left, right, width } = control.getBoundingClientRect();
          return left < 0 || right > innerWidth || width < 40 || control.scrollWidth > control.clientWidth;
        })
        .map((control) => control.textContent),
    );
    expect(misfits, `at ${width} px`).toEqual([]);
    for (const name of ["My Bets", "Groups"]) await expect(link(main, name)).toBeInViewport({ ratio: 1 });
    await expect(button(page, /^(Menu|Account)$/)).toBeInViewport({ ratio: 1 });
  }
});

test("the menu offers Change Password only to an account that has one", async ({ newPerson, server }) => {
  const { page, context, api } = await newPerson({ device: "phone" });
  const menu = dialog(page, "Your account");
  await page.goto("/about");
  await button(page, "Menu").tap();
  await expect(menu.getByRole("link")).toHaveText([
    "Friends",
    "Standings",
    "Wallet",
    "Profile",
    "Account",
    "Notifications",
    "Open on another device",
    "Help",
    "Change Password",
  ]);
  await expect(link(menu, "Change Password")).toHaveAttribute("href", "/change-password");
  await link(menu, "Help").tap();
  await expect(page).toHaveURL("/help");
  await expect(menu).toBeHidden();

  const { token } = await api("POST /auth/guest", { body: { name: "Gus" } });
  await context.addCookies([{ name: "potluck_session", value: token, url: server.url }]);
  await page.reload();
  await button(page, "Menu").tap();
  await expect(menu.getByRole("link")).toHaveText([
    "Add email and password",
    "I have an account",
    "Friends",
    "Standings",
    "Wallet",
    "Profile",
    "Account",
    "Notifications",
    "Open on another device",
    "Help",
  ]);
});

test("Back closes a dialog, and one that was closed by hand costs no press", async ({ newPerson }) => {
  const { page } = await newPerson({ device: "phone" });
  const menu = dialog(page, "Your account");
  await page.goto("/about");
  await link(page, "Dashboard").tap();
  await button(page, "Menu").tap();
  await expect(menu).toBeVisible();
  await page.goBack();
  await expect(menu).toBeHidden();
  await expect(page).toHaveURL("/dashboard");

  await button(page, "Menu").tap();
  await button(menu, "Close").tap();
  await button(page, "Menu").tap();
  await link(menu, "Help").tap();
  for (const [move, path] of [
    ["goBack", "/dashboard"],
    ["goBack", "/about"],
    ["goForward", "/dashboard"],
  ] as const) {
    await page[move]();
    await expect(page).toHaveURL(path);
  }
});

async function givenPreview(page) {
  await page.goto("/create-bet");
  await field(page, "Question").fill("Snow?");
  await field(page, "Option 1").fill("Yes");
  await field(page, "Option 2").fill("No");
  await field(page, "Evidence").fill("A photo");
  await button(page, "1 week").click();
  await button(page, "Preview Bet").click();
  await expect(button(page, "Edit Bet")).toBeVisible();
}

test("Back on the preview returns to the form", async ({ newPerson }) => {
  const { page } = await newPerson();
  await givenPreview(page);
  await page.goBack();
  await expect(field(page, "Question")).toHaveValue("Snow?");
});

test("the preview stays until the new bet's page has loaded", async ({ newPerson }) => {
  const { page } = await newPerson();
  await givenPreview(page);
  const nextPage = new Promise<Route>((resolve) => page.route("**/confirmation-page-*", resolve));
  await button(page, "Create Bet").click();
  const held = await nextPage;
  await expect(page.getByText("Bet created successfully!")).toBeVisible();
  await expect(button(page, "Creating...")).toBeVisible();
  await held.continue();
  await expect(heading(page, "Bet Created Successfully!")).toBeVisible();
});

test("a link to a section opens there", async ({ newPerson }) => {
  const { page } = await newPerson({ device: "phone" });
  await page.goto("/account#notifications");
  await expect(page.getByRole("heading", { name: "Notifications" })).toBeInViewport();
  await expect(page.getByRole("heading", { name: "Profile" })).not.toBeInViewport();
});
