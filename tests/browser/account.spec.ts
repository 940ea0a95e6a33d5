import { readFile } from "node:fs/promises";
import { createClient } from "../../api/contract/client.ts";
import { readCsv } from "../support/own-account.ts";
import { potluck } from "../support/potluck-command.ts";
import { expect, test } from "./fixtures.ts";
import { givenBet, givenRuled } from "./given.ts";
import { balance, button, dialog, field, link, rows, SERVER_AWAY, toasts } from "./screen.ts";

async function exported(page, scope, format) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(scope, `Export ${format}`).click()]);
  expect(file.suggestedFilename()).toMatch(new RegExp(`^potluck-.{10}\\.${format.toLowerCase()}$`));
  return readFile(await file.path(), "utf8");
}

test("someone edits their profile, exports their data, and makes, uses and revokes an API key", async ({
  newPerson,
  newPlayer,
  server,
  allowConsole,
}) => {
  allowConsole(/409.*profile/, /503.*export/);
  const [ana, ben] = await Promise.all([newPerson({ device: "phone" }), newPlayer("Ben")]);
  const { page } = ana;
  const bet = await givenBet(ben, [[ana, 0]], { question: "=Will Zoë come, or not?" });
  await page.goto("/account");

  await test.step("a refused profile keeps what was typed", async () => {
    await page.getByLabel("Name", { exact: true }).fill("Ana López");
    await field(page, "Username").fill(ben.user.username);
    await page.getByLabel("Time zone").selectOption("Asia/Tokyo");
    await button(page, "Save profile").click();
    await expect(toasts(page)).toContainText("Failed to update profile");
    await expect(field(page, "Username")).toBeFocused();
    await expect(field(page, "Username")).toHaveAccessibleDescription(/That username is taken/);
    await field(page, "Username").fill(`@Lopez.${ben.user.username}`);
    await page.keyboard.press("Enter");
    await expect(toasts(page)).toContainText("Profile updated successfully");
    await expect(page.getByText(`Ana López · @lopez.${ben.user.username}`)).toBeVisible();
  });

  await test.step("both exports download, and a failure is shown and not saved", async () => {
    await link(page, "Your data").click();
    await page.route("**/export?*", (route) => route.fulfill(SERVER_AWAY), { times: 1 });
    await button(page, "Export CSV").click();
    await expect(page.getByRole("main").getByRole("alert")).toContainText("The database is away.");
    const csv = await exported(page, page, "CSV");
    expect(csv).toMatch(/^\ufeff"Date","Time \(Asia\/Tokyo\)"/);
    expect(readCsv(csv)[1].slice(2, 5)).toEqual(["bet", { bare: "-10.00" }, `'${bet.question}`]);
    expect(JSON.parse(await exported(page, page, "JSON"))).toMatchObject({
      profile: { display_name: "Ana López", email: ana.email },
      bets: [{ question: bet.question, ownPick: { option: 0 } }],
    });
  });

  await test.step("a key is copied over plain HTTP, works, and is never shown again", async () => {
    await field(page, "What is the key for?").fill("Weather bot");
    await button(page, "Make a key").click();
    await button(dialog(page, "Copy your key now"), "Copy key").click();
    await button(page, "Done").click();
    await expect(rows(page, "API keys")).toContainText(["Never used"]);
    await expect(page.getByText(/plk_/)).toHaveCount(0);
    await field(page, "What is the key for?").press("ControlOrMeta+V");
    const token = await field(page, "What is the key for?").inputValue();
    const script = createClient({ baseUrl: `${server.localUrl}/api`, getToken: () => token });
    await script("POST /wallet/deposit", { body: { amount: 20 } });
    await expect(rows(page, "API keys")).toContainText(["Last used"]);

    await button(page, "Revoke Weather bot").click();
    await button(dialog(page, "Revoke this key?"), "Revoke").click();
    await expect(rows(page, "API keys")).toHaveCount(0);
    await expect(script("GET /wallet")).rejects.toMatchObject({ status: 401 });
  });
});

test("a deletion with unfinished bets strands no money, and the others' history reads properly", async ({
  newServer,
  newPerson,
  allowConsole,
}) => {
  allowConsole(/403.*users\/me/);
  const server = await newServer();
  const zed = await newPerson({ name: "Zedekiah", server, device: "phone" });
  const ben = await newPerson({ name: "Ben", server });
  const picks = [
    [ben, 0],
    [zed, 1],
  ];
  const own = await givenBet(zed, picks, { question: "Will it snow?" });
  await givenBet(ben, picks, { question: "Will the bus come?" });
  const lost = await givenBet(ben, picks, { question: "Who buys lunch?" });
  await givenRuled(ben, lost, 0);
  await ben.page.goto(`/bet/${own.id}`);
  await expect(rows(ben.page, "Timeline").last()).toContainText("Zedekiah created the bet");

  await zed.page.goto("/account");
  await button(zed.page, "Delete account").click();
  const asking = dialog(zed.page, "Delete your account?");
  await expect(rows(asking, "Unfinished bets")).toHaveText([
    /cancelled, and every stake returned.*Will it snow\?/,
    /your stake stays in the pot.*Will the bus come\?/,
    /give up the right to dispute.*Who buys lunch\?/,
  ]);
  expect(JSON.parse(await exported(zed.page, asking, "JSON")).bets).toHaveLength(3);
  await asking.getByLabel("Your password").fill("not my password");
  await button(asking, "Delete for good").click();
  await expect(asking.getByRole("alert")).toHaveText("That is not your password.");
  await asking.getByLabel("Your password").fill(zed.password);
  await button(asking, "Delete for good").click();
  await expect(toasts(zed.page)).toContainText("Your account has been deleted.");
  await expect(zed.page).toHaveURL(`${server.url}/`);
  expect(await zed.context.cookies()).toEqual([]);

  const main = ben.page.getByRole("main");
  await expect(main).toContainText("Its creator deleted their account");
  await expect(rows(ben.page, "Timeline").last()).toContainText("Former player created the bet");
  await expect(balance(ben.page)).toContainText("$100.00");
  for (const [path, text] of [
    [`/bet/${lost.id}`, "A former player’s loss counted as accepted"],
    [
      "/notifications",
      "A bet was cancelled, because its creator deleted their account: your $10.00 is back in your wallet",
    ],
    ["/my-bets", "Will it snow?"],
    ["/wallet", "Stake returned"],
  ]) {
    await expect(main).not.toContainText("Zedekiah");
    await ben.page.goto(path);
    await expect(main).toContainText(text);
  }
  expect(await potluck(["audit"], { DATA_DIR: server.dataDir })).toEqual({
    code: 0,
    output: expect.stringContaining("Every cent is accounted for."),
  });
});

test("a guest is steered to keep the account before linking chat, and types a word to delete it", async ({
  newPlayer,
  newVisitor,
  server,
}) => {
  const { token } = await (await newPlayer()).api("POST /auth/guest", { body: { name: "Gus" } });
  const { page, context } = await newVisitor({ device: "phone" });
  await context.addCookies([{ name: "potluck_session", value: token, url: server.url }]);
  await page.goto("/account");
  await button(page, "Link a chat account").click();
  await expect(link(dialog(page, "Keep your account first"), "Add email and password")).toBeVisible();
  await button(page, "Link anyway").click();
  await expect(page.getByText(/^\/bet link /)).toBeVisible();

  await button(page, "Delete account").click();
  await expect(page.getByText("You have no unfinished bets.")).toBeVisible();
  await button(page, "Delete for good").click();
  await expect(page.getByRole("alert")).toContainText("Type the word");
  await page.keyboard.type("Delete ");
  await page.keyboard.press("Enter");
  await expect(toasts(page)).toContainText("Your account has been deleted.");
});
