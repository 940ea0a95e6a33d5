import { button } from "../screen.ts";
import type { Screens } from "../screen-table.ts";

export const screens: Screens = {
  "/standings": {
    as: "member",
    url: () => "/standings?period=all",
    shows: "You lead 1–0",
    steps: [(page) => button(page, "Season").click()],
  },
  "/standings empty": { as: "guest", url: () => "/standings", shows: "The top spot is free" },
  "/people/:id": {
    as: "member",
    url: ({ rival }) => `/people/${rival.user.id}`,
    shows: "They lost with",
    steps: [(page) => button(page, /^Invite to Bet/).click()],
  },
  "/bet/:id/rematch": { as: "member", url: ({ ruled }) => `/bet/${ruled.id}/rematch`, shows: "Edit Bet" },
  "/bet/:id/repost": { as: "member", url: ({ open }) => `/bet/${open.id}/repost`, shows: "Preview Bet" },
};
