import { expect, test } from "./fixtures.ts";
import { button, field, heading, link, SERVER_ERROR, toasts } from "./screen.ts";

const titles = [
  "Welcome to Potluck",
  "Create Fun Bets",
  "Share with Friends",
  "Track Your Bets",
  "Resolve and Cash Out",
];

test("the dashboard offers the tutorial until its five steps are finished", async ({ newPerson }) => {
  const { page, api } = await newPerson({ device: "phone" });
  await page.goto("/dashboard");
  await link(page, "Take the Tutorial").tap();
  for (const [index, title] of titles.entries()) {
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await expect(button(page, `Step ${index + 1}: ${title}`)).toHaveAttribute("aria-current", "step");
    expect((await api("GET /users/me")).tutorial_completed).toBe(false);
    await button(page, index < 4 ? "Next" : "Get Started").tap();
  }
  await expect(heading(page, /^Hi, /)).toBeVisible();
  await expect(link(page, "Take the Tutorial")).toHaveCount(0);
  expect((await api("GET /users/me")).tutorial_completed).toBe(true);
});

for (const path of ["/tutorial", "/dashboard"]) {
  test(`skipping the tutorial on ${path} completes it`, async ({ newPerson }) => {
    const { page, api } = await newPerson();
    await page.goto(path);
    await button(page, /^Skip/).click();
    await expect(heading(page, /^Hi, /)).toBeVisible();
    await expect(button(page, /^Skip/)).toHaveCount(0);
    expect((await api("GET /users/me")).tutorial_completed).toBe(true);
  });
}

test("a skip that cannot be saved says so, and still leads to the dashboard", async ({ newPerson, allowConsole }) => {
  allowConsole(/500/);
  const { page } = await newPerson();
  await page.route("**/api/users/me/profile", (route) => route.fulfill(SERVER_ERROR));
  await page.goto("/tutorial");
  await button(page, "Skip Tutorial").click();
  await expect(toasts(page)).toContainText("Failed to update profile");
  await expect(page).toHaveURL("/dashboard");
});

test("a visitor steps back and forth by keyboard, signs up, and is not offered the tutorial again", async ({
  page,
}) => {
  await page.goto("/tutorial");
  await expect(button(page, "Back")).toBeDisabled();
  await button(page, "Next").press("Enter");
  await expect(heading(page, "Create Fun Bets")).toBeVisible();
  await button(page, "Back").press("Enter");
  await expect(heading(page, "Welcome to Potluck")).toBeVisible();
  await expect(button(page, "Next")).toBeFocused();
  await button(page, /^Step 5/).press("Enter");
  await button(page, "Get Started").click();
  await expect(page).toHaveURL("/signup");

  await field(page, "Name").fill("Ana");
  await field(page, "Email").fill(`${crypto.randomUUID()}@example.com`);
  await field(page, "Password").fill("correct horse");
  await button(page, "Sign Up").click();
  await expect(heading(page, /^Hi, /)).toBeVisible();
  await expect(link(page, "Take the Tutorial")).toHaveCount(0);
  const viewer = () => page.evaluate(async () => (await fetch("/api/users/me")).json());
  await expect.poll(viewer).toMatchObject({ tutorial_completed: true });
});
