import { ask, friendIds, invitationPath, invite, makeFriends } from "../support/friends.ts";
import { expect, test } from "./fixtures.ts";
import { givenBet } from "./given.ts";
import { button, dialog, field, fillCredentials, heading, link, rows, toasts } from "./screen.ts";

test("an invitation by phone ends in a friendship, with a name alone", async ({
  newPerson,
  newVisitor,
  allowConsole,
}) => {
  allowConsole(/400.*friends\/links/);
  const { page } = await newPerson({ name: "Ana" });
  await page.goto("/friends");
  await expect(page.getByText("Invite some friends to get started.")).toBeVisible();
  await button(page, "Invite Friends").click();
  await field(page, "Phone number").fill("555");
  await button(page, "Send Invitation").click();
  await expect(field(page, "Phone number")).toHaveAccessibleDescription(/country code/);
  await field(page, "Phone number").fill("(415) 555-0100");
  await button(page, "Send Invitation").click();
  await expect(link(page, "Text Message")).toHaveAttribute("href", /^sms:\+14155550100\?&body=Ana/);
  await button(page, "Copy").click();
  await expect(page.getByText("Link copied to clipboard!")).toBeVisible();
  const { pathname } = new URL(await field(page, "Invitation link").inputValue());
  await button(page, "Close").click();

  const ben = await newVisitor({ device: "phone" });
  await ben.page.goto(pathname);
  await expect(heading(ben.page, "Ana saved you a seat")).toBeVisible();
  await field(ben.page, "Name").fill("Ben");
  await button(ben.page, "Accept Invitation").click();
  await expect(heading(ben.page, "You and Ana are friends")).toBeVisible();
  await expect(rows(page, "Your friends")).toHaveText([/Ben.*Online · 0 bets completed/]);

  await ben.context.clearCookies();
  await ben.page.reload();
  await expect(heading(ben.page, "This invitation has been used")).toBeVisible();
});

test("a bet started from a friend's row invites that friend", async ({ newPerson, newPlayer }) => {
  const [ana, ben] = await Promise.all([newPerson(), newPlayer("Ben")]);
  await makeFriends(ana, ben);
  const { page } = ana;
  await page.goto("/friends");
  await rows(page, "Your friends").getByRole("button", { name: "Create Bet" }).click();
  await expect(page.getByText("Ben will be invited.")).toBeVisible();
  const texts = { Question: "Rain?", "Option 1": "Yes", "Option 2": "No", "Evidence requirement": "A photo" };
  for (const [name, text] of Object.entries(texts)) await field(page, name).fill(text);
  for (const name of ["Tomorrow", "Preview Bet", "Create Bet"]) await button(page, name).click();
  await expect(toasts(page)).toContainText("Ben is invited.");
  expect((await ben.api("GET /notifications")).notifications[0]).toMatchObject({ kind: "invited", question: "Rain?" });
});

test("logging in from an invitation accepts it", async ({ newPlayer, page }) => {
  const [ana, ben] = [await newPlayer("Ana"), await newPlayer("Ben")];
  await page.goto(await invitationPath(ana));
  await link(page, "Log in").click();
  await fillCredentials(page, ben);
  await button(page, "Log In").click();
  await expect(heading(page, "You and Ana are friends")).toBeVisible();
  expect(await friendIds(ana)).toEqual([ben.user.id]);
});

test("a request is found, withdrawn, declined and accepted, on both screens", async ({ newPerson }) => {
  const [ana, ben] = [await newPerson({ name: "Ana" }), await newPerson({ name: "Zoë Quince" })];
  await Promise.all([ana.page.goto("/friends"), ben.page.goto("/friends")]);
  await ana.page.getByRole("searchbox").fill(`@${ben.user.username}`);
  await ana.page.keyboard.press("Enter");
  const add = button(rows(ana.page, "Search Results").first(), "Add Friend: Zoë Quince");

  await add.click();
  await expect(rows(ben.page, "Friend Requests")).toHaveCount(1);
  await button(ana.page, "Withdraw: Zoë Quince").click();
  await expect(rows(ben.page, "Friend Requests")).toHaveCount(0);
  await add.click();
  await button(ben.page, "Decline: Ana").click();
  await expect(heading(ben.page, "Friends")).toBeFocused();
  await add.click();
  await button(ben.page, "Accept: Ana").click();
  await expect(button(ana.page, "Online (1)")).toBeVisible();

  await button(ana.page, "Remove: Zoë Quince").click();
  await button(ana.page, "Remove").click();
  await expect(button(ben.page, "All Friends (0)")).toBeVisible();
});

test("blocking hides a request until the block is lifted", async ({ newPerson, newPlayer }) => {
  const [ana, ben] = [await newPerson(), await newPlayer("Ben")];
  const { page } = ana;
  await ask(ben, ana);
  await page.goto("/friends");
  await button(page, "Block: Ben").click();
  await button(page, "Block").click();
  await expect(rows(page, "Friend Requests")).toHaveCount(0);
  await page.getByText("Blocked people").click();
  await button(page, "Unblock: Ben").click();
  await expect(page.getByText("Blocked people")).toBeHidden();
  await ask(ben, ana);
  await expect(rows(page, "Friend Requests")).toHaveCount(1);
});

test("someone invited from a bet's page chooses whether joining makes them a friend", async ({ newPerson }) => {
  const [ana, ben] = [await newPerson({ name: "Ana" }), await newPerson({ name: "Ben" })];
  await givenBet(ana, [[ben, 0]]);
  const bet = await givenBet(ana, [], { question: "Snow by Friday?", visibility: "link" });
  await Promise.all([ana.page.goto(`/bet/${bet.id}`), ben.page.goto("/dashboard")]);
  await button(ana.page, "Invite Friends").click();
  await dialog(ana.page, "Invite Friends").getByRole("checkbox", { name: "Ben" }).check();
  await button(ana.page, "Send Invitation").click();
  await expect(rows(ben.page, "From your friends").first()).toContainText("Ana invited you");

  await ana.page.goto("/friends");
  await expect(button(ana.page, "All Friends (0)")).toBeVisible();
  await link(ben.page, "Snow by Friday?").click();
  await button(ben.page, /^Yes/).click();
  const befriend = ben.page.getByRole("checkbox", { name: "Become friends with Ana, who invited you" });
  await befriend.uncheck();
  await button(ben.page, "Place My Bet").click();
  await button(ben.page, "Undo").click();
  expect(await friendIds(ben)).toEqual([]);

  await button(ben.page, /^Yes/).click();
  await befriend.check();
  await button(ben.page, "Place My Bet").click();
  await expect(rows(ana.page, "Your friends")).toContainText("Ben");
});

test("a friend's bet shows on the dashboard, and its invitation can be dismissed", async ({ newPerson }) => {
  const [ana, ben] = [await newPerson({ name: "Ana" }), await newPerson({ name: "Ben" })];
  await makeFriends(ana, ben);
  await givenBet(ana, [[ana, 0]]);
  await Promise.all([ana.page.goto("/friends"), ben.page.goto("/dashboard")]);
  await expect(rows(ben.page, "Your figures").last()).toHaveText("Friend Activity 2 1 bet and 1 join in 7 days");
  await expect(rows(ben.page, "From your friends").first()).toContainText("Will Sam be late?");

  await button(ana.page, "Invite to Bet: Ben").click();
  await button(ana.page, "Send Invitation").click();
  await expect(toasts(ana.page)).toContainText("Invitation sent");
  await button(ben.page, "Dismiss").click();
  await expect(heading(ben.page, "From your friends")).toBeHidden();

  await button(ana.page, "Invite to Bet: Ben").click();
  await button(ana.page, "Send Invitation").click();
  await expect(toasts(ana.page)).toContainText("Ben was already invited, and is not asked twice.");
});

test("Back from a notification returns to the same page of the inbox", async ({ newPerson, newPlayer }) => {
  const [ana, ben] = await Promise.all([newPerson(), newPlayer("Ben")]);
  await makeFriends(ana, ben);
  for (let count = 0; count < 20; count += 1) await invite(ben, await givenBet(ben, []), ana);
  const { page } = ana;
  await page.goto("/notifications");
  await button(page, "Older").click();
  await link(page, /You and Ben are now friends/).click();
  await expect(rows(page, "Your friends")).toContainText("Ben");
  await page.goBack();
  await expect(page.getByText("Page 2 of 2")).toBeVisible();
});
