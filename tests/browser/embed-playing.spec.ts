import { ask, friendIds } from "../support/friends.ts";
import {
  allow,
  control,
  cookieTest,
  expect,
  expectAccessible,
  finish,
  opened,
  pickAndAllow,
  test,
} from "./embed-player.ts";
import { givenBet, givenClosed } from "./given.ts";
import { clickInFrame, frameOf, recordEvents } from "./host-page.ts";
import { button, field, fillCredentials, heading, link } from "./screen.ts";

const APP_BUDGET_BYTES = 120_000;

cookieTest(
  "by touch, a reader signs up in the popup and joins without leaving the post",
  async ({ newVisitor, post, embedded }) => {
    const { page } = await newVisitor({ device: "phone" });
    const events = await recordEvents(page);
    const url = await post(embedded.tag);
    await page.goto(url);
    const card = frameOf(page);
    await control(card, /^No\b/).tap();
    await expect(control(card, "Sign In to Join")).toBeVisible();
    await expectAccessible(page);

    const popup = await opened(page, () => control(card, "Sign In to Join").tap());
    await expect(heading(popup, `Play on ${new URL(url).origin}?`)).toBeVisible();
    await expectAccessible(popup);
    await field(popup, "Name").fill("Sage");
    await allow(popup);

    await expect(card.getByText("Playing as Sage")).toBeVisible();
    await expect(card.getByText("Stake $10.00 on No?")).toBeVisible();
    expect(await embedded.players()).toBe(1);
    await control(card, "Place My Bet").tap();
    await expect(card.getByText("You're in!")).toBeVisible();
    await expectAccessible(page);
    expect(await embedded.players()).toBe(2);
    expect(page.url()).toBe(url);
    const detail = { code: embedded.bet.shareCode };
    await expect.poll(events).toEqual([
      ["ready", detail],
      ["joined", detail],
    ]);

    await page.reload();
    await expect(card.getByText("You're in!")).toBeVisible();
  },
);

cookieTest(
  "by keyboard alone, a member logs in within the popup, joins and signs out",
  async ({ page, newPlayer, post, embedded }) => {
    const ben = await newPlayer("Ben");
    await page.goto(await post(embedded.tag));
    const card = frameOf(page);
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await expect(page.locator("iframe:not([inert])")).toBeVisible();
    await press("Tab");
    await expect(control(card, /^Yes\b/)).toBeFocused();
    await press("Enter");
    await expect(card.locator(".pl-bet__next:has(form)")).toBeFocused();
    await press("Tab");
    await expect(control(card, "Sign In to Join")).toBeFocused();

    const popup = await opened(page, () => press("Enter"));
    await link(popup, "Log in").press("Enter");
    await fillCredentials(popup, ben);
    await popup.keyboard.press("Enter");
    await finish(popup, button(popup, "Allow as Ben"));

    await expect(control(card, "Place My Bet")).toBeVisible();
    await press("Tab");
    await expect(control(card, "Place My Bet")).toBeFocused();
    await press("Enter");
    await expect(card.getByText("You're in!")).toBeVisible();

    await control(card, "Sign out").press("Enter");
    await expect(card.getByText("Pick an option to join.")).toBeVisible();
    const { sessions } = await ben.api("GET /users/me/sessions");
    expect(sessions.filter(({ isCurrent }) => !isCurrent)).toEqual([]);
  },
);

test("the server's card stays until the live one is ready, in the same place and with the same focus", async ({
  newPerson,
  post,
  embedded,
}) => {
  const { page } = await newPerson();
  await page.goto(await post(embedded.tag));
  const card = frameOf(page);
  await pickAndAllow(page, card);

  let answer = () => {};
  const answering = new Promise<void>((resolve) => (answer = resolve));
  await page.route("**/api/bets/*", (route) => answering.then(() => route.continue()));
  await Promise.all([page.waitForRequest("**/api/bets/*"), page.reload()]);
  const boxes = () => Promise.all([card.locator(".pl-bet").boundingBox(), control(card, /^No\b/).boundingBox()]);
  await expect(page.locator("iframe:not([inert])")).toBeVisible();
  await control(card, /^No\b/).focus();
  await expect(card.locator("a.pl-option")).toHaveCount(2);
  const before = await boxes();

  answer();
  await expect(card.getByText("Playing as")).toBeVisible();
  await expect(card.locator("button.pl-option").last()).toBeFocused();
  expect(await boxes()).toEqual(before);
});

test("short of money, a player adds funds and comes back to the same pick", async ({ newPerson, post, embedded }) => {
  const { page, api } = await newPerson();
  await api("POST /wallet/withdraw", { body: { amount: 95, method: "Bank transfer" } });
  await page.goto(await post(embedded.tag));
  const card = frameOf(page);
  await pickAndAllow(page, card);
  await control(card, "Add Funds").click();
  await expect(control(card, /^Add \$.* to Wallet/)).toBeVisible();
  await expectAccessible(page);
  await control(card, /^Add \$.* to Wallet/).click();
  await expect(card.getByText("Stake $10.00 on No?")).toBeVisible();
  await control(card, "Place My Bet").click();
  await expect(card.getByText("You're in!")).toBeVisible();
});

test("a live card follows other players without a stream, and a ruling opens our own window", async ({
  newPerson,
  newPlayer,
  post,
}) => {
  const ana = await newPerson();
  const { page } = ana;
  const bet = await givenBet(ana);
  const asked: string[] = [];
  page.on("request", (request) => asked.push(new URL(request.url()).pathname));
  await page.goto(await post(`<potluck-bet code="${bet.shareCode}"></potluck-bet>`));
  const card = frameOf(page);
  await pickAndAllow(page, card);

  await (await newPlayer("Ben")).api("POST /bets/{id}/join", { params: { id: bet.id }, body: { optionIndex: 0 } });
  await givenClosed(ana, bet);
  await expect(card.getByText("1 pick")).toBeVisible({ timeout: 60_000 });
  const own = await opened(page, () => card.getByRole("link", { name: "Resolve Now" }).click());
  await expect(own).toHaveURL(`/bet/${bet.id}/resolve`);
  expect(asked).not.toContain("/api/live");
});

cookieTest(
  "one sign-in serves the wallet and a bet, and withdrawing opens our own window",
  async ({ newPerson, post, embedded }) => {
    const { page } = await newPerson();
    const tags = `${embedded.tag}<potluck-wallet></potluck-wallet>`;
    await page.goto(await post(`<div style="display: grid; grid-template-columns: 1fr 1fr">${tags}</div>`));
    const [card, wallet] = [frameOf(page), frameOf(page, "potluck-wallet")];
    await allow(await opened(page, () => clickInFrame(control(wallet, /^Sign in/i))));
    const available = wallet.getByRole("term").filter({ hasText: "Available balance" }).locator("+ dd");
    await clickInFrame(control(wallet, "Add Funds"));
    await clickInFrame(control(wallet, "$100"));
    await clickInFrame(control(wallet, "Add $100.00 to Wallet"));
    await expect(available).toHaveText("$195.00");

    await expect(card.getByText("Playing as Ana")).toBeVisible();
    await clickInFrame(control(card, /^No\b/));
    await clickInFrame(control(card, "Place My Bet"));
    await expect(available).toHaveText("$185.00");
    await expectAccessible(page);

    const own = await opened(page, () => clickInFrame(wallet.getByRole("link", { name: "Withdraw" })));
    await expect(heading(own, "Withdraw Funds")).toBeVisible();
  },
);

test("the create form starts from its attributes, keeps its draft through sign-in, and ends in sharing", async ({
  newPerson,
  post,
}) => {
  const { page, api } = await newPerson({ device: "phone" });
  const events = await recordEvents(page);
  await page.goto(await post('<potluck-create question="Will it snow?" category="Weather"></potluck-create>'));
  const form = frameOf(page, "potluck-create");
  await allow(await opened(page, () => control(form, /^Sign in/i).tap()));
  await control(form, "Sign out").tap();
  await expect(form.getByText("Playing as")).toBeHidden();
  await expect(form.getByRole("textbox", { name: "Question" })).toHaveValue("Will it snow?");
  await form.getByRole("textbox", { name: "Option 1" }).fill("Yes");
  await form.getByRole("textbox", { name: "Option 2" }).fill("No");
  await control(form, "Tomorrow").tap();
  await form.getByRole("textbox", { name: "Evidence requirement" }).fill("A photo of the garden");
  await expectAccessible(page);

  await control(form, "Preview Bet").tap();
  await allow(await opened(page, () => control(form, "Create Bet").tap()));
  await expect(form.getByText("Playing as")).toBeVisible();
  await control(form, "Create Bet").tap();

  await expect(form.getByRole("textbox", { name: "Link to this bet" })).toHaveValue(/\/b\/\w+$/);
  const [bet] = (await api("GET /bets/my", { query: {} })).bets;
  expect(bet).toMatchObject({ question: "Will it snow?", category: "Weather" });
  await expect.poll(events).toContainEqual(["created", { code: bet?.shareCode }]);
  await control(form, "Copy").tap();
  await expect(form.getByText("Link copied to clipboard!")).toBeInViewport();
  await expectAccessible(page);

  await form.getByRole("tab", { name: "Embed" }).tap();
  await form.getByText("Preview", { exact: true }).scrollIntoViewIfNeeded();
  await expect(form.frameLocator("potluck-bet iframe").getByRole("heading")).toHaveText("Will it snow?");
});

test("friends are accepted in a frame, whose dialogs and toasts stay in sight", async ({
  newPerson,
  newPlayer,
  post,
}) => {
  const [ana, ben] = [await newPerson({ device: "phone" }), await newPlayer("Ben")];
  const { page } = ana;
  await ask(ben, ana);
  await page.goto(await post("<potluck-friends></potluck-friends>"));
  const friends = frameOf(page, "potluck-friends");
  await allow(await opened(page, () => control(friends, /^Sign in/i).tap()));
  await control(friends, "Accept: Ben").tap();
  await expect(friends.getByText("You and Ben are now friends")).toBeInViewport();
  expect(await friendIds(ana)).toEqual([ben.user.id]);
  await expectAccessible(page);

  const own = await opened(page, () => control(friends, "Create Bet: Ben").tap());
  await expect(own.getByText("Ben will be invited.")).toBeVisible();
  await own.close();

  await control(friends, "Remove: Ben").tap();
  const dialog = friends.getByRole("dialog", { name: "Remove Ben?" });
  await expect
    .poll(() => dialog.evaluate((box) => innerHeight - box.getBoundingClientRect().bottom))
    .toBeGreaterThan(0);
  await expect(dialog.getByRole("heading")).toBeInViewport();
  await expectAccessible(page);
  await control(friends, "Remove").tap();
  await expect.poll(() => friendIds(ana)).toEqual([]);
});

test("each widget becomes interactive on at most 120 kB of gzip", async ({ newPerson, post, embedded }) => {
  const { page, context } = await newPerson();
  await page.goto(await post(embedded.tag));
  await pickAndAllow(page, frameOf(page));

  for (const widget of ["bet", "wallet", "create", "friends"]) {
    const tab = await context.newPage();
    // Routing turns the browser's cache off.
    await tab.route("**/*", (route) => route.continue());
    const sizes: Promise<{ responseBodySize: number }>[] = [];
    tab.on("request", (request) => /\/embed\/.*\.(js|css)$/.test(request.url()) && sizes.push(request.sizes()));
    await tab.goto(await post(widget === "bet" ? embedded.tag : `<potluck-${widget}></potluck-${widget}>`));
    await expect(frameOf(tab, `potluck-${widget}`).getByText("Playing as")).toBeVisible();
    const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size.responseBodySize, 0);
    console.log(`The ${widget} frame fetched ${bytes} bytes in ${sizes.length} files to become interactive.`);
    expect(bytes, "React alone weighs more than this").toBeGreaterThan(50_000);
    expect(bytes).toBeLessThanOrEqual(APP_BUDGET_BYTES);
    await tab.close();
  }
});
