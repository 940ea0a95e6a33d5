import { startIdentityProvider } from "../support/identity-provider.ts";
import { potluck } from "../support/potluck-command.ts";
import { expect, test } from "./fixtures.ts";
import { balance, button, field, heading, SERVER_AWAY, toasts } from "./screen.ts";

test("hosted sign-in outlasts a provider and a server that are away, and logs out of both", async ({
  newServer,
  newVisitor,
  allowConsole,
}) => {
  allowConsole(/503/, /401.*hosted\/token/, /403.*users\/sync/);
  const provider = await startIdentityProvider();
  await provider.stop();
  const server = await newServer({ env: provider.env });
  const { page } = await newVisitor({ server, device: "phone" });
  const visits: string[] = [];
  await page.route(`${provider.env.OIDC_ISSUER}/**`, (route) => {
    const { pathname, search } = new URL(route.request().url());
    visits.push(pathname);
    return route.fulfill({ status: 302, headers: { location: provider.browserUrl + pathname + search } });
  });

  await page.goto("/login?hosted=returned&next=/wallet");
  await expect(page.getByRole("alert")).toHaveText("Authentication failed. Please try signing in again.");
  await button(page, "Use single sign-on").click();
  await expect(page.getByText("Authentication error: The sign-in provider cannot be reached")).toBeVisible();

  await provider.resume();
  try {
    await page.clock.install();
    let syncs = 0;
    await page.route("**/api/users/sync", (route) => {
      syncs += 1;
      return route.fulfill(SERVER_AWAY);
    });
    await button(page, "Use single sign-on").click();
    for (const text of ["Syncing with backend... Attempt 1/3", "Attempt 3/3", "Failed to sync user data"]) {
      await expect(async () => {
        if (syncs > 0) await page.clock.fastForward(11_000);
        expect(await page.getByText(text).isVisible()).toBe(true);
      }).toPass({ intervals: [50], timeout: 60_000 });
    }
    expect(syncs, "three attempts, each with five retries").toBe(18);

    await page.unroute("**/api/users/sync");
    const noted = page.waitForResponse("**/api/users/login");
    await button(page, "Retry Connection").click();
    await expect(page).toHaveURL("/wallet");
    expect((await noted).status()).toBe(204);
    await expect(balance(page)).toContainText("$100.00");
    expect((await page.context().cookies()).map(({ name }) => name)).toEqual(["potluck_session"]);

    await button(page, "Menu").click();
    await button(page, "Logout").click();
    await expect(toasts(page)).toHaveText("You have been logged out.");
    expect(visits).toEqual(["/authorize", "/endsession"]);
    await page.goto("/wallet");
    await expect(heading(page, "Welcome back")).toBeVisible();

    await potluck(["suspend", "anahosted"], { DATA_DIR: server.dataDir });
    await button(page, "Use single sign-on").click();
    await expect(async () => {
      await page.clock.fastForward(1000);
      expect(await page.getByText("This account is suspended").isVisible()).toBe(true);
    }).toPass({ timeout: 60_000 });
  } finally {
    await page.context().close();
    await provider.stop();
  }
});

test("back from the provider, a member links their account with its password, and a newcomer gives a name", async ({
  newServer,
  newVisitor,
  allowConsole,
}) => {
  allowConsole(/401.*hosted\/link/);
  const provider = await startIdentityProvider();
  const server = await newServer({ env: provider.env });
  const { page } = await newVisitor({ server, device: "phone" });
  await page.route(`${provider.env.OIDC_ISSUER}/**`, (route) => {
    const location = route.request().url().replace(provider.env.OIDC_ISSUER, provider.browserUrl);
    return route.fulfill({ status: 302, headers: { location } });
  });
  const [email, password] = ["ana@example.com", "correct horse"];
  const viewer = () => page.evaluate(async () => (await fetch("/api/users/me")).json());
  async function comeBackAs(person) {
    provider.person = person;
    await page.goto("about:blank");
    await page.context().clearCookies();
    await page.goto("/login?next=/help");
    await button(page, "Use single sign-on").click();
  }

  try {
    await page.goto("/signup?next=/help");
    for (const [label, value] of Object.entries({ Name: "Ana", Email: email, Password: password }))
      await field(page, label).fill(value);
    await button(page, "Sign Up").click();
    await expect(page).toHaveURL("/help");

    await comeBackAs({ sub: "someone else", email });
    await button(page, "Use a separate account").click();
    await field(page, "Name").fill("Ben");
    await button(page, "Continue").click();
    await expect(page).toHaveURL("/help");
    expect(await viewer()).toMatchObject({ display_name: "Ben", email: null });

    await comeBackAs({ sub: "ana", name: "Ana Hosted", email });
    await expect(heading(page, "You already have an account")).toBeVisible();
    await field(page, "Password").fill("wrong horse");
    await button(page, "Log In and Link").click();
    await expect(page.getByRole("alert")).toContainText("do not match");
    await field(page, "Password").fill(password);
    await button(page, "Log In and Link").click();
    await expect(page).toHaveURL("/help");
    expect(await viewer()).toMatchObject({ display_name: "Ana", email });
  } finally {
    await page.context().close();
    await provider.stop();
  }
});
