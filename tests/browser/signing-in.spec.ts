import { expect, type Person, test } from "./fixtures.ts";
import { givenBet } from "./given.ts";
import { failUntilNextClick } from "./next-click.ts";
import {
  balance,
  button,
  dialog,
  field,
  fillCredentials,
  heading,
  link,
  newCredentials,
  SERVER_AWAY,
  toasts,
} from "./screen.ts";

test("a visitor is sent to log in, and lands where they were going", async ({ page, newPlayer, allowConsole }) => {
  allowConsole(/401.*auth\/login/);
  const { email, password } = await newPlayer();
  await page.goto("/wallet/withdraw");
  await expect(toasts(page)).toContainText("Please sign in to access this page");

  await fillCredentials(page, { email: ` ${email.toUpperCase()} `, password: "not the password" });
  await button(page, "Log In").click();
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(field(page, "Password")).toHaveValue("not the password");

  await field(page, "Password").fill(password);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("/wallet/withdraw");
  expect(await page.evaluate(() => [document.cookie, localStorage.length])).toEqual(["", 0]);
});

test("the login page sends a signed-in person on, and only within the site", async ({ newPerson }) => {
  const { page } = await newPerson();
  await page.goto("/login?next=/wallet");
  await expect(page).toHaveURL("/wallet");
  await page.goto("/login?next=//elsewhere.invalid");
  await expect(page).toHaveURL("/dashboard");
  await expect(balance(page)).toBeVisible();
});

test("a refused sign-up names the field and keeps the rest", async ({ page, newPlayer, allowConsole }) => {
  allowConsole(/40[09].*auth\/register/);
  const { email } = await newPlayer();
  await page.goto("/signup");
  await field(page, "Name").fill("Zoë <b>");
  await fillCredentials(page, { email, password: "short" });
  await button(page, "Sign Up").click();
  await expect(page.getByRole("alert")).toHaveText("Password needs at least 8 characters");
  await expect(field(page, "Password")).toBeFocused();

  await field(page, "Password").fill("long enough now");
  await button(page, "Sign Up").click();
  await expect(page.getByRole("alert")).toContainText(/already/i);
  await expect(field(page, "Name")).toHaveValue("Zoë <b>");
  await expect(field(page, "Email")).toHaveValue(email);
});

test("an idea survives signing up, and fills in the form", async ({ page }) => {
  // Ideas show only while there is no public bet, and other tests share this server.
  await page.route("**/api/bets/popular?*", (route) => route.fulfill({ json: { bets: [] } }));
  await page.goto("/");
  await link(page, /Use this idea.*barbecue/).click();
  await field(page, "Name").fill("Ana");
  await fillCredentials(page, newCredentials());
  await button(page, "Sign Up").click();
  await expect(field(page, "Question")).toHaveValue("Will it rain on this weekend’s barbecue?");
  await expect(field(page, "Option 3")).toHaveValue("Everyone indoors");
});

test("logging out goes home, and ends the session", async ({ newPerson }) => {
  const { page } = await newPerson();
  await page.goto("/dashboard");
  await expect(page.getByText("No active bets")).toBeVisible();
  await expect(page.getByText("0 wins")).toBeVisible();
  await expect(page.getByText("0 joins in 7 days")).toBeVisible();
  await button(page, "Logout").click();
  await expect(link(page, "Get Started")).toBeVisible();
  await expect(toasts(page)).toHaveText("You have been logged out.");
  await page.goto("/dashboard");
  await expect(heading(page, "Welcome back")).toBeVisible();
});

test("a guest is warned before logging out, and can keep the account", async ({ newPlayer, newVisitor }) => {
  const bet = await givenBet(await newPlayer());
  const { page } = await newVisitor({ device: "phone" });
  await page.goto(bet.shareUrl);
  await button(page, /^Yes\b/).tap();
  await field(page, "Your name").fill("Cleo");
  await button(page, "Place My Bet").tap();
  await expect(balance(page)).toContainText("$90.00");

  await button(page, "Menu").tap();
  await button(page, "Logout").tap();
  await link(dialog(page, "Log out and lose this account?"), "Add email and password").tap();
  const credentials = newCredentials();
  await fillCredentials(page, credentials);
  await button(page, "Keep My Account").tap();
  await expect(page).toHaveURL(bet.shareUrl);

  await button(page, "Menu").tap();
  await button(page, "Logout").tap();
  await expect(link(page, "Get Started")).toBeVisible();
  await link(page, "Log In").tap();
  await fillCredentials(page, credentials);
  await button(page, "Log In").tap();
  await expect(balance(page)).toContainText("$90.00");
});

/** Ended any sooner, a live update might notice before the step under test does. */
function endSessionBefore(path: string, { page, api }: Pick<Person, "page" | "api">) {
  return page.route(`**/api${path}`, (route) => api("POST /auth/logout").then(() => route.continue()), { times: 1 });
}

test("a session that ends mid-form is renewed over the form", async ({ newPerson, allowConsole }) => {
  allowConsole(/401/);
  const { page, api, password } = await newPerson();
  await page.goto("/wallet/add-funds");
  await field(page, "Amount").fill("20");
  await endSessionBefore("/wallet/deposit", { page, api });
  await button(page, "Add $20.00 to Wallet").click();
  await field(dialog(page, "Your session has ended"), "Password").fill(password);
  await button(page, "Log In").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await button(page, "Add $20.00 to Wallet").click();
  await expect(balance(page)).toContainText("$119.00");
});

test("a session that ends between pages leads to the login page", async ({ newPerson, allowConsole }) => {
  allowConsole(/401/);
  const { page, api } = await newPerson();
  await page.goto("/create-bet");
  await expect(field(page, "Question")).toBeVisible();
  await endSessionBefore("/wallet/trend", { page, api });
  await link(page, "Wallet").click();
  await expect(page).toHaveURL("/login?next=%2Fwallet");
});

test("a server that is away is not mistaken for being signed out", async ({ newPerson, allowConsole }) => {
  allowConsole(/503/);
  const { page } = await newPerson();
  await page.route("**/api/auth/session", (route) => route.fulfill(SERVER_AWAY));
  await page.goto("/wallet");
  await expect(page.getByRole("alert")).toContainText("Connection Error");
  await failUntilNextClick(page);
  await button(page, "Retry Connection").click();
  await expect(heading(page, "Wallet")).toBeVisible();
});
