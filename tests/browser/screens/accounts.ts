import type { Page } from "@playwright/test";
import { limits } from "../../../api/contract/limits.ts";
import { button, field } from "../screen.ts";
import { longest, type Screens } from "../screen-table.ts";

const email = "@example.com".padStart(limits.emailLength, "W");
const account = { name: longest(limits.nameLength), username: longest(20), email };
const identity = { name: account.name, linkedAt: new Date().toISOString() };
const takeBack = {
  hasPassword: true,
  identities: [
    { ...identity, id: "1", platform: "discord" },
    { ...identity, id: "2", platform: null },
  ],
};

/** The shared server sends no mail, so the link's check is answered here. `addresses.spec.ts` follows real links. */
const withLiveLink = (json: object, label: string | RegExp) => async (page: Page) => {
  await page.route("**/api/auth/*/check", (route) => route.fulfill({ json }));
  await page.reload();
  await button(page, label).waitFor();
};

const withMail = (path: string, shows: string) => async (page: Page) => {
  const site = await page.evaluate(async () => (await fetch("/api/site")).json());
  await page.route("**/api/site", (route) => route.fulfill({ json: { ...site, sendsMail: true } }));
  await page.goto(path);
  await page.getByText(shows).waitFor();
};

export const screens: Screens = {
  "/login failed": { as: "visitor", url: () => "/login?hosted=failed", shows: "Authentication failed" },
  "/forgot-password": {
    as: "visitor",
    shows: "Make Reset Link",
    steps: [
      async (page) => {
        await field(page, "Email").fill(email);
        await button(page, "Make Reset Link").click();
        await page.getByText("Now ask your host").waitFor();
      },
    ],
  },
  "/reset-password": {
    as: "visitor",
    url: () => "/reset-password#rst_unknown",
    shows: "This link has expired",
    steps: [withLiveLink({ isUsable: true, takeBack }, "Save Password")],
  },
  "/reset-password incomplete": { as: "visitor", url: () => "/reset-password", shows: "This link is incomplete" },
  "/email": { as: "member", shows: "Save Address", steps: [withMail("/email", "Check your mail")] },
  "/email guest": {
    as: "guest",
    url: () => "/email",
    shows: "Keep My Account",
    steps: [withMail("/keep-account", "Password (optional)"), withMail("/email", "Send Confirmation Link")],
  },
  "/email-login": {
    as: "visitor",
    shows: "Welcome back",
    steps: [withMail("/login", "Log in by mail instead"), withMail("/email-login", "Mail Me a Link")],
  },
  "/email-link": {
    as: "visitor",
    url: () => "/email-link#eml_unknown",
    shows: "This link has expired",
    steps: [withLiveLink({ account, takeBack }, /^Continue as/)],
  },
  "/confirm-email": {
    as: "visitor",
    url: () => "/confirm-email#cnf_unknown",
    shows: "This link has expired",
    steps: [withLiveLink({ account }, "Confirm My Address")],
  },
  "/change-password": { as: "member", shows: "Sign Out Everywhere" },
};
