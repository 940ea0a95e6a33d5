import { unsubscribeLinks } from "../../api/notifications/unsubscribe.ts";
import { loadSecretKey } from "../../api/platform/secret-key.ts";
import { expect, test } from "./fixtures.ts";
import { button } from "./screen.ts";

test("a mail's unsubscribe link asks first, and needs no login", async ({ newServer, newVisitor, newPlayer }) => {
  const server = await newServer();
  const [ana, { page }] = [await newPlayer("Ana", server), await newVisitor({ server })];
  const getsMail = async () => (await ana.api("GET /notifications/preferences")).result.mail;
  const deps = { settings: { publicUrl: server.url }, secretKey: loadSecretKey({ dataDir: server.dataDir }) };
  await page.goto(unsubscribeLinks(deps, ana.user).headers["List-Unsubscribe"].slice(1, -1));
  await expect(button(page, "Unsubscribe")).toBeVisible();
  expect(await getsMail()).toBe(true);
  await button(page, "Unsubscribe").click();
  await expect(page.getByText("You are unsubscribed")).toBeVisible();
  expect(await getsMail()).toBe(false);
});
