import { Webhook } from "standardwebhooks";
import { startReceiver } from "../support/receiver.ts";
import { test as base, expect } from "./fixtures.ts";
import { givenBet } from "./given.ts";
import { button, dialog, field, link, rows } from "./screen.ts";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  receiver: async ({}, use) => {
    const receiver = await startReceiver();
    await use(receiver);
    receiver.close();
  },
});

test("an organiser adds a webhook for the group, tests it, sees why it fails, and deletes it", async ({
  receiver,
  newServer,
  newPerson,
  allowConsole,
}) => {
  allowConsole(/400.*webhooks/);
  const server = await newServer({ env: { OUTBOUND_ALLOW: receiver.origin } });
  const olga = await newPerson({ name: "Olga", device: "phone", server });
  const { page } = olga;
  const { group } = await olga.api("POST /groups", { body: { name: "Sunday league" } });
  await page.goto(`/groups/${group.id}`);
  await page.getByRole("tab", { name: "Settings" }).click();
  await link(page, "Manage").click();
  await expect(page.getByLabel("Which bets?")).toHaveValue(group.id);

  await field(page, "Address").fill("my server");
  await button(page, "Add webhook").click();
  await expect(field(page, "Address")).toHaveAccessibleDescription(/must be whole/);
  await expect(field(page, "Address")).toHaveValue("my server");
  await field(page, "Address").fill(`${receiver.origin}/potluck`);
  await page.getByRole("checkbox", { name: "bet.joined" }).uncheck();
  await button(page, "Add webhook").click();
  const secret = await dialog(page, "Copy your secret now")
    .getByText(/^whsec_/)
    .innerText();
  await button(page, "Done").click();

  await givenBet(olga, [[olga, 0]], { groupId: group.id });
  await button(page, "Send a test").click();
  const deliveries = rows(page, "Recent deliveries");
  await expect(deliveries).toHaveText([/webhook\.test.*Delivered/, /bet\.created.*Delivered/]);
  const events = receiver.received.map(({ body, headers }) => new Webhook(secret).verify(body, headers));
  expect(events).toMatchObject([{ type: "bet.created" }, { type: "webhook.test" }]);

  receiver.answers.set("/potluck", (response) => response.writeHead(503).end());
  await button(page, "Send a test").click();
  await expect(deliveries.first()).toContainText("the answer was 503. Next try");

  await page.goto("/account");
  await link(page, "Manage webhooks").click();
  await expect(page.getByText("Failing")).toBeVisible();
  await button(page, "Delete").click();
  await button(page, "Delete webhook").click();
  await expect(button(page, "Send a test")).toHaveCount(0);
  expect((await olga.api("GET /webhooks")).webhooks).toEqual([]);
});
