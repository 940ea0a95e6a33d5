import type { Page } from "@playwright/test";
import { createClient } from "../../api/contract/client.ts";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import { startIdentityProvider } from "../support/identity-provider.ts";
import { startMailServer } from "../support/mail-server.ts";
import { potluck } from "../support/potluck-command.ts";
import { allow, control, expect, opened, test } from "./embed-player.ts";
import { givenBet } from "./given.ts";
import { blogPost, frameOf } from "./host-page.ts";
import { mailedLink } from "./mailed-link.ts";
import { balance, button, dialog, field, fillCredentials, link, newCredentials, toasts } from "./screen.ts";

const SERVICE_TOKEN = "a-service-token-for-the-guest-test";

const question = (page: Page) => dialog(page, "Are both of these you?");

async function joinAsGuest(page: Page, bet: Bet) {
  await page.goto(`${bet.shareUrl}?pick=1`);
  await field(page, "Your name").fill("Gus");
  await button(page, "Place My Bet").click();
  await expect(page.getByText("You're in!")).toBeVisible();
}

async function logIn(page: Page, credentials: { email: string; password: string }) {
  await link(page.getByRole("main"), "I have an account").click();
  await fillCredentials(page, credentials);
  await button(page, "Log In").click();
}

async function sayYes(page: Page) {
  await expect(question(page).getByRole("listitem")).toHaveText([/Gus.*\$100.00 and 1 open bet/, /Ana/]);
  await button(question(page), "Yes, both are me").click();
  await expect(question(page)).toBeHidden();
}

test("a guest's bet and stake come along by every way of signing in", async ({
  newServer,
  newPlayer,
  newVisitor,
  hostPage,
}) => {
  test.slow();
  const provider = await startIdentityProvider();
  const mailbox = await startMailServer();
  const server = await newServer({ env: { ...provider.env, SERVICE_TOKEN, SMTP_URL: mailbox.url, TOP_UPS: "off" } });
  const onHost = (...args: string[]) => potluck(args, { DATA_DIR: server.dataDir });
  const printedLink = async (...args: string[]) => /http\S+#\S+/.exec((await onHost(...args)).output)?.[0] ?? "";
  const clientWith = (token: string) => createClient({ baseUrl: `${server.localUrl}/api`, getToken: () => token });
  const ana = () => newPlayer("Ana", server);
  const bet = await givenBet(await newPlayer("Olive", server));
  const { page, context } = await newVisitor({ server, device: "phone" });
  const otherTab = await context.newPage();

  async function follow(url: string, label: string) {
    await page.goto(url);
    await button(page, label).click();
  }

  const ways: Record<string, () => Promise<unknown>> = {
    "logging in": async () => logIn(page, await ana()),
    async "signing up in a tab that was open before"() {
      await field(otherTab, "Name").fill("Ana");
      await fillCredentials(otherTab, newCredentials());
      await button(otherTab, "Sign Up").click();
      await expect(question(otherTab)).toBeVisible();
      await otherTab.close();
      await page.reload();
    },
    async "a reset link"() {
      await page.goto(await printedLink("reset-password", (await ana()).email));
      await field(page, "New password").fill("a new password");
      await button(page, "Save Password").click();
    },
    async "a mailed sign-in link"() {
      const { email } = await ana();
      await link(page.getByRole("main"), "I have an account").click();
      await link(page, "Log in by mail instead").click();
      await expect(button(page, "Mail Me a Link")).toBeVisible();
      await field(page, "Email").fill(email);
      await button(page, "Mail Me a Link").click();
      await follow(await mailedLink(mailbox, email, "eml"), "Continue as Ana");
    },
    async "a link from chat"() {
      const body = { platform: "discord", spaceId: "S1", userId: "U1", name: "Ana" } as const;
      const { token } = await clientWith(SERVICE_TOKEN)("POST /chat/sessions", { body });
      await follow((await clientWith(token)("POST /chat/me/web-link")).url, "Continue to Potluck");
    },
    "a link from the host": async () =>
      follow(await printedLink("sign-in-link", (await ana()).email), "Continue as Ana"),
    async "single sign-on"() {
      await page.route(`${provider.env.OIDC_ISSUER}/**`, (route) => {
        const location = route.request().url().replace(provider.env.OIDC_ISSUER, provider.browserUrl);
        return route.fulfill({ status: 302, headers: { location } });
      });
      await follow("/login", "Use single sign-on");
    },
    async "an embed's popup"() {
      await page.goto(await hostPage(blogPost(server.url, `<potluck-bet code="${bet.shareCode}"></potluck-bet>`)));
      await control(frameOf(page), /^No\b/).click();
      const popup = await opened(page, () => control(frameOf(page), "Sign In to Join").click());
      await logIn(popup, await ana());
      await sayYes(popup);
      await allow(popup);
      await expect(frameOf(page).getByText("Playing as Ana")).toBeVisible();
    },
  };

  try {
    await otherTab.goto("/signup");
    await expect(button(otherTab, "Sign Up")).toBeVisible();
    for (const [way, signIn] of Object.entries(ways)) {
      await test.step(way, async () => {
        await joinAsGuest(page, bet);
        await signIn();
        if (!way.includes("popup")) await sayYes(page);
        await page.goto(bet.shareUrl);
        await expect(page.getByText("You're in!")).toBeVisible();
        const wallet = await page.evaluate(async () => (await fetch("/api/wallet")).json());
        expect(wallet, "one welcome gift, less the stake").toMatchObject({ availableBalance: 90, activeBets: 10 });
        await page.goto("about:blank");
        await context.clearCookies();
      });
    }
    expect(await onHost("audit")).toMatchObject({ code: 0 });
  } finally {
    await Promise.all([provider.stop(), mailbox.close()]);
  }
});

test("an account opens on a second device, whose guest is kept, and waits for the bet that they share", async ({
  newPerson,
  newVisitor,
}) => {
  const ana = await newPerson();
  const bet = await givenBet(ana, [[ana, 0]]);
  const { page: phone } = await newVisitor({ device: "phone" });
  await joinAsGuest(phone, bet);

  await ana.page.goto("/account");
  await link(ana.page, "Open on another device").click();
  await expect(ana.page.getByRole("img", { name: "QR code" })).toBeVisible();
  const shown = field(ana.page, "Your sign-in link");
  const first = await shown.inputValue();
  await phone.goto(first);
  await expect(button(phone, "Continue as Ana")).toBeVisible();
  await phone.reload();
  await button(phone, "Continue as Ana").click();

  await test.step("That is not me says what is at stake, and leads back", async () => {
    await button(phone, "That is not me").click();
    await expect(phone.getByRole("alert")).toContainText("no longer reach Gus’s $100.00 and 1 open bet");
    await button(phone, "Go back to the guest").click();
    await expect(phone.getByRole("main").getByText("You’re playing as a guest")).toBeVisible();
    await phone.goto(first);
    await expect(phone.getByRole("alert")).toContainText("already used");
  });

  await button(ana.page, "Make a new link").click();
  await expect(shown).not.toHaveValue(first);
  await phone.goto(await shown.inputValue());
  await button(phone, "Continue as Ana").click();
  await sayYes(phone);
  await expect(toasts(phone)).toContainText("will become one");
  await button(phone, "Switch to the guest").click();
  await button(phone, "Switch back to Ana").click();
  await expect(button(phone, "Switch to the guest")).toBeVisible();

  await ana.api("POST /bets/{id}/cancel", { params: { id: bet.id }, body: {} });
  await expect(balance(phone)).toContainText("$200.00", { timeout: 30_000 });
  await expect(button(phone, "Switch to the guest")).toBeHidden();
});
