import type { Page } from "@playwright/test";
import { button } from "../screen.ts";
import type { Screens } from "../screen-table.ts";

const press = (name: string | RegExp, leadsTo: string) => async (page: Page) => {
  await button(page, name).click();
  await button(page, leadsTo).waitFor();
};

export const screens: Screens = {
  "/chat-sign-in": { as: "guest", url: () => "/chat-sign-in#cht_unspent", shows: "bets and money along" },
  "/other-device": { as: "guest", shows: "Copy link" },
  "/sign-in": {
    as: "guest",
    url: async ({ member }) => `/sign-in${new URL((await member.api("POST /users/me/device-link")).url).hash}`,
    shows: "Continue as",
    steps: [
      press(/^Continue as/, "That is not me"),
      press("That is not me", "Leave the guest behind"),
      press("Close", "Decide now"),
    ],
  },
  "/sign-in spent": { as: "visitor", url: () => "/sign-in#lnk_unknown", shows: "This link has expired" },
  "/account linking": {
    as: "member",
    url: () => "/account",
    shows: "Link a chat account",
    steps: [
      async (page) => {
        await button(page, "Link a chat account").click();
        await button(page, "Copy command").waitFor();
      },
    ],
  },
};
