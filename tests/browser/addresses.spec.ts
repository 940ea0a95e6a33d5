import type { Page } from "@playwright/test";
import { createClient } from "../../api/contract/client.ts";
import { startMailServer } from "../support/mail-server.ts";
import { expect, test } from "./fixtures.ts";
import { givenBet } from "./given.ts";
import { mailedLink } from "./mailed-link.ts";
import { balance, button, field, link, newCredentials, toasts } from "./screen.ts";

const SERVICE_TOKEN = "a-service-token-for-the-address-test";

test("an address alone keeps an account, can be changed, and is taken back from a stranger", async ({
  newServer,
  newPlayer,
  newVisitor,
}) => {
  test.slow();
  const mailbox = await startMailServer();
  const server = await newServer({ env: { SMTP_URL: mailbox.url, SERVICE_TOKEN } });
  const clientWith = (token: string) => createClient({ baseUrl: `${server.localUrl}/api`, getToken: () => token });
  const [first, second] = [newCredentials().email, newCredentials().email];
  const { page: phone } = await newVisitor({ server, device: "phone" });
  const { page: laptop } = await newVisitor({ server });
  const { page: scanner } = await newVisitor({ server });
  const bet = await givenBet(await newPlayer("Olive", server));

  /** A scanner opens the link first, and runs its scripts. */
  async function open(page: Page, url: string, label: string) {
    for (const reader of [scanner, page]) {
      await reader.goto(url);
      await expect(button(reader, label)).toBeVisible();
    }
  }

  async function askForSignInLink(email: string) {
    await laptop.goto("/login?next=/account");
    await field(laptop, "Email").fill(email);
    await link(laptop, "Log in by mail instead").click();
    await button(laptop, "Mail Me a Link").click();
    await expect(laptop.getByText("Check your mail")).toBeVisible();
    return mailedLink(mailbox, email, "eml");
  }

  try {
    await test.step("a guest types an address, and confirms it elsewhere", async () => {
      await phone.goto(`${bet.shareUrl}?pick=1`);
      await field(phone, "Your name").fill("Gus");
      await button(phone, "Place My Bet").click();
      // The button arrives a moment after the join, and moves the link down.
      await expect(button(phone, "Tell me the result")).toBeVisible();
      await link(phone.getByRole("main"), "Add your email").click();
      await field(phone, "Email").fill(first);
      await button(phone, "Keep My Account").click();
      await open(laptop, await mailedLink(mailbox, first, "cnf"), "Confirm My Address");
      await phone.reload();
      await expect(phone.getByText(`Open the link that we sent to ${first}`)).toBeVisible();
      await button(laptop, "Confirm My Address").click();
      await expect(laptop.getByText("Your address is confirmed")).toBeVisible();
      await expect(phone.getByText("You're in!")).toBeVisible();
    });

    await test.step("a mailed link logs them in", async () => {
      await open(laptop, await askForSignInLink(first), "Continue as Gus");
      await button(laptop, "Continue as Gus").click();
      await expect(laptop).toHaveURL("/account");
      await expect(balance(laptop)).toContainText("$90.00");
    });

    await test.step("they add a password, which a change of address then takes", async () => {
      await link(laptop, "Add a password").click();
      await field(laptop, "Password").fill("a long password");
      await button(laptop, "Add Password").click();
      await expect(toasts(laptop)).toContainText("Your password has been added.");
      await laptop.goto("/account");
      await link(laptop, "Change email").click();
      await field(laptop, "New email").fill(second);
      await field(laptop, "Password").fill("a long password");
      await button(laptop, "Send Confirmation Link").click();
      await phone.goto(await mailedLink(mailbox, second, "cnf"));
      await button(phone, "Confirm My Address").click();
      await expect(laptop.getByText(`You log in as ${second}`)).toBeVisible();
    });

    await test.step("the owner of an address keeps only the chat account that they tick", async () => {
      const stranger = await newPlayer("Sly", server);
      for (const name of ["Mine", "Theirs"]) {
        const body = { platform: "discord", spaceId: "S1", userId: name, name } as const;
        const { token } = await clientWith(SERVICE_TOKEN)("POST /chat/sessions", { body });
        const { code } = await stranger.api("POST /users/me/link-code");
        await clientWith(token)("POST /chat/me/link", { body: { code } });
      }
      await laptop.goto("about:blank");
      await laptop.context().clearCookies();
      await laptop.goto(await askForSignInLink(stranger.email));
      await laptop.getByRole("checkbox", { name: "Mine on Discord" }).check();
      await button(laptop, "Continue as Sly").click();
      await expect(laptop.getByRole("list", { name: "Chat accounts" }).getByRole("listitem")).toHaveText([/Mine/]);
      await expect(stranger.api("GET /wallet")).rejects.toMatchObject({ status: 401 });
    });
  } finally {
    await mailbox.close();
  }
});
