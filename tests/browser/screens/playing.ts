import { givenBet, givenRuled } from "../given.ts";
import { button, field } from "../screen.ts";
import { longest, type Screens } from "../screen-table.ts";

export const screens: Screens = {
  "/": { as: "visitor", shows: "a seat for you" },
  "/login": { as: "visitor", shows: "Welcome back" },
  "/signup": { as: "visitor", shows: "Pull up a chair" },
  "/keep-account": { as: "guest", shows: "Keep My Account", steps: [(page) => button(page, "Menu").click()] },
  "/b/:shareCode": {
    as: "visitor",
    url: ({ open }) => `/b/${open.shareCode}?pick=0`,
    shows: "Place My Bet",
  },
  "/dashboard": {
    as: "member",
    shows: "Quick Bet",
    steps: [
      (page) => page.getByRole("tab", { name: "Completed" }).click(),
      async (page) => {
        await field(page, "Say it in one line").fill("Who cooks? Ana or Bo $5 by next friday 6pm");
        await button(page, "Create and Copy Link").waitFor();
      },
    ],
  },
  "/create-bet": { as: "member", shows: "Preview Bet" },
  "/bet/:id": {
    as: "member",
    url: ({ open }) => `/bet/${open.id}`,
    shows: "You're in!",
    steps: [(page) => button(page, "Extend deadline").click()],
  },
  "/bet/:id/confirmation": { as: "member", url: ({ open }) => `/bet/${open.id}/confirmation`, shows: "QR Code" },
  "/bet/:id/resolve": {
    as: "member",
    url: ({ open }) => `/bet/${open.id}/resolve`,
    shows: "What happened?",
    steps: [
      async (page) => {
        await page.getByRole("radio").first().check();
        await button(page, "Close betting and resolve").click();
      },
    ],
  },
  "/bet/:id/resolution": { as: "member", url: ({ ruled }) => `/bet/${ruled.id}/resolution`, shows: "You Won!" },
  "/wallet": { as: "member", shows: "Total balance" },
  "/wallet/add-funds": { as: "member", shows: "Payment method" },
  "/wallet/withdraw": { as: "member", shows: "Destination" },
  "/notifications": {
    as: "member",
    url: async ({ rival, member }) => {
      await givenRuled(rival, await givenBet(rival, [[member, 0]], { question: longest(300) }), 0);
      return "/notifications";
    },
    shows: "Tell me about",
  },
  "/unsubscribe": { as: "visitor", url: () => "/unsubscribe#uns_unpressed", shows: "Stop mail from Potluck" },
  "*": { as: "visitor", url: () => `/${longest(200)}`, shows: "Oops! Page not found" },
};
