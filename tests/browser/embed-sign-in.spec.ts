import type { FrameLocator, Page } from "@playwright/test";
import { allow, control, cookieTest, expect, expectAccessible, opened, pickAndAllow, test } from "./embed-player.ts";
import { clickInFrame, frameOf, recordEvents } from "./host-page.ts";
import { button, field, rows } from "./screen.ts";

async function joinAsGuestOnPotluck(own: Page) {
  await expect(own.getByText("Stake $10.00 on No?")).toBeVisible();
  await field(own, "Your name").fill("Sage");
  await button(own, "Place My Bet").click();
  await expect(own.getByText("You're in!")).toBeVisible();
}

async function expectStranger(card: FrameLocator) {
  await clickInFrame(control(card, /^No\b/));
  await expect(control(card, "Sign In to Join")).toBeVisible();
}

const tokenIn = (card: FrameLocator) => card.locator("html").evaluate(() => Object.values(localStorage).join());

test("signing in and joining work when reading storage throws", async ({ newPerson, post, embedded }) => {
  const { page } = await newPerson();
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  });
  await page.goto(await post(embedded.tag));
  const card = frameOf(page);
  await pickAndAllow(page, card);
  await control(card, "Place My Bet").click();
  await expect(card.getByText("You're in!")).toBeVisible();
});

test("when the popup is blocked, a plain link joins with the same pick", async ({ page, post, embedded }) => {
  await page.addInitScript(() => Object.assign(window, { open: () => null }));
  await page.goto(await post(embedded.tag));
  const card = frameOf(page);
  await expectStranger(card);
  await control(card, "Sign In to Join").click();
  await expect(card.getByRole("alert")).toContainText("You can do the same on Potluck.");
  await expectAccessible(page);
  await joinAsGuestOnPotluck(await opened(page, () => card.getByRole("link", { name: "Continue on Potluck" }).click()));
  expect(await embedded.players()).toBe(2);
});

test("a host's Cross-Origin-Opener-Policy turns the popup into the bet's own page", async ({
  page,
  post,
  embedded,
}) => {
  const headers = { "Cross-Origin-Opener-Policy": "same-origin" };
  await page.goto(await post(embedded.tag, { name: "blog.localhost", headers }));
  const card = frameOf(page);
  await expectStranger(card);
  const popup = await opened(page, () => control(card, "Sign In to Join").click());
  await joinAsGuestOnPotluck(popup);
  expect(await popup.evaluate("opener")).toBeNull();
  await expect(card.getByRole("link", { name: "Continue on Potluck" })).toBeVisible();
});

test("a site revoked on the account page can no longer join, and the pick waits", async ({
  newPerson,
  post,
  embedded,
  allowConsole,
}) => {
  allowConsole(/status of 401/);
  const { page, context } = await newPerson();
  const events = await recordEvents(page);
  // A poll would notice the revocation before the press does.
  await page.addInitScript(() => Object.assign(window, { setInterval: () => 0 }));
  const url = await post(embedded.tag);
  await page.goto(url);
  const card = frameOf(page);
  await pickAndAllow(page, card);

  const account = await context.newPage();
  await account.goto("/account");
  await expect(rows(account, "Sites")).toHaveText([/blog\.test/]);
  await expectAccessible(account);
  await button(account, `Revoke ${new URL(url).origin}`).click();
  await expect(rows(account, "Sites")).toHaveCount(0);

  await control(card, "Place My Bet").click();
  await expect(control(card, "Sign In to Join")).toBeVisible();
  expect(await tokenIn(card)).toBe("");
  expect(await embedded.players()).toBe(1);
  await expect.poll(events).toContainEqual(["error", { code: embedded.bet.shareCode }]);

  await allow(await opened(page, () => control(card, "Sign In to Join").click()));
  await expect(control(card, "Place My Bet")).toBeVisible();
  await expect(card.getByRole("alert")).toHaveCount(0);
  await control(card, "Place My Bet").click();
  await expect(card.getByText("$10.00 on “No”.")).toBeVisible();
});

test("a host page can neither read a session nor cause a join by messages", async ({ newPerson, post, embedded }) => {
  const { page, token: ownToken } = await newPerson({ name: "Zebedee" });
  await page.addInitScript(() => {
    const messages: unknown[] = [];
    Object.assign(window, { messages });
    addEventListener("message", ({ data }) => messages.push(data));
  });
  await page.goto(await post(embedded.tag));
  const card = frameOf(page);
  await pickAndAllow(page, card);
  await expect(control(card, "Place My Bet")).toBeVisible();
  const token = await tokenIn(card);
  expect(token.length).toBeGreaterThan(20);

  const reading = await page.locator("iframe").evaluate((frame: HTMLIFrameElement) => {
    const kinds = ["which-site", "site", "signed-in", "received", "join", "joined", "confirm", "click"];
    for (const potluck of kinds) {
      frame.contentWindow?.postMessage({ potluck, token: "planted", site: "https://other.test", optionIndex: 1 }, "*");
    }
    frame.contentWindow?.postMessage({ potluck: "attributes", query: "pick=1&confirm=1&theme=dark" }, "*");
    try {
      return frame.contentWindow?.localStorage.length;
    } catch (error) {
      return (error as Error).name;
    }
  });
  expect(reading).toBe("SecurityError");
  // Messages arrive in order, so the last one's effect shows that all were heard.
  await expect(card.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(control(card, "Place My Bet")).toBeEnabled();
  expect(await tokenIn(card)).toBe(token);
  expect(await embedded.players()).toBe(1);

  await control(card, "Place My Bet").click();
  const heard = () => page.evaluate<string>("JSON.stringify([messages, localStorage, document.cookie])");
  await expect.poll(heard).toContain("joined");
  for (const secret of [token, ownToken, "Zebedee"]) expect(await heard()).not.toContain(secret);
});

cookieTest(
  "one site's token is not used on another, even where the two share storage",
  async ({ newPerson, post, embedded }) => {
    const { page } = await newPerson();
    await page.goto(await post(embedded.tag, { name: "ana.blog.test" }));
    const card = frameOf(page);
    await pickAndAllow(page, card);
    const token = await tokenIn(card);

    const bearers: string[] = [];
    await page.goto("about:blank");
    page.on("request", (request) => bearers.push(request.headers().authorization ?? ""));
    await page.goto(await post(embedded.tag, { name: "ben.blog.test" }));
    await expectStranger(card);
    expect(await tokenIn(card)).toBe(token);
    await page.goto(await post(embedded.tag, { name: "forum.test" }));
    await expectStranger(card);
    expect(bearers.join("")).toBe("");
  },
);

cookieTest(
  "on a sibling subdomain, the shell's cookie signs nobody in and reaches no API call",
  async ({ newPerson, post, embedded }) => {
    const { page } = await newPerson();
    const cookies: Promise<[string, string | null]>[] = [];
    page.on("requestfinished", (request) => {
      cookies.push(request.headerValue("cookie").then((cookie) => [new URL(request.url()).pathname, cookie]));
    });
    await page.goto(await post(embedded.tag, { name: "blog.potluck.test" }));
    const card = frameOf(page);
    await pickAndAllow(page, card);
    await control(card, "Place My Bet").click();
    await expect(card.getByText("You're in!")).toBeVisible();

    const sent = await Promise.all(cookies);
    // The browser itself adds the cookie to the frame's document, which shows that it would have gone along.
    expect(sent).toContainEqual([`/embed/bet/${embedded.bet.shareCode}`, expect.stringContaining("potluck_session")]);
    const calls = sent.filter(([path]) => path.startsWith("/api/"));
    expect(calls.length).toBeGreaterThan(2);
    expect(calls.filter(([, cookie]) => cookie)).toEqual([]);
  },
);

test("signing out in one widget clears the others, and the popup lets the next person in", async ({
  newPerson,
  post,
  embedded,
}) => {
  const { page } = await newPerson();
  const tags = `${embedded.tag}<potluck-create compact></potluck-create><potluck-create id="full"></potluck-create>`;
  await page.goto(await post(`<div style="display: grid; grid-template-columns: 1fr 1fr 1fr">${tags}</div>`));
  const [card, quick, full] = [frameOf(page), frameOf(page, "[compact]"), frameOf(page, "#full")];
  const question = (form: FrameLocator) => form.getByRole("textbox", { name: "Question" });
  await pickAndAllow(page, card);
  await question(full).fill("Will Sam like his surprise?");
  await question(quick).fill("Snow by Friday?");
  await clickInFrame(control(quick, "1 week"));
  await clickInFrame(control(quick, "Create Bet"));
  await expect(quick.getByText("Your bet is ready to share")).toBeVisible();

  await clickInFrame(control(card, "Sign out"));
  await expect(question(full)).toHaveValue("");
  await expect(question(quick)).toHaveValue("");
  await expect(card.getByText("Pick an option to join.")).toBeVisible();
  expect(await card.locator("html").evaluate(() => JSON.stringify(sessionStorage))).not.toContain("surprise");

  await expectStranger(card);
  const popup = await opened(page, () => clickInFrame(control(card, "Sign In to Join")));
  await expect(button(popup, "Allow as Ana")).toBeVisible();
  await button(popup, "Not you?").click();
  await field(popup, "Name").fill("Sage");
  await allow(popup);
  await clickInFrame(control(card, "Place My Bet"));
  await expect(card.getByText("You're in!")).toBeVisible();

  await clickInFrame(control(card, "Sign out"));
  const warning = card.getByRole("dialog", { name: "Sign out and lose this account?" });
  await expect(warning.getByRole("link", { name: /Add your email/ })).toHaveAttribute("href", /keep-account$/);
  await clickInFrame(control(card, "Sign out anyway"));
  await expect(card.getByText("Pick an option to join.")).toBeVisible();
  await expectStranger(card);
  await expect(field(await opened(page, () => clickInFrame(control(card, "Sign In to Join"))), "Name")).toBeVisible();
});

for (const away of ["/api/**", "/embed/assets/*", "/embed/bet/*"]) {
  test(`a frame recovers when ${away} was away as it loaded`, async ({ newPerson, post, embedded, allowConsole }) => {
    allowConsole(/ERR_CONNECTION_REFUSED/);
    const { page } = await newPerson();
    const events = await recordEvents(page);
    await page.goto(await post(embedded.tag));
    const card = frameOf(page);
    await pickAndAllow(page, card);

    await page.route(`**${away}`, (route) => route.abort("connectionrefused"));
    await page.reload();
    await expect.poll(events).toContainEqual(["error", { code: embedded.bet.shareCode }]);
    await page.unrouteAll();
    await expect(card.getByText("Playing as Ana")).toBeVisible();
    await control(card, /^No\b/).click();
    await expect(control(card, "Place My Bet")).toBeVisible();
  });
}
