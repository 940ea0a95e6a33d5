import { expect, test } from "./fixtures.ts";
import { failUntilNextClick } from "./next-click.ts";
import { button, heading, link, SERVER_AWAY } from "./screen.ts";

test("the footer leads to each guide, and hides contact links that are unset", async ({ page }) => {
  await page.goto("/");
  const footer = page.getByRole("contentinfo");
  for (const name of ["About", "Terms of Service", "Privacy Policy", "Help Center"]) {
    await link(footer, name).click();
    await expect(page.getByRole("heading", { level: 1 })).toContainText(name);
  }
  await expect(page.locator("#more")).toContainText("ask the person who runs this site");
  await expect(footer.getByRole("navigation", { name: "Contact" })).toHaveCount(0);
});

test("help and the footer follow the host's settings", async ({ newServer, newVisitor }) => {
  const server = await newServer({
    env: {
      WELCOME_BALANCE: "25",
      DISPUTE_WINDOW_SECONDS: "5400",
      VOTE_WINDOW_SECONDS: "129600",
      RESOLVE_GRACE_SECONDS: "86400",
      CONTACT_EMAIL: "host@example.com",
      SOCIAL_LINKS: "https://www.example.com/, https://social.example.com/@potluck",
    },
  });
  const { page } = await newVisitor({ server, device: "phone" });
  await page.goto("/help#disputes");
  await expect(heading(page, "Disputes")).toBeInViewport();
  await expect(page.locator("#play-money")).toContainText("You start with $25.00");
  await expect(page.locator("#escrow")).toContainText("has not ruled 1 day after");
  await expect(page.locator("#holds")).toContainText("held for 90 minutes");
  await expect(page.locator("#disputes")).toContainText("vote for 36 hours");

  const footer = page.getByRole("contentinfo");
  for (const scope of [footer, page.getByRole("main")])
    await expect(link(scope, "host@example.com")).toHaveAttribute("href", "mailto:host@example.com");
  for (const [name, href] of [
    ["example.com", "https://www.example.com"],
    ["social.example.com/@potluck", "https://social.example.com/@potluck"],
  ] as const)
    expect(await link(footer, name).getAttribute("href")).toContain(href);
});

test("help states no rule until it knows the host's windows", async ({ page, allowConsole }) => {
  allowConsole(/503/);
  await page.route("**/api/site", (route) => route.fulfill(SERVER_AWAY));
  await page.goto("/help");
  await expect(page.getByRole("main").getByRole("alert")).toContainText(SERVER_AWAY.json.error);
  await expect(heading(page, "Holds")).toHaveCount(0);
  await failUntilNextClick(page);
  await button(page, "Try again").click();
  await expect(page.locator("#holds")).toContainText("held for 3 days");
});
