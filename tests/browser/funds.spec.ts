import { expect, test } from "./fixtures.ts";
import { givenBet } from "./given.ts";
import { balance, button, field } from "./screen.ts";

test("amounts are read as people write them, or refused with the cause", async ({ newPerson }) => {
  const { page } = await newPerson({ device: "phone" });
  await page.goto("/wallet");
  await button(page, "Add Funds").tap();
  await field(page, "Amount").fill("1.000");
  await expect(page.getByRole("alert")).toContainText("can be read two ways");
  await field(page, "Amount").fill("$1,000");
  await button(page, "Add $1,000.00 to Wallet").tap();
  await expect(page).toHaveURL("/wallet");
  await expect(balance(page)).toContainText("$1,050.00");

  await button(page, "Withdraw").tap();
  await field(page, "Amount").fill("2000");
  await expect(page.getByRole("alert")).toContainText("You can only withdraw up to $1,050.00.");
  await field(page, "Amount").clear();
  await field(page, "Amount").pressSequentially("7,50");
  await button(page, "Withdraw $7.50").tap();
  await expect(page).toHaveURL("/wallet");
  await expect(balance(page)).toContainText("$1,042.50");
});

test("a deposit whose answer is lost is made once, and says so", async ({ newPerson, server, allowConsole }) => {
  allowConsole(/ERR_FAILED/);
  const { page, token } = await newPerson();
  await page.goto("/wallet/add-funds");
  await page.route(
    "**/api/wallet/deposit",
    async (route) => {
      const request = route.request();
      const { "content-type": type = "", "idempotency-key": key = "" } = request.headers();
      const headers = { "content-type": type, "idempotency-key": key, authorization: `Bearer ${token}` };
      const answer = await fetch(`${server.localUrl}/api/wallet/deposit`, {
        method: "POST",
        headers,
        body: request.postData(),
      });
      expect(answer.ok).toBe(true);
      await route.abort();
    },
    { times: 1 },
  );
  await field(page, "Amount").fill("19.99");
  await button(page, "Add $19.99 to Wallet").click();
  await expect(page.getByText("Funds deposited successfully")).toBeVisible();
  await expect(page).toHaveURL("/wallet");
  await page.reload();
  await expect(balance(page)).toContainText("$118.99");
});

test("short of money, a player adds funds and comes back to the same pick", async ({ newPerson, newPlayer }) => {
  const { page, api } = await newPerson({ name: "Ben" });
  await api("POST /wallet/withdraw", { body: { amount: 96 } });
  const bet = await givenBet(await newPlayer());
  await page.goto(`/bet/${bet.id}`);
  await button(page, /^No\b/).click();
  await button(page, "Add Funds").click();
  await button(page, "Add $6.32 to Wallet").click();
  await expect(page.getByRole("form", { name: "Confirm your pick" })).toContainText("Stake $10.00 on No?");
  await button(page, "Place My Bet").click();
  await expect(balance(page)).toHaveText("Available balance $0.00");
  await expect(page).toHaveURL(`/bet/${bet.id}`);
});

test("under a weekly limit, the wallet and a bet offer only what is left", async ({
  newServer,
  newPerson,
  newPlayer,
}) => {
  const server = await newServer({ env: { TOP_UPS: "30" } });
  const { page, api } = await newPerson({ server, device: "phone" });
  await api("POST /wallet/withdraw", { body: { amount: 100 } });
  const creator = await newPlayer("Olive", server);
  const [cheap, dear] = [await givenBet(creator), await givenBet(creator, [], { wager_amount: 30 })];
  await page.goto(`/bet/${dear.id}`);
  await button(page, /^No\b/).tap();
  await expect(page.getByText("This site does not let you add that much now.")).toBeVisible();
  await expect(button(page, "Add Funds")).toBeHidden();
  await expect(button(page, "Place My Bet")).toBeDisabled();

  await page.goto(`/bet/${cheap.id}`);
  await button(page, /^No\b/).tap();
  await button(page, "Add Funds").tap();
  await expect(page.getByText("You can add up to $30.00 a week.")).toBeVisible();
  await expect(button(page, /^\$\d+$/)).toHaveText(["$10", "$25", "$30"]);
  await field(page, "Amount").fill("31");
  await expect(page.getByRole("alert")).toContainText("You can add at most $30.00 now.");
  await button(page, "$30").tap();
  await button(page, "Add $30.00 to Wallet").tap();
  await expect(button(page, "Place My Bet")).toBeEnabled();

  for (const path of ["/wallet", "/wallet/add-funds"]) {
    await page.goto(path);
    await expect(page.getByText(/You have added your \$30.00 for the week. You can add more on \w/)).toBeVisible();
    await expect(button(page, /^Add /)).toBeHidden();
  }
});
