import { expect, test } from "./fixtures.ts";
import { givenBet, givenRuled } from "./given.ts";
import { balance, button, heading, link, rows } from "./screen.ts";

const joinAs = (player, { id }, optionIndex) =>
  player.api("POST /bets/{id}/join", { params: { id }, body: { optionIndex } });

test("a second browser sees a join without reloading, and catches up after the server restarts", async ({
  newServer,
  newPerson,
  newPlayer,
  allowConsole,
}) => {
  allowConsole(/ERR_CONNECTION|ERR_EMPTY_RESPONSE|ERR_INCOMPLETE/);
  const server = await newServer();
  const [ana, ben, cy] = await Promise.all([
    newPerson({ name: "Ana", server }),
    newPerson({ name: "Ben", server }),
    newPlayer("Cy", server),
  ]);
  const bet = await givenBet(ana, [[ana, 0]]);
  await ana.page.goto(`/bet/${bet.id}`);
  await expect(rows(ana.page, "Participants")).toHaveCount(1);

  await ben.page.goto(`/b/${bet.shareCode}?pick=1`);
  await button(ben.page, /^Place My Bet/).click();
  await expect(rows(ana.page, "Participants")).toHaveText([/Ana/, /Ben/]);

  await server.restart();
  await joinAs(cy, bet, 1);
  await expect(rows(ana.page, "Participants")).toHaveText([/Ana/, /Ben/, /Cy/]);
});

test("behind a tunnel that buffers streams, a signed-out reader is kept current by polling", async ({
  newVisitor,
  newPlayer,
}) => {
  const [{ page }, ana] = await Promise.all([newVisitor(), newPlayer()]);
  const bet = await givenBet(ana, [], { wager_amount: 7 });
  await page.route("**/api/live?*", () => {});
  await page.goto(`/b/${bet.shareCode}`);
  await expect(heading(page, bet.question)).toBeVisible();
  await joinAs(ana, bet, 0);
  await expect(page.getByText("100%")).toBeVisible();
});

test("a result rings the bell and moves the balance, and the inbox leads to it", async ({ newPerson, newPlayer }) => {
  const [ana, ben] = await Promise.all([newPerson({ device: "phone" }), newPlayer("Ben")]);
  const bet = await givenBet(ben, [
    [ana, 0],
    [ben, 1],
  ]);
  await ana.page.goto("/wallet");
  await expect(balance(ana.page)).toContainText("$90.00");
  await givenRuled(ben, bet, 0);
  await expect(balance(ana.page)).toContainText("$110.00");

  await link(ana.page, "Notifications, 1 unread").click();
  const results = ana.page.getByRole("checkbox", { name: "Results by mail" });
  await results.uncheck();
  await expect.poll(async () => (await ana.api("GET /notifications/preferences")).result.mail).toBe(false);
  await link(ana.page, /Ben ruled: you won \$20.00/).click();
  await expect(ana.page).toHaveURL(`/bet/${bet.id}/resolution`);
  await expect(link(ana.page, "Notifications")).toBeVisible();
});
